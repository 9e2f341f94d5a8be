//! Words for hints, autoplay and grades.

use engine::Direction;
use solver::{Grade, Level};
use store::journal::{Comparison, GradedMove};

use super::{Fact, Language};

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

    /// The best move or moves, and the chance if there is one.
    pub fn best_in_words(self, hint: &Comparison) -> String {
        let best = match &self.graded_as(Grade::Best, hint)[..] {
            [only] => self.best_is(*only),
            [_, _, _, _] => self.any_move_will_do().into(),
            several => self.equally_good(self.list(several)),
        };
        let chance = hint.goal.zip(hint.moves[0].chance);
        let chance =
            chance.map(|(goal, chance)| self.chance_of(hint.level, goal, self.chance(chance)));
        self.sentences(&[best].into_iter().chain(chance).collect::<Vec<_>>())
    }

    /// The same, and then the other legal moves.
    pub fn hint_in_words(self, hint: &Comparison) -> String {
        let good = self.graded_as(Grade::Good, hint);
        let good = (!good.is_empty()).then(|| self.about_as_good(self.list(&good), good.len()));
        let error = |it: &GradedMove| {
            let grade = it.grade.filter(|&grade| grade.is_error())?;
            let chance = it.chance.map(|chance| format!(" ({})", self.chance(chance)));
            let words = self.grade(grade).to_owned() + &chance.unwrap_or_default();
            Some(Fact::new(self.direction(it.direction), words))
        };
        let errors: Vec<_> = hint.moves.iter().filter_map(error).collect();
        let errors = (!errors.is_empty()).then(|| self.facts(&errors) + self.full_stop());
        let sentences = [Some(self.best_in_words(hint)), good, errors];
        self.sentences(&sentences.into_iter().flatten().collect::<Vec<_>>())
    }

    fn graded_as(self, grade: Grade, hint: &Comparison) -> Vec<Direction> {
        hint.moves.iter().filter(|it| it.grade == Some(grade)).map(|it| it.direction).collect()
    }

    fn list(self, directions: &[Direction]) -> String {
        let ways: Vec<_> = directions.iter().map(|&it| self.direction_in_sentence(it)).collect();
        match &ways[..] {
            [most @ .., last] if !most.is_empty() => self.and(most.join(self.list_comma()), last),
            _ => ways.concat(),
        }
    }
}
