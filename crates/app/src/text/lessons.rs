//! Words for the lessons.

use engine::Tile;

use super::Language;
use crate::coach::{Goal, Lesson};

impl Language {
    /// Its name, and what it teaches.
    pub fn lesson_words(self, lesson: Lesson) -> (&'static str, &'static str) {
        match lesson {
            Lesson::Merging => (self.merging_name(), self.merging_tip()),
            Lesson::Corner => (self.corner_name(), self.corner_tip()),
            Lesson::FullRow => (self.full_row_name(), self.full_row_tip()),
            Lesson::Chain => (self.chain_name(), self.chain_tip()),
            Lesson::MergingDown => (self.merging_down_name(), self.merging_down_tip()),
            Lesson::ForcedMove => (self.forced_move_name(), self.forced_move_tip()),
            Lesson::CornerBack => (self.corner_back_name(), self.corner_back_tip()),
            Lesson::SecondRow => (self.second_row_name(), self.second_row_tip()),
            Lesson::Aiming => (self.aiming_name(), self.aiming_tip()),
            Lesson::ShortColumn => (self.short_column_name(), self.short_column_tip()),
        }
    }

    /// `top` is the largest tile on the board.
    pub fn lesson_goal(self, goal: Goal, top: Tile) -> String {
        match goal {
            Goal::Make(value) => self.make_tile(value),
            Goal::Corner => self.end_in_corner(top),
            Goal::MakeInCorner(value) => self.make_in_corner(value),
            Goal::FullRow => self.fill_the_row().into(),
            Goal::RowInOrder => self.order_the_row().into(),
        }
    }
}
