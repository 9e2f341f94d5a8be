//! The visual effects of a move. The game has changed before any of it begins.

use engine::{Cell, Direction, Tile};

/// Something that moves over the board for a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisualEffect {
    /// A move's points float up from its largest merge.
    Points(Cell, u64),
    /// The board shifts in the direction of a blocked move.
    Nudge(Direction),
    /// Sparks fly from a game's first tile of that size.
    Burst(Cell, Tile),
    /// The score has passed the best of all other games.
    NewBest,
    Confetti,
    /// The result card comes in.
    Ending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RunningEffect {
    pub effect: VisualEffect,
    /// Tells it from an earlier effect of its kind.
    pub serial: u64,
    /// From 0 to 1.
    pub progress: f32,
}

/// Shows a newcomer a move to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TutorialCue {
    pub direction: Direction,
    /// Whether it is a finger that swipes, rather than an arrow key that is pressed.
    pub is_swipe: bool,
    /// From 0 to 1, over and over. `None` while it stands still.
    pub progress: Option<f32>,
}
