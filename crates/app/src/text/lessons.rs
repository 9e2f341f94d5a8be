//! Words for the lessons.

use engine::Tile;

use super::Language;
use crate::coach::{Goal, Lesson};

phrases! {
    lessons => "Lessons" | "教程";
    lesson => "Lesson" | "教程";
    next_lesson => "Next lesson" | "下一课";
    lesson_finished => "finished" | "已完成";
    lesson_not_finished => "not finished" | "未完成";
    lessons_finished(done, all) => "{done} of {all} finished" | "已完成 {done} / {all}";
    positions => "Positions" | "局面数";
    moves_left => "Moves left" | "剩余步数";
    start_over => "Start over" | "重来";

    merging_name => "Moving and merging" | "移动与合并";
    corner_name => "A corner" | "守住角落";
    full_row_name => "Filling the row" | "填满顶行";
    chain_name => "A chain in order" | "按大小排列";
    merging_down_name => "Merging the chain" | "一路合并";
    forced_move_name => "A forced move" | "别无选择时";
    corner_back_name => "Getting the corner back" | "回到角落";

    merging_tip => "A move slides every tile as far as it can go. Two equal tiles that meet become one."
        | "每走一步，所有方块都会滑到底。两个相同的方块相遇，就会合成一个。";
    corner_tip => "In a corner, your largest tile is out of the way of the small ones. Left and Up never move it out of the top left corner."
        | "最大的方块放在角落里，就不会挡住小方块。向左和向上都不会让它离开左上角。";
    full_row_tip => "A full row with no equal neighbours cannot slide sideways. Once the top row is like that, Right is safe too."
        | "一行填满、而且相邻的方块都不同，就不能左右滑动。顶行这样之后，向右也是安全的。";
    chain_tip => "Keep the top row in order, from large to small. If a tile in it is too small, merge an equal tile into it from below."
        | "让顶行从大到小排列。如果其中一个太小，就从下面合并一个相同的方块上去。";
    merging_down_tip => "When each tile in the top row is half of the one before, one more tile like the last lets you merge the whole row."
        | "顶行每个方块都是前一个的一半时，只要再来一个和最后一个相同的方块，就能合并整行。";
    forced_move_tip => "If Left and Up are blocked, look for a move that leaves the corner alone. If there is none, move away and come straight back."
        | "不能向左和向上时，先找一个不影响角落的方向。如果没有，就先离开，再马上回来。";
    corner_back_tip => "Fill the column under your largest tile, and make room in the left column. Down then pulls the small tile out of the corner, and Left brings the large one in."
        | "填满最大方块所在的那一列，并在最左列留出空格。这时向下能把小方块移出角落，再向左就能让大方块回去。";

    make_tile(tile) => "Make {tile}" | "拼出 {tile}";
    make_in_corner(tile) => "Make {tile}, and keep the corner" | "守住角落，拼出 {tile}";
    end_in_corner(tile) => "End with the {tile} in the top left corner" | "最后让 {tile} 位于左上角";
    fill_the_row => "Fill the top row, with no equal neighbours" | "填满顶行，相邻的方块不能相同";
    order_the_row => "Fill the top row from large to small" | "从大到小填满顶行";

    exercise_solved => "Well done!" | "做得好！";
    lesson_solved => "You have finished this lesson." | "这一课完成了。";
    left_the_corner(tile) => "The {tile} has left its corner" | "{tile} 离开了角落";
    out_of_moves => "No moves left" | "步数用完了";
    try_this(direction) => "Try {direction}." | "试试向{direction}。";
    no_way_from_here => "The goal cannot be reached in the moves that are left. Start over."
        | "剩下的步数已经不够了，请重来。";
    lesson_spawns => "In lessons, the new tile is always a 2, as far down and right as it can be."
        | "教程里的新方块总是 2，出现在最靠下、靠右的空格。";
}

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
