//! A page, which takes the place of the game: a title, a list of blocks, and buttons.

use super::{Block, Button, Text, TextStyle};
use crate::prefs::Key;

/// Inside the app, each button is still paired with its action.
#[derive(Debug)]
pub struct PageView<'a, B = Button> {
    pub title: &'static str,
    /// Shown beside the title.
    pub note: Option<String>,
    pub badge: Option<&'static str>,
    /// From top to bottom, as a narrow screen has them.
    pub items: Vec<Item<'a>>,
    /// At least one.
    pub buttons: Vec<B>,
    /// The button that Enter presses.
    pub focus: usize,
}

/// A block on a page.
#[derive(Debug)]
pub struct Item<'a> {
    pub block: Block<'a>,
    pub place: Place,
    /// Whether a screen reader says it as soon as it changes, and not only when asked.
    pub is_announced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Main,
    /// In a second column, on a screen that is wide enough for one.
    Side,
    /// At the side too, but only in the room that the other blocks leave. A window scrolls to it.
    Footnote,
}

impl<'a> Block<'a> {
    pub(crate) fn at(self, place: Place) -> Item<'a> {
        Item { block: self, place, is_announced: false }
    }

    pub(crate) fn announced_at(self, place: Place) -> Item<'a> {
        Item { block: self, place, is_announced: true }
    }
}

impl<'a, B> PageView<'a, B> {
    pub(crate) fn new(title: &'static str, items: Vec<Item<'a>>, buttons: Vec<B>) -> Self {
        Self { title, note: None, badge: None, items, buttons, focus: 0 }
    }

    pub(crate) fn with_note(self, note: impl Into<Option<String>>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block<'a>> {
        self.items.iter().map(|item| &item.block)
    }

    /// Whether it is only to be read, from the top down.
    pub fn is_document(&self) -> bool {
        use Block::{Boards, Calendar, List, Progress};
        !self.blocks().any(|it| matches!(it, Boards(_) | List(_) | Calendar(_) | Progress(_)))
    }

    /// Whether its blocks go in the middle of the screen, where they leave room to spare.
    pub fn is_centred(&self) -> bool {
        let starts_at_the_top = |it: &Block<'_>| {
            matches!(it, Block::List(_) | Block::Text(Text { style: TextStyle::Heading(_), .. }))
        };
        !self.is_document() && !self.blocks().any(starts_at_the_top)
    }

    /// Whether the front end is to scroll it with this key, since no block has a use for that.
    pub fn scrolls(&self, key: Key) -> bool {
        let takes_page_keys = |it: &Block<'_>| {
            matches!(it, Block::List(_) | Block::Calendar(_) | Block::Slider { .. })
        };
        match key {
            Key::Arrow(_) => self.is_document(),
            Key::PageUp | Key::PageDown => !self.blocks().any(takes_page_keys),
            _ => false,
        }
    }

    /// The items of the main column, and those of the side.
    pub fn columns(&self) -> [Vec<&Item<'a>>; 2] {
        let (main, side) = self.items.iter().partition(|item| item.place == Place::Main);
        [main, side]
    }

    /// Whether a wide screen gives the side blocks their own column. It does if they would take
    /// much of the `available` height, going by the `height` of each.
    pub fn wants_two_columns(&self, available: f32, height: impl Fn(&Block<'_>) -> f32) -> bool {
        let side = self.items.iter().filter(|item| item.place == Place::Side);
        let has_side = self.items.iter().any(|item| item.place != Place::Main);
        side.map(|item| height(&item.block)).sum::<f32>() > 0.3 * available
            || (self.is_document() && has_side)
    }
}
