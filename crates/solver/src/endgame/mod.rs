//! Endgame tables: formations on 4x4 that have been solved with their large tiles locked.

pub mod file;
pub mod numbering;
mod packing;
pub mod shipped;
pub mod solution;
pub mod solving;
pub mod wall;

use engine::{Board, Board4, Direction, Rules, Symmetry};

use file::Table;

/// A table is followed only where its best move has this chance. Below it, moving the wall is often
/// better, and a table knows nothing of that.
pub const LEAST_CHANCE: f32 = 0.25;

/// How far it looks for boards that it has, from one that it leaves out.
const MOVES_AHEAD: u8 = 6;
/// It does not look past a board that is less likely than this.
const UNLIKELY: f32 = 0.005;

/// What a table knows of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// For each of [`Direction::ALL`] that leaves the wall standing, the chance of joining its
    /// smallest tile.
    pub chances: [Option<f32>; 4],
    /// Whether the table has each of those. If not, they are the least that the chances can be.
    pub is_exact: bool,
    /// Whether the wall then merges into the board's goal.
    pub leads_to_goal: bool,
}

impl Verdict {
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

    /// `None` unless it knows the board, whichever way that is turned. If it has the wall but leaves
    /// the board out, it looks some moves ahead for boards that it has.
    pub fn verdict(&self, rules: Rules, board: &Board) -> Option<Verdict> {
        self.verdict_within(MOVES_AHEAD, rules, board)
    }

    /// The same, looking no more than so many moves ahead.
    pub fn verdict_within(&self, moves: u8, rules: Rules, board: &Board) -> Option<Verdict> {
        let fits = !rules.chain() && rules.four_percent() == self.four_percent;
        let (wall, board) = (self.wall(), Board4::try_from(*board).ok().filter(|_| fits)?);
        let images = Symmetry::ALL.into_iter().map(|it| (it, board.transformed(it)));
        images.filter(|(_, it)| wall.is_shape_of(it) && !wall.is_joined(it)).find_map(
            |(symmetry, board)| {
                let (upright, is_exact) = self.chances(rules, &board, moves, 1.0);
                let chances = Direction::ALL.map(|to| upright[symmetry.direction(to) as usize]);
                let verdict =
                    Verdict { chances, is_exact, leads_to_goal: wall.leads_to_goal(&board) };
                (verdict.best_chance() >= LEAST_CHANCE && (is_exact || moves > 0))
                    .then_some(verdict)
            },
        )
    }

    /// The least that the chance of each move can be, and whether those are the very chances.
    /// `odds` are those of the spawns that led here.
    fn chances(
        &self,
        rules: Rules,
        board: &Board4,
        moves: u8,
        odds: f32,
    ) -> ([Option<f32>; 4], bool) {
        let mut is_exact = true;
        let chances = self.wall().move_chances(board, 1.0, |after| {
            self.chance(after).unwrap_or_else(|| {
                is_exact = false;
                self.look_ahead(rules, *after, moves, odds)
            })
        });
        (chances, is_exact)
    }

    /// The least that the chance of a board can be, which awaits its spawn and is left out.
    fn look_ahead(&self, rules: Rules, board: Board4, moves: u8, odds: f32) -> f32 {
        if self.wall().is_joined(&board) {
            return 1.0;
        } else if moves == 0 || odds < UNLIKELY {
            return 0.0;
        }
        let share = |(spawned, probability): (Board4, f64)| {
            let (replies, _) = self.chances(rules, &spawned, moves - 1, odds * probability as f32);
            probability as f32 * replies.into_iter().flatten().fold(0.0, f32::max)
        };
        board.spawns(rules).map(share).sum()
    }
}
