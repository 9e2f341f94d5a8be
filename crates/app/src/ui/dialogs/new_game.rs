use std::ops::RangeInclusive;
use std::time::Duration;

use engine::{Rules, Size, Tile};
use itertools::Itertools;

use super::TextEntry;
use super::form::{cancel, choice};
use super::mode::Mode;
use crate::play::Opening;
use crate::protocol::{DialogView, Field, Input, Options, Picture};
use crate::text::Language;
use crate::time::clock_text;
use crate::ui::{Action, Command, Context, Control};

/// The sides of the boards that have a picture.
const SIDES: [usize; 5] = [3, 4, 5, 6, 8];
const ANY_SIDE: RangeInclusive<usize> = 2..=8;
/// The exponent of the smallest target.
const MIN_TARGET: u8 = 3;
/// The index of the seed's field, which is the last of the expanded form.
const SEED_FIELD: usize = 8;

fn sizes() -> Vec<Size> {
    SIDES.iter().filter_map(|&side| Size::new(side, side).ok()).collect()
}

/// The rules and seed of the next game, as they are being chosen.
#[derive(Debug)]
pub struct NewGameForm {
    rules: Rules,
    seed: TextEntry,
    /// While only the pictures are shown: the mode, and the index of the size. The form starts
    /// expanded if those cannot express the rules.
    pub(super) preset: Option<(Mode, usize)>,
}

impl NewGameForm {
    pub fn new(rules: Rules) -> Self {
        let mode = Mode::ALL.into_iter().find(|mode| mode.rules(rules.size()) == rules);
        let size = sizes().into_iter().position(|size| size == rules.size());
        Self { rules, seed: TextEntry::default(), preset: mode.zip(size) }
    }

    pub(super) fn field_count(&self) -> usize {
        if self.preset.is_some() { 2 } else { SEED_FIELD + 1 }
    }

    pub(super) fn entry(&mut self) -> Option<(usize, &mut TextEntry)> {
        self.preset.is_none().then_some((SEED_FIELD, &mut self.seed))
    }

    /// Multiples of 5, and the present chance of a 4.
    fn four_percents(&self) -> Vec<u32> {
        (0..=100).filter(|&it| it % 5 == 0 || it == self.rules.four_percent()).collect()
    }

    /// None, some round ones, and the present one.
    fn time_limits(&self) -> Vec<Option<u32>> {
        let round = [None, Some(60), Some(Rules::BLITZ), Some(300), Some(600)];
        round.into_iter().merge([self.rules.time_limit()]).dedup().collect()
    }

    pub(super) fn pick(&mut self, field: usize, index: usize) {
        self.rules = match &mut self.preset {
            Some((mode, size)) => {
                (*mode, *size) =
                    if field == 0 { (Mode::ALL[index], *size) } else { (*mode, index) };
                mode.rules(sizes()[*size])
            }
            None => self.picked_rules(field, index).unwrap_or(self.rules),
        };
    }

    fn picked_rules(&self, field: usize, index: usize) -> Option<Rules> {
        let (rules, size, side) = (self.rules, self.rules.size(), ANY_SIDE.start() + index);
        let resized = |width, height| Some(rules.with_size(Size::new(width, height).ok()?));
        match field {
            0 => resized(side, size.height()),
            1 => resized(size.width(), side),
            2 => rules.with_four_percent(self.four_percents()[index]).ok(),
            3 => Some(rules.with_chain(index > 0)),
            4 => rules.with_walls(index).ok(),
            5 => rules.with_time_limit(self.time_limits()[index]).ok(),
            6 => Some(rules.with_evil(index > 0)),
            _ => {
                // Back at the default, the target follows the size again.
                let (default, target) = (rules.with_default_target(), 1 << MIN_TARGET << index);
                let custom = default.with_target(target).ok()?;
                Some(if custom.target() == default.target() { default } else { custom })
            }
        }
    }

    pub(super) fn opening(&self, language: Language) -> Result<Opening, String> {
        match self.seed.text.trim() {
            "" => Ok(Opening::Random(self.rules)),
            seed => Ok(Opening::seeded(self.rules, language.read_seed(seed)?)),
        }
    }

    fn expanded_fields(&self, language: Language) -> Vec<Field> {
        let (rules, percents, limits) = (self.rules, self.four_percents(), self.time_limits());
        let side = |label, side| choice(label, ANY_SIDE, side - ANY_SIDE.start());
        let switch =
            |label, is_on: bool| choice(label, [language.off(), language.on()], is_on.into());
        let percent = percents.partition_point(|&it| it < rules.four_percent());
        let limit = limits.partition_point(|&it| it < rules.time_limit());
        let time = |limit: Option<u32>| {
            limit.map_or(language.off().into(), |it| clock_text(Duration::from_secs(it.into())))
        };
        let targets = (MIN_TARGET..).map_while(|it| Tile::from_exponent(it).ok());
        vec![
            side(language.width(), rules.size().width()),
            side(language.height(), rules.size().height()),
            choice(language.four_chance(), percents.iter().map(|it| language.percent(it)), percent),
            switch(language.chain(), rules.chain()),
            choice(language.walls(), 0..=rules.size().max_walls(), rules.walls()),
            choice(language.blitz(), limits.into_iter().map(time), limit),
            switch(language.evil(), rules.evil()),
            choice(language.target(), targets, (rules.target().exponent() - MIN_TARGET).into()),
            self.seed.field(language.seed(), language.random()),
        ]
    }

    pub(super) fn form(&self, cx: Context<'_>) -> DialogView<Control> {
        let (language, rules) = (cx.language, self.rules);
        let leaving = cx.live().is_some_and(|live| live.is_in_progress());
        let fields = match self.preset {
            Some((mode, size)) => picture_fields(mode, size, language),
            None => self.expanded_fields(language),
        };
        let controls = [
            Some(Control::new(language.start(), Action::Submit).main()),
            Some(Control::new(language.daily(), Action::Command(Command::Daily))),
            self.preset.map(|_| Control::new(language.more_rules(), Action::Expand)),
            Some(cancel(language)),
        ];
        let title = if leaving { language.new_game_question() } else { language.new_game() };
        let mut form = DialogView::new(title, controls.into_iter().flatten()).fields(fields);
        form.error = self.seed.error.clone().or_else(|| language.out_of_reach(rules));
        if leaving { form.paragraph(language.game_is_kept()) } else { form }
    }
}

fn picture_fields(mode: Mode, size: usize, language: Language) -> Vec<Field> {
    let field = |label, (labels, pictures), selected, caption| Field {
        label,
        input: Input::Pictures { options: Options { labels, selected }, pictures, caption },
    };
    let modes = Mode::ALL.map(|it| it.describe(language)).into_iter();
    let modes = modes.map(|(icon, name, _)| (name.to_owned(), Picture::Icon(icon))).unzip();
    let boards = sizes().into_iter().map(|it| (it.to_string(), Picture::EmptyBoard(it))).unzip();
    vec![
        field(language.mode(), modes, mode as usize, Some(mode.describe(language).2)),
        field(language.size(), boards, size, None),
    ]
}
