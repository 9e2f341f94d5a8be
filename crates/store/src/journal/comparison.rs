use engine::{Direction, Tile};
use serde::{Deserialize, Serialize};
use solver::{Grade, Hint, Level};

/// All four moves of a position: the best first, and blocked ones last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub moves: [GradedMove; 4],
    /// What the chances are of.
    pub goal: Option<Tile>,
    /// Whose chances they are.
    pub level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GradedMove {
    pub direction: Direction,
    /// `None` for a blocked move.
    pub grade: Option<Grade>,
    /// `None` also where the solver has no checked figure.
    pub chance: Option<f64>,
    /// The length of a bar for a move with no chance, from 0 to 1.
    pub strength: f32,
}

impl Comparison {
    /// `None` when no move is left.
    pub fn new(hint: &Hint, level: Level) -> Option<Self> {
        let best = hint.best()?;
        let mut moves = Direction::ALL.map(|direction| {
            let loss = hint.loss(direction);
            // Losses that matter span a thousandfold, which a root brings within one bar.
            let strength = loss.map_or(0.0, |loss| 1.0 - 0.95 * loss.powf(0.25) as f32);
            GradedMove {
                direction,
                grade: loss.map(Grade::of),
                chance: hint.chance(direction),
                strength,
            }
        });
        moves.sort_by(|a, b| {
            let is_best = |graded: &GradedMove| graded.direction == best;
            is_best(b).cmp(&is_best(a)).then(b.strength.total_cmp(&a.strength))
        });
        Some(Self { moves, goal: hint.goal(), level })
    }

    pub fn best(&self) -> Direction {
        self.moves[0].direction
    }
}
