//! Words for a review, and for any move that is set beside the best one.

use solver::{Ending, Grade};
use store::journal::Fraction;

use super::{Fact, Language};
use crate::coach::{Chances, Chart, LaterOutcome, MoveFeedback, Report};

impl Language {
    /// A dash where no move mattered.
    pub fn accuracy_fact(self, accuracy: Option<f64>) -> Fact {
        // Rounded down, so that 100% is never said of a game with a worse move in it.
        let percent = accuracy.map(|share| self.percent((100.0 * share).floor()));
        Fact::new(self.accuracy(), percent.as_deref().unwrap_or("-"))
    }

    /// The result and the accuracy.
    pub fn report_facts(self, report: &Report) -> Vec<Fact> {
        let (score, top) = report.result();
        vec![
            self.count(self.score(), score),
            Fact::new(self.top_tile(), top),
            self.accuracy_fact(report.findings().accuracy.map(Fraction::get)),
        ]
    }

    /// How a move compares with the best one, and for an error why.
    pub fn feedback(self, feedback: &MoveFeedback) -> String {
        let (played, best) = (feedback.played, feedback.best);
        let chances = self
            .two_chances(feedback)
            .map(|(goal, [chance, better])| self.both_chances(goal, played, chance, best, better));
        match feedback.grade {
            Grade::Best => self.played_best(played),
            Grade::Good => self.played_good(played, best),
            _ => {
                // The chances alone would make the grade look too harsh.
                let is_milder =
                    |it: Chances| Grade::of(it.best.get() - it.played.get()) < feedback.grade;
                let shorter =
                    feedback.chances.is_some_and(is_milder).then(|| self.shortens_the_game(played));
                let sentences = [self.fault(feedback), chances.unwrap_or(self.was_better(best))];
                self.sentences(&Vec::from_iter(sentences.into_iter().chain(shorter)))
            }
        }
    }

    /// The same for an error, without telling which move is the best.
    pub fn feedback_without_answer(self, feedback: &MoveFeedback) -> String {
        let chances = self.two_chances(feedback).map(|(goal, [chance, better])| {
            self.chance_beside_best(goal, feedback.played, chance, better)
        });
        self.sentences(&Vec::from_iter([self.fault(feedback)].into_iter().chain(chances)))
    }

    /// Why an error is one.
    pub fn fault(self, feedback: &MoveFeedback) -> String {
        let why = feedback.evidence().and_then(|evidence| self.why(&evidence, feedback.played));
        why.unwrap_or_else(|| self.no_plain_reason(feedback.played))
    }

    /// Of the played and of the best move. With the goal out of reach or all but sure, a move can be
    /// an error and leave them alike, and then they explain nothing.
    fn two_chances(self, feedback: &MoveFeedback) -> Option<(u64, [String; 2])> {
        let Chances { goal, best, played } = feedback.chances?;
        let both = [played, best].map(|chance| self.chance(chance.get()));
        (played < best && both[0] != both[1]).then_some((goal.value(), both))
    }

    pub fn move_title(self, report: &Report, number: u64) -> String {
        self.fact(self.move_number(number), self.grade(report.feedback(number).grade))
    }

    /// The feedback on a move, and at a key moment what came after it.
    pub fn move_story(self, report: &Report, number: u64) -> String {
        let later_outcome =
            report.moment(number).and(report.later_outcome(number)).map(|later_outcome| {
                match later_outcome {
                    LaterOutcome::Made(tile, number) => self.made_all_the_same(tile, number),
                    LaterOutcome::Lost(0) => self.lost_at_once().into(),
                    LaterOutcome::Lost(count) => self.lost_later(count),
                }
            });
        let feedback = self.feedback(&report.feedback(number));
        self.sentences(&Vec::from_iter([feedback].into_iter().chain(later_outcome)))
    }

    /// How the game ended.
    pub fn game_story(self, report: &Report) -> String {
        let Some((ending, peak)) = report.findings().ending else { return self.not_over().into() };
        let (chances, errors) = (report.feedback(peak).chances, report.errors_from(peak));
        let cause = match (ending, chances) {
            (Ending::OutOfReach, Some(it)) => return self.lost_out_of_reach(it.goal),
            (Ending::Play, _) => self.lost_by_play(errors),
            (Ending::Both, _) => self.lost_by_both(errors),
            (Ending::Luck | Ending::OutOfReach, _) => self.lost_by_luck().into(),
        };
        let before = match chances {
            Some(it) => self.at_its_best(peak, it.goal, self.chance(it.best.get())),
            None => self.went_downhill(peak),
        };
        self.sentences(&[before, cause])
    }

    /// `None` for a game whose errors have no reason.
    pub fn habit_story(self, report: &Report) -> Option<String> {
        match report.habit() {
            Some((habit, count)) => Some(self.costliest_habit(self.reason_name(habit)?, count)),
            None => report.findings().moments.is_empty().then(|| self.no_error().into()),
        }
    }

    pub fn chart_title(self, chart: &Chart) -> &'static str {
        if chart.shows_chances() { self.chance_chart() } else { self.outlook_chart() }
    }

    /// Heights, each with what it means, from the bottom up.
    pub fn chart_scale(self, chart: &Chart) -> Vec<(f32, String)> {
        match chart.shows_chances() {
            true => [0.0, 0.5, 1.0].map(|height| (height, self.chance(height.into()))).into(),
            false => vec![(0.0, self.lost().into()), (1.0, self.safe().into())],
        }
    }

    /// What the figures of a review mean, wherever it is shown.
    pub fn figure_notes(self, report: &Report) -> String {
        let has_chances = report.findings().moves.iter().any(|it| it.chances.is_some());
        let chances = has_chances.then(|| self.explain_chances(report.findings().level));
        self.sentences(&Vec::from_iter(chances.into_iter().chain([self.explain_accuracy().into()])))
    }
}
