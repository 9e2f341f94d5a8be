//! Words for the endgames.

use super::Language;
use crate::coach::{Choice, Formation};

phrases! {
    endgames => "Endgames" | "残局";
    snake_formation(tile) => "A snake down to {tile}" | "蛇形，排到 {tile}";
    rows_formation => "Rows with a gap" | "留有空位的两行";
    hook_formation => "A snake that turns into the third row" | "拐进第三行的蛇形";
    block_formation => "A block in the corner" | "角落里的方阵";
    tile_to_make => "Tile to make" | "要拼出的方块";
    free_cells => "Free cells" | "可用的格子";
    solving(percent) => "Solving this endgame… {percent}%" | "正在求解这个残局… {percent}%";
    endgame_goal(tile) => "Make a second {tile} beside the first" | "在 {tile} 旁边再拼出一个";
    endgame_made(tile) => "You made the second {tile}!" | "你拼出了第二个 {tile}！";
    endgame_lost => "No chance is left" | "已经没有机会了";
    endgame_rule => "The large tiles must stay where they are. Each chance is exact, for perfect play from there on."
        | "大方块必须留在原位。每个概率都是精确值，假定之后每一步都完美。";
    would_shift_wall(direction) => "{direction} would move the large tiles." | "向{direction}会移动大方块。";
    chance_now => "Chance" | "概率";
    given_away => "Given away" | "已损失";
    gave_nothing_away(played, chance) => "{played} was best, with a chance of {chance}." | "向{played}是最佳走法，概率为 {chance}。";
    gave_away(played, lost, chance, best, better) => "{played} gave away {lost}: its chance was {chance}, and that of {best} was {better}."
        | "向{played}损失了 {lost}：它的概率是 {chance}，而向{best}是 {better}。";
    chances_of_last_move => "The chances on your last move:" | "上一步各个方向的概率：";
    chances_of_next_move => "The chances on this move:" | "这一步各个方向的概率：";
}

impl Language {
    pub fn formation_name(self, formation: Formation) -> String {
        match formation {
            Formation::ShortSnake | Formation::Snake | Formation::LongSnake => {
                self.snake_formation(formation.target())
            }
            Formation::Rows => self.rows_formation().into(),
            Formation::Hook => self.hook_formation().into(),
            Formation::Block => self.block_formation().into(),
        }
    }

    pub fn choice(self, choice: &Choice) -> String {
        let [(played, chance), (best, better)] =
            [choice.played, choice.best()].map(|to| (self.direction(to), choice.chance(to)));
        match played == best {
            true => self.gave_nothing_away(played, chance),
            false => self.gave_away(played, choice.given_away(), chance, best, better),
        }
    }
}
