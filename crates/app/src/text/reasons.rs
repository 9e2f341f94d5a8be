//! Words for why a move is worse. None of them names the better move, so that the player can
//! still look for it.

use engine::{Cell, Direction, Tile};
use solver::{Evidence, Reason};

use super::Language;

impl Language {
    /// One sentence, about the cells of the evidence.
    pub fn why(self, evidence: &Evidence, played: Direction) -> Option<String> {
        let Evidence { reason, board, cells } = evidence;
        let (top, size) = (board.max_tile()?, board.size());
        let tiles: Vec<Tile> = cells.iter().filter_map(|&at| board.get(at)).collect();
        let is_cornered = board.has_max_tile_in_corner();
        Some(match (reason, &tiles[..]) {
            (Reason::SpawnCanEndGame, _) => self.spawn_can_end_game(played),
            (Reason::LeavesCorner, [tile, ..]) => self.leaves_corner(played, tile),
            (Reason::MissesCorner, _) if size.edges_at(cells[0]) == 0 => {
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
            (Reason::LeavesRowLoose, _) => self.leaves_row_loose(played, edge(cells)?, top),
            (Reason::MissesPair, [tile, ..]) => self.misses_pair(played, tile),
            (Reason::NextMoveForced, _) => self.next_move_forced(played),
            (Reason::LeavesLessRoom, _) => self.leaves_less_room(played, cells.len()),
            _ => return None,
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

/// The edge of the board that these cells lie along, as the messages name it.
fn edge(line: &[Cell]) -> Option<&'static str> {
    let (first, second) = (line.first()?, line.get(1)?);
    Some(match (first.row == second.row, first.row + first.col == 0) {
        (true, true) => "top",
        (true, false) => "bottom",
        (false, true) => "left",
        (false, false) => "right",
    })
}
