//! Words for hints, autoplay and grades.

use engine::Direction;
use solver::{Grade, Judgement, Level};

use super::{Fact, Language};
use crate::coach::{Comparison, MoveFeedback};

impl Language {
    pub fn grade(self, grade: Grade) -> &'static str {
        match grade {
            Grade::Best => self.best_move(),
            Grade::Good => self.good_move(),
            Grade::Inaccuracy => self.inaccuracy(),
            Grade::Mistake => self.mistake_move(),
            Grade::Blunder => self.blunder(),
        }
    }

    pub fn level_fact(self, level: Level) -> Fact {
        let name = match level {
            Level::Beginner => self.beginner_level(),
            Level::Regular => self.regular_level(),
            Level::Strong => self.strong_level(),
            Level::Coach => self.coach_level(),
        };
        Fact::new(self.level(), name)
    }

    pub fn grade_or_blocked(self, grade: Option<Grade>) -> &'static str {
        grade.map_or(self.blocked_move(), |grade| self.grade(grade))
    }

    /// What a move gives away, in points or else as a share. It is empty for the best move, a
    /// blocked one, and one that has no figure.
    pub fn loss_figure(self, hint: &Comparison, direction: Direction) -> String {
        let feedback = hint.feedback(direction).filter(MoveFeedback::has_figure);
        let Some(MoveFeedback { judgement, .. }) = &feedback else { return String::new() };
        match judgement.cost() {
            _ if judgement.grade == Grade::Best => String::new(),
            Some(cost) => format!("-{}", self.number(roughly(cost))),
            None if judgement.loss < 0.01 => self.percent_below(1),
            None => format!("-{}", self.loss_in_percent(judgement)),
        }
    }

    /// Rounded down, so that it is on the same side of each limit as its grade.
    pub(super) fn loss_in_percent(self, judgement: &Judgement) -> String {
        self.percent((100.0 * judgement.loss).floor())
    }

    /// The best move or moves, and the chance if there is one.
    pub fn best_in_words(self, hint: &Comparison) -> String {
        let best = match &self.graded_as(Grade::Best, hint)[..] {
            [only] => self.best_is(*only),
            [_, _, _, _] => self.any_move_will_do().into(),
            several => self.equally_good(self.list(several)),
        };
        let chance =
            hint.chance.map(|(goal, chance)| self.chance_of(hint.level, goal, self.chance(chance)));
        self.sentences([best].into_iter().chain(chance))
    }

    /// The same, and then the other legal moves.
    pub fn hint_in_words(self, hint: &Comparison) -> String {
        let good = self.graded_as(Grade::Good, hint);
        let good = (!good.is_empty()).then(|| self.about_as_good(self.list(&good), good.len()));
        let errors = hint.legal().map(|it| it.judgement).filter(|it| it.grade.is_error());
        let errors = Vec::from_iter(errors.map(|it| {
            let (grade, figure) = (self.grade(it.grade), self.loss_figure(hint, it.played));
            let figure = if figure.is_empty() { figure } else { format!(" ({figure})") };
            Fact::new(self.direction(it.played), format!("{grade}{figure}"))
        }));
        let errors = (!errors.is_empty()).then(|| self.facts(&errors) + self.full_stop());
        self.sentences([self.best_in_words(hint)].into_iter().chain(good).chain(errors))
    }

    fn graded_as(self, grade: Grade, hint: &Comparison) -> Vec<Direction> {
        let judgements = hint.legal().map(|it| it.judgement);
        judgements.filter(|it| it.grade == grade).map(|it| it.played).collect()
    }

    fn list(self, directions: &[Direction]) -> String {
        let ways: Vec<_> = directions.iter().map(|&it| self.direction_in_sentence(it)).collect();
        match &ways[..] {
            [most @ .., last] if !most.is_empty() => self.and(most.join(self.list_comma()), last),
            _ => ways.concat(),
        }
    }
}

/// To two digits, since points to come are only an estimate.
pub(super) fn roughly(points: f64) -> u64 {
    let unit = 10_u64.pow((points as u64).max(10).ilog10() - 1);
    ((points / unit as f64).round() as u64 * unit).max(1)
}
