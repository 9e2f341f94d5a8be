//! Words for why a move is worse. None of them names the better move, so that the player can
//! still look for it.

use engine::{Cell, Direction, Tile};
use solver::Reason;
use solver::internals::Evidence;

use super::Language;

phrases! {
    spawn_can_end_game(played) => "After {played}, a new tile on a marked cell can end the game."
        | "向{played}之后，新方块落在标出的格子上，游戏就可能结束。";
    leaves_corner(played, tile) => "{played} takes the {tile} out of its corner." | "向{played}让 {tile} 离开了角落。";
    misses_corner(played, tile) => "{played} does not put the {tile} in a corner, and another move does."
        | "向{played}没有把 {tile} 放进角落，而另一种走法可以。";
    misses_edge(played, tile) => "{played} leaves the {tile} in the middle, far from any corner."
        | "向{played}把 {tile} 留在了中间，离角落很远。";
    spawn_forces_out(played, tile) => "After {played}, a new tile on a marked cell can force the {tile} out of its corner."
        | "向{played}之后，新方块落在标出的格子上，{tile} 就可能被迫离开角落。";
    spawn_keeps_out(played, tile) => "After {played}, a new tile on a marked cell can block the way of the {tile} to a corner."
        | "向{played}之后，新方块落在标出的格子上，就可能挡住 {tile} 去角落的路。";
    misses_merge(played, tile) => "{played} passes up merging the {tile}s, and leaves them out of line."
        | "向{played}错过了合并两个 {tile}，还让它们错开了。";
    splits_large_tiles(played, small, one, other) => "After {played}, the {small} is in the way between the {one} and the {other}."
        | "向{played}之后，{small} 夹在了 {one} 和 {other} 中间。";
    splits_pair(played, small, tile) => "After {played}, the {small} is in the way between the two {tile}s."
        | "向{played}之后，{small} 夹在了两个 {tile} 中间。";
    walls_in_tile(played, tile) => "After {played}, the marked {tile} is walled in by larger tiles."
        | "向{played}之后，标出的 {tile} 被更大的方块围住了。";
    breaks_chain(played, smaller, larger) => "{played} leaves the {smaller} apart from the {larger}, when they could be side by side."
        | "向{played}让 {smaller} 和 {larger} 分开了，它们本可以挨在一起。";
    leaves_row_loose(played, line, tile) => "{played} leaves a gap in the {line}, so the {tile} and its neighbours can slide."
        | "向{played}让{line}留下了空格，{tile} 和旁边的方块就可能滑动。";
    misses_pair(played, tile) => "{played} leaves the {tile}s out of line, when they could be ready to merge."
        | "向{played}没有把两个 {tile} 对齐，它们本可以准备好合并。";
    next_move_forced(played) => "After {played}, a new tile on a marked cell can leave you only one move."
        | "向{played}之后，新方块落在标出的格子上，就可能只剩一个方向可走。";
    leaves_less_room(played, count) => "{played} leaves only {count} empty cells, and another move makes more room.",
        if count is one "{played} leaves only {count} empty cell, and another move makes more room."
        | "向{played}只留下 {count} 个空格，而另一种走法能腾出更多。";
    no_plain_reason(played) => "No simple rule shows why, but {played} works out worse."
        | "没有简单的道理可以解释，但向{played}的结果更差。";
    top_row => "top row" | "顶行";
    bottom_row => "bottom row" | "底行";
    left_column => "left column" | "最左列";
    right_column => "right column" | "最右列";

    risking_the_end => "risking the end of the game" | "冒着结束的危险";
    leaving_the_corner => "leaving the corner" | "离开角落";
    missing_the_corner => "staying out of the corner" | "没有走向角落";
    risking_the_corner => "putting the corner at risk" | "让角落有危险";
    missing_a_merge => "missing a merge" | "错过合并";
    splitting_large_tiles => "putting small tiles among large ones" | "让小方块夹在大方块中间";
    walling_in => "walling in a tile" | "困住小方块";
    breaking_the_chain => "keeping large tiles apart" | "让大方块分开";
    leaving_the_row_loose => "leaving a gap in the main row" | "让大方块所在的一行留下空格";
    missing_a_pair => "leaving pairs out of line" | "没有对齐相同的方块";
    forcing_a_move => "risking a forced move" | "下一步可能别无选择";
    leaving_less_room => "leaving too little room" | "留下的空格太少";
}

impl Language {
    /// One sentence, about the cells of the evidence.
    pub fn why(self, evidence: &Evidence, played: Direction) -> Option<String> {
        let (Evidence { reason, board, cells }, played) = (evidence, self.direction(played));
        let (top, size) = (board.max_tile()?, board.size());
        let tiles: Vec<Tile> = cells.iter().filter_map(|&at| board.get(at)).collect();
        let edges = |at: Cell| {
            [at.row.is_multiple_of(size.height() - 1), at.col.is_multiple_of(size.width() - 1)]
        };
        let is_cornered = board.tiles().any(|(at, tile)| tile == top && edges(at) == [true; 2]);
        Some(match (reason, &tiles[..]) {
            (Reason::SpawnCanEndGame, _) => self.spawn_can_end_game(played),
            (Reason::LeavesCorner, [tile, ..]) => self.leaves_corner(played, tile),
            (Reason::MissesCorner, _) if edges(cells[0]) == [false; 2] => {
                self.misses_edge(played, top)
            }
            (Reason::MissesCorner, _) => self.misses_corner(played, top),
            (Reason::SpawnCanCostCorner, _) if is_cornered => self.spawn_forces_out(played, top),
            (Reason::SpawnCanCostCorner, _) => self.spawn_keeps_out(played, top),
            (Reason::MissesMerge, [tile, ..]) => self.misses_merge(played, tile),
            (Reason::SplitsLargeTiles, [one, small, other]) if one == other => {
                self.splits_pair(played, small, one)
            }
            (Reason::SplitsLargeTiles, [one, small, other]) => {
                self.splits_large_tiles(played, small, one, other)
            }
            (Reason::WallsInTile, [tile]) => self.walls_in_tile(played, tile),
            (Reason::BreaksChain, [larger, .., smaller]) => {
                self.breaks_chain(played, smaller, larger)
            }
            (Reason::LeavesRowLoose, _) => self.leaves_row_loose(played, self.edge(cells)?, top),
            (Reason::MissesPair, [tile, ..]) => self.misses_pair(played, tile),
            (Reason::NextMoveForced, _) => self.next_move_forced(played),
            (Reason::LeavesLessRoom, _) => self.leaves_less_room(played, cells.len()),
            _ => return None,
        })
    }

    /// The name of the row or column along an edge that has these cells.
    fn edge(self, line: &[Cell]) -> Option<&'static str> {
        let (first, second) = (line.first()?, line.get(1)?);
        Some(match (first.row == second.row, first.row + first.col == 0) {
            (true, true) => self.top_row(),
            (true, false) => self.bottom_row(),
            (false, true) => self.left_column(),
            (false, false) => self.right_column(),
        })
    }

    /// The habit of making such errors.
    pub fn reason_name(self, reason: Reason) -> Option<&'static str> {
        Some(match reason {
            Reason::SpawnCanEndGame => self.risking_the_end(),
            Reason::LeavesCorner => self.leaving_the_corner(),
            Reason::MissesCorner => self.missing_the_corner(),
            Reason::SpawnCanCostCorner => self.risking_the_corner(),
            Reason::MissesMerge => self.missing_a_merge(),
            Reason::SplitsLargeTiles => self.splitting_large_tiles(),
            Reason::WallsInTile => self.walling_in(),
            Reason::BreaksChain => self.breaking_the_chain(),
            Reason::LeavesRowLoose => self.leaving_the_row_loose(),
            Reason::MissesPair => self.missing_a_pair(),
            Reason::NextMoveForced => self.forcing_a_move(),
            Reason::LeavesLessRoom => self.leaving_less_room(),
            _ => return None,
        })
    }
}
