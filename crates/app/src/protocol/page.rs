//! A page, which takes the place of the game: a title, a list of blocks, and buttons.

use super::{Block, Button, Text, TextStyle};
use crate::prefs::Key;

#[derive(Debug)]
pub struct PageView<'a> {
    pub title: &'static str,
    /// Stands beside the title.
    pub note: Option<String>,
    pub badge: Option<&'static str>,
    /// From top to bottom, as a narrow screen has them.
    pub items: Vec<Item<'a>>,
    pub buttons: Vec<Button>,
    /// The button that Enter presses.
    pub focus: usize,
}

/// A block on a page.
#[derive(Debug)]
pub struct Item<'a> {
    pub block: Block<'a>,
    pub place: Place,
    /// Whether a screen reader says it as soon as it changes, and not only when asked.
    pub is_news: bool,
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
        Item { block: self, place, is_news: false }
    }

    pub(crate) fn news_at(self, place: Place) -> Item<'a> {
        Item { block: self, place, is_news: true }
    }
}

impl<'a> PageView<'a> {
    pub fn blocks(&self) -> impl Iterator<Item = &Block<'a>> {
        self.items.iter().map(|item| &item.block)
    }

    /// Whether it is only to be read, from the top down.
    pub fn is_document(&self) -> bool {
        !self.blocks().any(|it| {
            matches!(
                it,
                Block::Boards(_) | Block::List(_) | Block::Calendar(_) | Block::Progress(_)
            )
        })
    }

    /// Whether its blocks go in the middle of the screen, where they leave room to spare.
    pub fn is_centred(&self) -> bool {
        let is_heading =
            |it: &Block<'_>| matches!(it, Block::Text(Text { style: TextStyle::Heading(_), .. }));
        !self.is_document() && !self.blocks().any(is_heading)
    }

    /// Whether the front end is to scroll it with this key, since no block has a use for that.
    pub fn scrolls(&self, key: Key) -> bool {
        let takes_page_keys = |it: &Block<'_>| {
            matches!(it, Block::List(_) | Block::Calendar(_) | Block::Track { .. })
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

    /// Whether a wide screen is to give the side blocks a column, if they would otherwise take
    /// `side` of the `room` that it has.
    pub fn wants_two_columns(&self, side: f32, room: f32) -> bool {
        let has_side = self.items.iter().any(|item| item.place != Place::Main);
        side > 0.3 * room || (self.is_document() && has_side)
    }
}

/// The heights of a column's blocks. Each has `N` heights that it would like, smallest first.
///
/// Every block gets its first, even if the column then has to scroll. What is left of `room` goes
/// to the second heights from the top down, then to the third, and so on. `used` says how much of
/// an offer the block of an index can use.
pub fn share_out<const N: usize>(
    wishes: &[[f32; N]],
    room: f32,
    used: impl Fn(usize, f32) -> f32,
) -> Vec<f32> {
    let mut heights: Vec<_> = wishes.iter().enumerate().map(|(at, it)| used(at, it[0])).collect();
    for round in 1..N {
        for (index, wish) in wishes.iter().enumerate() {
            let offer = heights[index] + room - heights.iter().sum::<f32>();
            if offer.min(wish[round]) > heights[index] {
                heights[index] = used(index, offer.min(wish[round])).max(heights[index]);
            }
        }
    }
    heights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn room_goes_round_by_round_and_what_a_block_cannot_use_goes_to_the_next() {
        let wishes = [[0.0, 0.0, 8.0], [3.0, 5.0, 20.0], [1.0, 2.0, 2.0]];
        let from_three = |index, offer| if index == 0 && offer < 3.0 { 0.0 } else { offer };
        for (room, heights) in [
            (2.0, [0.0, 3.0, 1.0]),
            (6.0, [0.0, 5.0, 1.0]),
            (9.0, [0.0, 7.0, 2.0]),
            (18.0, [8.0, 8.0, 2.0]),
            (99.0, [8.0, 20.0, 2.0]),
        ] {
            assert_eq!(share_out(&wishes, room, from_three), heights, "{room}");
        }
    }
}
