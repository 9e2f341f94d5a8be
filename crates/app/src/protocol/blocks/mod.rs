//! What pages are made of. Each front end draws each kind of block once, whatever page it is on.

mod boards;
mod chart;
mod layout;
mod lists;

use engine::Tile;
use solver::Grade;

pub use boards::{Boards, Figure};
pub use chart::{ChartMark, ChartView, Series};
pub use layout::{allocate_heights, wrap_rows};
pub use lists::{Entry, List, ListRow, Tab, Table, Tabs};

pub use crate::play::{BRICKS, Piece};
use crate::text::Fact;

#[derive(Debug)]
pub enum Block<'a> {
    Text(Text),
    Facts(Vec<Fact>),
    /// The main figures of a page, drawn large.
    Totals(Vec<Fact>),
    Boards(Boards),
    Chart(ChartView),
    Table(Table),
    List(List<'a>),
    Tabs(Tabs),
    /// A progress bar, from 0 to 1.
    Progress(f32),
    /// A slider over the moves of a game. It sends [`Target::Seek`](super::Target::Seek).
    Slider {
        position: u64,
        length: u64,
    },
    Calendar(CalendarView),
    /// Tiles to choose from, each with its key. `None` is an empty cell. It sends
    /// [`Target::Row`](super::Target::Row).
    Palette(Vec<(Piece, char)>),
}

impl Block<'_> {
    pub(crate) fn text(style: TextStyle, text: impl Into<String>) -> Self {
        Self::Text(Text { text: text.into(), style })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    pub text: String,
    pub style: TextStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    /// Centred and bold.
    Heading(Tone),
    /// Centred, describing the picture beside it.
    Caption,
    /// Centred and muted: what the marks on a picture mean, or how to use it.
    Legend,
    Paragraph,
    /// A muted paragraph.
    Note,
}

impl TextStyle {
    pub fn is_centred(self) -> bool {
        matches!(self, Self::Heading(_) | Self::Caption | Self::Legend)
    }

    /// The lines reserved for it, so that a picture keeps its size when the text changes.
    pub fn reserved_lines(self) -> u16 {
        if self == Self::Caption { 3 } else { 1 }
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::Heading(tone) => tone,
            Self::Caption | Self::Paragraph => Tone::Plain,
            Self::Legend | Self::Note => Tone::Muted,
        }
    }
}

/// What a colour means. The theme says which colour that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Muted,
    Good,
    Bad,
}

impl Tone {
    /// `None` is a blocked move.
    pub fn of(grade: impl Into<Option<Grade>>) -> Self {
        match grade.into() {
            Some(Grade::Best | Grade::Good) => Self::Good,
            Some(Grade::Inaccuracy) => Self::Plain,
            Some(Grade::Mistake | Grade::Blunder) => Self::Bad,
            None => Self::Muted,
        }
    }
}

/// A month. It sends [`Target::Row`](super::Target::Row), with the index of a day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CalendarView {
    /// From Monday.
    pub weekdays: [&'static str; 7],
    /// The column of the first day.
    pub first_weekday: usize,
    pub days: Vec<DayView>,
    pub selected: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayView {
    /// The top tile of its result.
    pub tile: Option<Tile>,
    pub is_today: bool,
    /// False for a day in the future.
    pub can_be_played: bool,
}
