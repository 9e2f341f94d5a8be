use engine::{Rules, Size};

use super::TextEntry;
use super::form::{cancel, choice};
use crate::play::Opening;
use crate::protocol::{DialogView, Field, Input};
use crate::text::Language;
use crate::ui::Context;
use crate::ui::action::{Action, Control};
use crate::ui::command::Command;

/// The sides of the boards that have a picture.
const SIDES: [usize; 5] = [3, 4, 5, 6, 8];
/// The index of the seed's field, which is the last of the expanded form.
const SEED_FIELD: usize = 5;

fn sizes() -> Vec<Size> {
    SIDES.iter().filter_map(|&side| Size::new(side, side).ok()).collect()
}

/// The rules and seed of the next game, as they are being chosen.
#[derive(Debug)]
pub struct NewGameForm {
    rules: Rules,
    seed: TextEntry,
    /// Whether only the sizes are shown. It starts expanded if a size cannot express the rules.
    pub(super) is_collapsed: bool,
}

impl NewGameForm {
    pub fn new(rules: Rules) -> Self {
        let is_collapsed =
            sizes().into_iter().any(|size| Rules::default().with_size(size) == rules);
        Self { rules, seed: TextEntry::default(), is_collapsed }
    }

    pub(super) fn field_count(&self) -> usize {
        if self.is_collapsed { 1 } else { SEED_FIELD + 1 }
    }

    pub(super) fn entry(&mut self) -> Option<(usize, &mut TextEntry)> {
        (!self.is_collapsed).then_some((SEED_FIELD, &mut self.seed))
    }

    pub(super) fn pick(&mut self, index: usize) {
        self.rules = sizes().get(index).map_or(self.rules, |&size| self.rules.with_size(size));
    }

    /// Steps a field, unless that would take it past its range.
    pub(super) fn step(&mut self, field: usize, by: isize) {
        if self.is_collapsed {
            let index = sizes().partition_point(|size| size.width() < self.rules.size().width());
            self.pick(index.saturating_add_signed(by));
        } else {
            self.rules = self.stepped_rules(field, by).unwrap_or(self.rules);
        }
    }

    fn stepped_rules(&self, field: usize, by: isize) -> Option<Rules> {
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
                let default = Rules::default().with_size(size).with_chain(rules.chain());
                let default = default.with_four_percent(rules.four_percent()).ok()?;
                if default.target().value() == target {
                    Some(default)
                } else {
                    default.with_target(target).ok()
                }
            }
            _ => None,
        }
    }

    pub(super) fn opening(&self, language: Language) -> Result<Opening, String> {
        match self.seed.text.trim() {
            "" => Ok(Opening::Random(self.rules)),
            seed => Ok(Opening::seeded(self.rules, language.read_seed(seed)?)),
        }
    }

    pub(super) fn form(&self, cx: Context<'_>) -> DialogView<Control> {
        let (language, rules) = (cx.language, self.rules);
        let leaving = cx.live().is_some_and(|live| live.is_in_progress());
        let chain = if rules.chain() { language.on() } else { language.off() };
        let fields = match self.is_collapsed {
            true => {
                vec![Field { label: language.size(), input: Input::Sizes(sizes(), rules.size()) }]
            }
            false => vec![
                choice(language.width(), rules.size().width()),
                choice(language.height(), rules.size().height()),
                choice(language.four_chance(), language.percent(rules.four_percent())),
                choice(language.chain(), chain),
                choice(language.target(), rules.target()),
                self.seed.field(language.seed(), language.random()),
            ],
        };
        let controls = [
            Some(Control::new(language.start(), Action::Submit)),
            Some(Control::new(language.daily(), Action::Command(Command::Daily))),
            self.is_collapsed.then(|| Control::new(language.more_rules(), Action::Expand)),
            Some(cancel(language)),
        ];
        let title = if leaving { language.new_game_question() } else { language.new_game() };
        let mut form = DialogView::new(title, controls.into_iter().flatten()).fields(fields);
        form.error = self.seed.error.clone().or_else(|| language.out_of_reach(rules));
        if leaving { form.paragraph(language.game_is_kept()) } else { form }
    }
}
