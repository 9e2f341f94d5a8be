//! Words for why a move is worse. They name the better move only when they are given it, so that
//! the player can still look for it.

use engine::{Cell, Direction, Tile};
use solver::{Consequence, Evidence, Outcome, Reason};

use super::Language;

impl Language {
    /// One sentence, about the cells of the evidence.
    pub fn why(self, evidence: &Evidence, played: Direction) -> Option<String> {
        let Evidence { reason, board, cells } = evidence;
        let (top, size) = (board.max_tile()?, board.size());
        let tiles: Vec<Tile> = cells.iter().filter_map(|&at| board.get(at)).collect();
        Some(match (reason, &tiles[..]) {
            (Reason::SpawnCanEndGame, _) => self.spawn_can_end_game(played),
            (Reason::LeavesCorner, [tile, ..]) => self.leaves_corner(played, tile),
            (Reason::MissesCorner, _) if size.edges_at(cells[0]) == 0 => {
                self.misses_edge(played, top)
            }
            (Reason::MissesCorner, _) => self.misses_corner(played, top),
            (Reason::MissesMerge, [tile, ..]) => self.misses_merge(played, tile),
            (Reason::WallsInTile, [tile]) => self.walls_in_tile(played, tile),
            (Reason::BreaksChain, [larger, .., smaller]) => {
                self.breaks_chain(played, smaller, larger)
            }
            (Reason::LeavesRowLoose, _) => self.leaves_row_loose(played, edge(cells)?, top),
            (Reason::MissesPair, [tile, ..]) => self.misses_pair(played, tile),
            (Reason::LeavesLessRoom, _) => self.leaves_less_room(played, cells.len()),
            _ => return None,
        })
    }

    /// Two sentences: what followed the move in its playouts, and what followed the best one.
    pub fn consequence(
        self,
        it: &Consequence,
        played: Direction,
        best: Option<Direction>,
    ) -> String {
        let [share, other] = [it.after_played, it.after_best].map(|it| self.share_of_games(it));
        let first = match it.outcome {
            Outcome::GameOver => self.then_over(played, share, it.moves),
            Outcome::OutOfCorner => self.then_out_of_corner(played, share, it.moves),
            Outcome::Apart => self.then_apart(played, share, it.moves),
            Outcome::Crowded => self.then_crowded(played, share, it.moves),
            Outcome::Made(tile) => self.then_made(played, share, it.moves, tile),
        };
        let second = best.map_or(self.after_the_best(&other), |it| self.after_other(it, &other));
        self.sentences([first, second])
    }

    /// To the nearest 5%, which is about as much as the playouts can tell.
    fn share_of_games(self, share: f32) -> String {
        match 5.0 * (20.0 * share).round() {
            0.0 if share > 0.0 => self.percent_below(5),
            100.0 if share < 1.0 => self.percent_above(95),
            percent => self.percent(percent),
        }
    }

    /// The habit of making such errors.
    pub fn reason_name(self, reason: Reason) -> Option<&'static str> {
        Some(match reason {
            Reason::SpawnCanEndGame => self.risking_the_end(),
            Reason::LeavesCorner => self.leaving_the_corner(),
            Reason::MissesCorner => self.missing_the_corner(),
            Reason::MissesMerge => self.missing_a_merge(),
            Reason::WallsInTile => self.walling_in(),
            Reason::BreaksChain => self.breaking_the_chain(),
            Reason::LeavesRowLoose => self.leaving_the_row_loose(),
            Reason::MissesPair => self.missing_a_pair(),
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
