use engine::{Rules, Size};

use super::{DialogView, Field, TextEntry};
use crate::keys::Command;
use crate::screens::{Action, Button, Context};

/// The rules and seed of the next game, as they are being chosen.
#[derive(Debug)]
pub(crate) struct NewGameForm {
    pub rules: Rules,
    pub seed: TextEntry,
}

impl NewGameForm {
    /// The place of the seed among the fields, which is the last.
    pub const SEED: usize = 5;

    pub fn new(rules: Rules) -> Self {
        Self { rules, seed: TextEntry::default() }
    }

    /// Steps a field, unless that would take it past its range.
    pub fn step(&mut self, field: usize, by: isize) {
        self.rules = self.stepped(field, by).unwrap_or(self.rules);
    }

    fn stepped(&self, field: usize, by: isize) -> Option<Rules> {
        let (rules, size) = (self.rules, self.rules.size());
        let resized = |width, height| Some(rules.with_size(Size::new(width, height).ok()?));
        match field {
            0 => resized(size.width().checked_add_signed(by)?, size.height()),
            1 => resized(size.width(), size.height().checked_add_signed(by)?),
            2 => {
                let percent = rules.four_percent();
                let fives = if by < 0 { percent.div_ceil(5) } else { percent / 5 };
                rules.with_four_percent(fives.checked_add_signed(by as i32)? * 5).ok()
            }
            3 => Some(rules.with_chain(!rules.chain())),
            4 => {
                let target = 1 << rules.target().exponent().checked_add_signed(by as i8)?;
                // Back at the default, the target follows the size again.
                let plain = Rules::default().with_size(size).with_chain(rules.chain());
                let plain = plain.with_four_percent(rules.four_percent()).ok()?;
                if plain.target().value() == target {
                    Some(plain)
                } else {
                    plain.with_target(target).ok()
                }
            }
            _ => None,
        }
    }

    pub(super) fn view(&self, cx: Context<'_>) -> DialogView {
        let (text, rules) = (cx.text, self.rules);
        let leaving = cx.play.is_in_progress();
        DialogView {
            title: if leaving { text.new_game_question() } else { text.new_game() }.into(),
            paragraphs: leaving.then(|| text.game_is_kept().into()).into_iter().collect(),
            fields: vec![
                Field::choice(text.width(), rules.size().width()),
                Field::choice(text.height(), rules.size().height()),
                Field::choice(text.four_chance(), format!("{}%", rules.four_percent())),
                Field::choice(text.chain(), if rules.chain() { text.on() } else { text.off() }),
                Field::choice(text.target(), rules.target()),
                Field::text(text.seed(), &self.seed, text.random()),
            ],
            error: self.seed.error.clone(),
            buttons: vec![
                Button::new(text.start(), Action::Submit),
                Button::new(text.daily(), Action::Command(Command::Daily)),
                Button::new(text.cancel(), Action::Close),
            ],
            ..DialogView::default()
        }
    }
}
