//! Words for the endgames.

use super::Language;
use crate::coach::{EndgameMove, Formation, Permille};

impl Language {
    pub fn formation_name(self, formation: Formation) -> String {
        match formation {
            Formation::ShortSnake | Formation::Snake | Formation::LongSnake => {
                self.snake_formation(formation.target())
            }
            Formation::Rows => self.rows_formation().into(),
            Formation::Hook => self.hook_formation().into(),
            Formation::Block => self.block_formation().into(),
        }
    }

    pub fn choice(self, choice: &EndgameMove) -> String {
        let (played, best) = (choice.played, choice.best());
        let [chance, better] = [played, best].map(|to| self.exact_chance(choice.chance(to)));
        let loss = self.exact_chance(choice.given_away());
        match played == best {
            true => self.gave_nothing_away(played, chance),
            false => self.gave_away(played, loss, chance, best, better),
        }
    }

    pub fn exact_chance(self, chance: Permille) -> String {
        self.share_in_percent(f64::from(chance.0) / 1000.0, 1)
    }
}
