//! Endgame tables: formations on 4x4 that have been solved with their large tiles locked.

pub mod file;
pub mod layer_solver;
pub mod numbering;
mod packing;
pub mod shipped;
pub mod solution;
pub mod wall;

use engine::{Board, Board4, Direction, Rules, Symmetry};

use file::Table;

/// A table is followed only where its best move has this chance. Below it, moving the wall is often
/// better, and a table does not consider that.
pub const MIN_CHANCE: f32 = 0.25;

/// From a board that is not in the table, a probe looks this far ahead for boards that are.
const MOVES_AHEAD: u8 = 6;
/// A probe does not look past a board that is less likely than this.
const MIN_PROBABILITY: f32 = 0.005;

/// The result of looking a board up in a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probe {
    /// For each of [`Direction::ALL`] that leaves the wall intact, the chance of making the target
    /// beside the wall's smallest tile.
    pub chances: [Option<f32>; 4],
    /// Whether the table has each of those chances. If not, they are lower bounds.
    pub is_exact: bool,
    /// Whether the wall then merges into the board's goal.
    pub leads_to_goal: bool,
}

impl Probe {
    /// The chance of the best move.
    pub fn best_chance(&self) -> f32 {
        self.chances.into_iter().flatten().fold(0.0, f32::max)
    }

    /// The best move, unless two are as good.
    pub fn only_best(&self) -> Option<Direction> {
        let most = Some(self.best_chance());
        let mut best = Direction::ALL.into_iter().filter(|&to| self.chances[to as usize] == most);
        best.next().filter(|_| best.next().is_none())
    }
}

impl Table {
    /// The chance of a 4 that it was solved for.
    pub fn four_percent(&self) -> u32 {
        self.four_percent
    }

    /// The wall that it solves.
    pub fn wall(&self) -> &wall::Wall {
        self.numbering.wall()
    }

    /// Looks a board up in any orientation. `None` if the table is not to be followed there. For a
    /// board that has the wall but no entry, it looks some moves ahead for boards that have one.
    pub fn probe(&self, rules: Rules, board: &Board) -> Option<Probe> {
        self.probe_within(MOVES_AHEAD, rules, board)
    }

    /// Like [`Self::probe`], but looks at most `moves` ahead.
    pub fn probe_within(&self, moves: u8, rules: Rules, board: &Board) -> Option<Probe> {
        let fits = !rules.chain() && !rules.has_mode() && rules.four_percent() == self.four_percent;
        let (wall, board) = (self.wall(), Board4::try_from(*board).ok().filter(|_| fits)?);
        let images = Symmetry::ALL.into_iter().map(|it| (it, board.transformed(it)));
        let mut fits =
            images.filter(|(_, it)| wall.is_shape_of(it) && !wall.has_adjacent_target(it));
        fits.find_map(|(symmetry, board)| {
            let (upright, is_exact) = self.chances(rules, &board, moves, 1.0);
            let chances = Direction::ALL.map(|to| upright[symmetry.direction(to) as usize]);
            let probe = Probe { chances, is_exact, leads_to_goal: wall.leads_to_goal(&board) };
            (probe.best_chance() >= MIN_CHANCE && (is_exact || moves > 0)).then_some(probe)
        })
    }

    /// A lower bound for the chance of each move, and whether the bounds are exact.
    /// `path_probability` is that of the spawns that led here.
    fn chances(
        &self,
        rules: Rules,
        board: &Board4,
        moves: u8,
        path_probability: f32,
    ) -> ([Option<f32>; 4], bool) {
        let mut is_exact = true;
        let chances = self.wall().move_chances(board, 1.0, |after| {
            self.chance(after).unwrap_or_else(|| {
                is_exact = false;
                self.look_ahead(rules, *after, moves, path_probability)
            })
        });
        (chances, is_exact)
    }

    /// A lower bound for the chance of an afterstate that has no entry.
    fn look_ahead(&self, rules: Rules, board: Board4, moves: u8, path_probability: f32) -> f32 {
        if self.wall().has_adjacent_target(&board) {
            return 1.0;
        } else if moves == 0 || path_probability < MIN_PROBABILITY {
            return 0.0;
        }
        let share = |(spawned, probability): (Board4, f64)| {
            let (replies, _) =
                self.chances(rules, &spawned, moves - 1, path_probability * probability as f32);
            probability as f32 * replies.into_iter().flatten().fold(0.0, f32::max)
        };
        board.spawns(rules).map(share).sum()
    }
}
