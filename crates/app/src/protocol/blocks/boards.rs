use engine::{Direction, Size};

use super::Tone;
use crate::play::BoardView;
use crate::protocol::Mark;

/// One or more boards of the same size, side by side.
#[derive(Clone, Debug, PartialEq)]
pub struct Boards {
    pub figures: Vec<Figure>,
    /// How many boards to leave space for, so that they keep their size when one comes or goes.
    pub slots: usize,
    /// Whether their cells send [`Target::Cell`](crate::protocol::Target::Cell).
    pub is_clickable: bool,
}

/// A board, and what is written on and around it.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub board: BoardView,
    pub caption: Option<(String, Tone)>,
    /// The moves to show as arrows on its edges.
    pub arrows: Vec<(Direction, Tone)>,
    pub marks: Vec<Mark>,
    /// Whether it may be left out when not all the boards fit.
    pub is_optional: bool,
}

impl Boards {
    pub(crate) fn new(figures: Vec<Figure>) -> Self {
        Self { slots: figures.len(), figures, is_clickable: false }
    }

    pub fn size(&self) -> Size {
        self.figures[0].board.size()
    }

    pub fn has_captions(&self) -> bool {
        self.figures.iter().any(|figure| figure.caption.is_some())
    }
}

impl Figure {
    pub fn new(board: impl Into<BoardView>) -> Self {
        let (caption, arrows, marks) = Default::default();
        Self { board: board.into(), caption, arrows, marks, is_optional: false }
    }

    pub(crate) fn captioned(self, text: impl Into<String>, tone: Tone) -> Self {
        Self { caption: Some((text.into(), tone)), ..self }
    }
}
