//! Endgame tables: formations on 4x4 that have been solved with their large tiles locked.

pub mod file;
pub mod numbering;
pub mod shipped;
pub mod solving;
pub mod wall;

use engine::{Board, Board4, Direction, Rules, Symmetry};

use file::Table;

/// A table is followed only where its best move has this chance. Below it, moving the wall is often
/// better, and a table knows nothing of that.
pub const LEAST_CHANCE: f32 = 0.25;

/// What a table knows of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// For each of [`Direction::ALL`] that leaves the wall standing, the chance of joining its
    /// smallest tile.
    pub chances: [Option<f32>; 4],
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

    /// `None` unless it knows the board, whichever way that is turned.
    pub fn verdict(&self, rules: Rules, board: &Board) -> Option<Verdict> {
        let fits = !rules.chain() && rules.four_percent() == self.four_percent;
        let board = Board4::try_from(*board).ok().filter(|_| fits)?;
        Symmetry::ALL.into_iter().find_map(|symmetry| self.turned_verdict(&board, symmetry))
    }

    fn turned_verdict(&self, board: &Board4, symmetry: Symmetry) -> Option<Verdict> {
        let (wall, board) = (self.numbering.wall(), board.transformed(symmetry));
        if !wall.is_shape_of(&board) || wall.is_joined(&board) {
            return None;
        }
        let (slides, mut chances) = (board.slide_all(), [None; 4]);
        for (direction, chance) in Direction::ALL.into_iter().zip(&mut chances) {
            let Some((after, _)) = slides[symmetry.direction(direction) as usize] else { continue };
            if wall.stands(&board, &after) {
                *chance = Some(self.chance(&after)?);
            } else if wall.takes_in_target(&board, &after) {
                *chance = Some(1.0);
            }
        }
        let is_promising = chances.iter().any(|&chance| chance >= Some(LEAST_CHANCE));
        is_promising.then(|| Verdict { chances, leads_to_goal: wall.leads_to_goal(&board) })
    }
}
