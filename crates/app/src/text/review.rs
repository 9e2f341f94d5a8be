//! Words for a review, and for any move that is set beside the best one.

use solver::{Ending, Grade, Judgement, Level, Reason};
use store::journal::Fraction;

use super::coach::roughly;
use super::{Fact, Language};
use crate::coach::{Chart, MoveFeedback, Report};

/// A game that ends within this many moves of a mistake is said to have.
const SOON: u64 = 20;

impl Language {
    /// A dash where no move mattered.
    pub fn accuracy_fact(self, accuracy: Option<f64>) -> Fact {
        // Rounded down, so that 100% is never said of a game with an error in it.
        let percent = accuracy.map(|share| self.percent((100.0 * share).floor()));
        Fact::new(self.accuracy(), percent.as_deref().unwrap_or("-"))
    }

    /// The result and the accuracy.
    pub fn report_facts(self, report: &Report) -> Vec<Fact> {
        let (score, top) = report.result();
        let accuracy = self.accuracy_fact(report.findings().accuracy.map(Fraction::get));
        [self.result_facts(score, top), vec![accuracy]].concat()
    }

    /// How a move compares with the best one, and for a mistake why. A mistake's text may leave
    /// the best move unnamed.
    pub fn feedback(self, feedback: &MoveFeedback, names_best: bool) -> String {
        let judgement @ Judgement { played, best, .. } = feedback.judgement;
        let comparison = match judgement.grade {
            Grade::Best => return self.played_best(played),
            Grade::Good => return self.played_good(played, best),
            // Only a mistake is played out.
            Grade::Inaccuracy => Some(self.probably_better(best)),
            _ => self.fault(feedback, names_best).or(names_best.then(|| self.was_better(best))),
        };
        let cost = feedback.has_figure().then(|| match judgement.cost() {
            Some(cost) => self.cost_in_points(roughly(cost)),
            None => self.cost_in_percent(self.loss_in_percent(&judgement)),
        });
        self.sentences(comparison.into_iter().chain(cost))
    }

    /// What is wrong with a mistake, if its playouts show it.
    pub fn fault(self, feedback: &MoveFeedback, names_best: bool) -> Option<String> {
        let Judgement { played, best, consequence, .. } = feedback.judgement;
        let why = feedback.evidence().and_then(|evidence| self.why(&evidence, played));
        let consequence = self.consequence(&consequence?, played, names_best.then_some(best));
        Some(self.sentences(why.into_iter().chain([consequence])))
    }

    pub fn move_title(self, report: &Report, number: u64) -> String {
        self.fact(self.move_number(number), self.grade(report.feedback(number).judgement.grade))
    }

    /// The feedback on a move, and for a mistake whether the game was soon over.
    pub fn move_story(self, report: &Report, number: u64) -> String {
        let feedback = report.feedback(number);
        let end = match report.length() - number {
            _ if report.findings().ending.is_none() || !feedback.judgement.grade.is_mistake() => {
                None
            }
            0 => Some(self.lost_at_once().into()),
            later => (later <= SOON).then(|| self.lost_later(later)),
        };
        self.sentences([self.feedback(&feedback, true)].into_iter().chain(end))
    }

    /// How the game ended. `None` for one that only its clock can have ended.
    pub fn game_story(self, report: &Report) -> Option<String> {
        let Some(ending) = report.findings().ending else {
            return report.feedback(1).rules.time_limit().is_none().then(|| self.not_over().into());
        };
        let Some(peak) = report.findings().peak else { return Some(self.lost_by_luck().into()) };
        let before = match report.heading_for(peak) {
            // Rounded up, so that it is not below the score that was reached.
            Some(score) => self.at_its_best(peak, (score as u64).next_multiple_of(100)),
            None => self.went_downhill(peak),
        };
        let cause = match (ending, report.mistakes_from(peak)) {
            (Ending::Play, count) => self.lost_by_play(count),
            (_, count) => self.lost_by_both(count),
        };
        Some(self.sentences([before, cause]))
    }

    /// `habit` is from [`Report::habit`]. `None` for a game with errors and no habit.
    pub fn habit_story(self, report: &Report, habit: Option<(Reason, u32)>) -> Option<String> {
        let Some((habit, count)) = habit else {
            let has_errors = report.all_feedback().any(|it| it.judgement.grade.is_error());
            return (!has_errors).then(|| self.no_error().into());
        };
        Some(match (report.findings().level, self.reason_name(habit)?) {
            (Level::Coach, habit) => self.commonest_mistake(habit, count),
            (_, habit) => self.your_habit(habit, count),
        })
    }

    pub fn chart_title(self, chart: &Chart) -> &'static str {
        if chart.top_score.is_some() { self.score_chart() } else { self.outlook_chart() }
    }

    /// Heights, each with what it means, from the bottom up.
    pub fn chart_scale(self, chart: &Chart) -> Vec<(f32, String)> {
        match chart.top_score {
            Some(top) => self.score_scale(top),
            None => vec![(0.0, self.lost().into()), (1.0, self.safe().into())],
        }
    }

    /// What the figures of a review mean, wherever it is shown.
    pub fn figure_notes(self) -> String {
        self.sentences([self.explain_playouts(), self.explain_accuracy()])
    }
}
