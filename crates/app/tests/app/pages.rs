//! Helpers that read the blocks of the page that is shown.

use app::protocol::{Block, Boards, ChartView, List, Table, Tabs, TextStyle};
use app::text::Fact;
use engine::Board;

use crate::driver::{Driver, enabled};

/// The first block of a kind, if the page has one.
macro_rules! block {
    ($driver:expr, $pattern:pat $(if $guard:expr)? => $value:expr) => {
        $driver.page().items.into_iter().find_map(|item| match item.block {
            $pattern $(if $guard)? => Some($value),
            _ => None,
        })
    };
}
pub(crate) use block;

impl Driver {
    pub fn boards(&self) -> Boards {
        block!(self, Block::Boards(it) => it).expect("boards")
    }

    /// The first board of the page.
    pub fn pictured(&self) -> Board {
        self.boards().figures[0].board.position
    }

    pub fn list(&self) -> List<'_> {
        block!(self, Block::List(it) => it).expect("a list")
    }

    /// Of each row of the list. A page with nothing to list has none.
    pub fn titles(&self) -> Vec<String> {
        let Some(list) = block!(self, Block::List(it) => it) else { return Vec::new() };
        (0..list.count).map(|row| list.row(row).unwrap().title).collect()
    }

    /// The position and the length of the game that is watched.
    pub fn track(&self) -> (u64, u64) {
        block!(self, Block::Slider { position, length } => (position, length)).expect("a track")
    }

    pub fn chart(&self) -> ChartView {
        block!(self, Block::Chart(it) => it).expect("a chart")
    }

    pub fn moments(&self) -> Tabs {
        block!(self, Block::Tabs(it) => it).expect("tabs")
    }

    pub fn facts(&self) -> Vec<Fact> {
        block!(self, Block::Facts(it) | Block::Totals(it) => it).expect("facts")
    }

    pub fn table(&self, title: Option<&str>) -> Table {
        block!(self, Block::Table(it) if it.title == title => it).expect("a table")
    }

    /// Whether the page has this button, and it can be pressed.
    pub fn offers(&self, label: &str) -> bool {
        enabled(&self.page().buttons).contains(&label.into())
    }

    pub fn is_in_progress(&self) -> bool {
        block!(self, Block::Progress(_) => ()).is_some()
    }

    pub fn heading(&self) -> String {
        self.words(|style| matches!(style, TextStyle::Heading(_)))
    }

    pub fn caption(&self) -> String {
        self.words(|style| style == TextStyle::Caption)
    }

    pub fn words(&self, is_wanted: impl Fn(TextStyle) -> bool) -> String {
        let page = self.page();
        let texts = page.blocks().filter_map(|block| match block {
            Block::Text(text) if is_wanted(text.style) => Some(&text.text[..]),
            _ => None,
        });
        texts.collect()
    }
}
