use std::ops::RangeInclusive;

use engine::{Rules, Size, Tile};

use super::TextEntry;
use super::form::{cancel, choice};
use crate::play::Opening;
use crate::protocol::{DialogView, Field, Input};
use crate::text::Language;
use crate::ui::{Action, Command, Context, Control};

/// The sides of the boards that have a picture.
const SIDES: [usize; 5] = [3, 4, 5, 6, 8];
const ANY_SIDE: RangeInclusive<usize> = 2..=8;
/// The exponent of the smallest target.
const MIN_TARGET: u8 = 3;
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

    /// Multiples of 5, and the present chance of a 4.
    fn four_percents(&self) -> Vec<u32> {
        (0..=100).filter(|&it| it % 5 == 0 || it == self.rules.four_percent()).collect()
    }

    pub(super) fn pick(&mut self, field: usize, index: usize) {
        self.rules = self.picked_rules(field, index).unwrap_or(self.rules);
    }

    fn picked_rules(&self, field: usize, index: usize) -> Option<Rules> {
        let (rules, size, side) = (self.rules, self.rules.size(), ANY_SIDE.start() + index);
        let resized = |width, height| Some(rules.with_size(Size::new(width, height).ok()?));
        match field {
            _ if self.is_collapsed => Some(rules.with_size(sizes()[index])),
            0 => resized(side, size.height()),
            1 => resized(size.width(), side),
            2 => rules.with_four_percent(self.four_percents()[index]).ok(),
            3 => Some(rules.with_chain(index > 0)),
            _ => {
                let target = 1 << (usize::from(MIN_TARGET) + index);
                // Back at the default, the target follows the size again.
                let default = Rules::default().with_size(size).with_chain(rules.chain());
                let default = default.with_four_percent(rules.four_percent()).ok()?;
                if default.target().value() == target {
                    Some(default)
                } else {
                    default.with_target(target).ok()
                }
            }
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
        let side = |label, side| choice(label, ANY_SIDE, side - ANY_SIDE.start());
        let percents = self.four_percents();
        let percent = percents.partition_point(|&it| it < rules.four_percent());
        let targets = (MIN_TARGET..).map_while(|it| Tile::from_exponent(it).ok());
        let fields = match self.is_collapsed {
            true => {
                vec![Field { label: language.size(), input: Input::Sizes(sizes(), rules.size()) }]
            }
            false => vec![
                side(language.width(), rules.size().width()),
                side(language.height(), rules.size().height()),
                choice(
                    language.four_chance(),
                    percents.iter().map(|it| language.percent(it)),
                    percent,
                ),
                choice(language.chain(), [language.off(), language.on()], rules.chain().into()),
                choice(language.target(), targets, (rules.target().exponent() - MIN_TARGET).into()),
                self.seed.field(language.seed(), language.random()),
            ],
        };
        let controls = [
            Some(Control::new(language.start(), Action::Submit).main()),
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
