use engine::{Board, Cell, Tile};

/// What a cell can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Empty,
    Tile(Tile),
    Wall,
}

impl Piece {
    pub fn at(board: &Board, cell: Cell) -> Self {
        if board.is_wall(cell) {
            Self::Wall
        } else {
            board.get(cell).map_or(Self::Empty, Self::Tile)
        }
    }
}

/// How a wall is drawn, in the theme's muted colour: each brick's left, top, width and height, as
/// shares of the cell's side.
pub const BRICKS: [[f32; 4]; 6] = [
    [0.0, 0.0, 0.64, 0.3],
    [0.69, 0.0, 0.31, 0.3],
    [0.0, 0.35, 0.31, 0.3],
    [0.36, 0.35, 0.64, 0.3],
    [0.0, 0.7, 0.64, 0.3],
    [0.69, 0.7, 0.31, 0.3],
];
