//! The blocks that have rows: a table to read, and a list or tabs to choose from.

use engine::{Board, Tile};

use super::Tone;
use crate::text::Fact;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub title: Option<&'static str>,
    /// One for each column. A column that needs no header has an empty string.
    pub headers: Vec<&'static str>,
    /// Each has an entry for every column, and is named by its first.
    pub rows: Vec<Vec<Entry>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Text(String),
    Number(String),
    /// Muted text.
    Note(String),
    Tile(Tile),
    /// Its length from 0 to 1, and the tile whose colour it has. Bars take the spare width.
    Bar(f32, Option<Tile>),
    /// The names of keys.
    Keys(Vec<String>),
}

impl Entry {
    /// `None` for a bar. `separator` goes between the names of keys.
    pub fn to_text(&self, separator: &str) -> Option<String> {
        match self {
            Self::Text(text) | Self::Number(text) | Self::Note(text) => Some(text.clone()),
            Self::Tile(tile) => Some(tile.to_string()),
            Self::Keys(keys) => Some(keys.join(separator)),
            Self::Bar(..) => None,
        }
    }
}

impl Table {
    /// How many parts it is split into, side by side. A long table has two on a wide screen.
    pub fn split_count(&self, is_wide: bool) -> usize {
        1 + usize::from(self.rows.len() >= 16 && is_wide)
    }

    pub fn is_bar_column(&self, index: usize) -> bool {
        matches!(self.rows[0][index], Entry::Bar(..))
    }

    pub fn has_headers(&self) -> bool {
        self.headers.iter().any(|header| !header.is_empty())
    }

    pub fn column(&self, index: usize) -> impl Iterator<Item = &Entry> {
        self.rows.iter().map(move |row| &row[index])
    }
}

/// Rows to choose one from, with a preview of that one. It sends
/// [`Target::Row`](crate::protocol::Target::Row).
#[derive(derive_more::Debug)]
#[debug("List({count})")]
pub struct List<'a> {
    /// At least one.
    pub count: usize,
    pub selected: usize,
    pub preview: (Board, Vec<Fact>),
    /// Rows are formatted on demand, since there may be thousands.
    pub(crate) rows: Box<dyn Fn(usize) -> Option<ListRow> + 'a>,
}

impl List<'_> {
    pub fn row(&self, index: usize) -> Option<ListRow> {
        (self.rows)(index)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListRow {
    pub title: String,
    /// The score and the top tile, if the row is a game.
    pub game: Option<(u64, Tile)>,
    /// In order of importance, since the last ones are dropped when space is short.
    pub details: Vec<String>,
}

/// A few moves to jump to. A window keeps them in view while the page scrolls. They send
/// [`Target::Seek`](crate::protocol::Target::Seek).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tabs {
    pub title: &'static str,
    /// At least one.
    pub tabs: Vec<Tab>,
    /// The number of the move that is shown, if one is. It may have no tab.
    pub selected: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tab {
    pub number: u64,
    pub label: &'static str,
    pub tone: Tone,
    /// A longer description, shown when there is space.
    pub detail: Option<&'static str>,
}
