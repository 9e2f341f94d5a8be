//! Learners to be advised. They share no code with the levels' models, and have other habits.

use engine::Direction::{Down, Left, Right, Up};
use engine::{Board, Board4, Direction};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;
use solver::Level;

#[derive(Clone, Copy, Debug)]
pub enum Bot {
    Random,
    /// The first legal move of left, up, right and down.
    FixedOrder,
    /// Puts as much as it can at the head of a snake from the top left.
    Snake,
    /// Likes empty cells, and tiles that fall evenly away from the top left.
    RoomAndOrder,
}

impl Bot {
    pub const LEARNERS: [Self; 3] = [Self::FixedOrder, Self::Snake, Self::RoomAndOrder];

    /// The one that the screens would choose from its scores.
    pub fn level(self) -> Level {
        if matches!(self, Self::RoomAndOrder) { Level::Regular } else { Level::Beginner }
    }

    pub fn choose(self, board: &Board, dice: &mut ChaCha8Rng) -> Option<Direction> {
        let board = Board4::try_from(*board).ok()?;
        // Of equals the last is taken.
        let legal = [Down, Right, Up, Left].into_iter();
        let legal = legal.filter_map(|to| Some((to, board.slide(to)?.0.exponents())));
        let chosen = legal.max_by_key(|(_, cells)| match self {
            Self::Random => dice.next_u32().into(),
            Self::FixedOrder => 0,
            Self::Snake => along_the_snake(cells),
            Self::RoomAndOrder => room_and_order(cells),
        });
        chosen.map(|(direction, _)| direction)
    }
}

fn along_the_snake(cells: &[u8; 16]) -> i64 {
    let snake = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];
    snake.iter().fold(0, |sum, &at| 2 * sum + ((1 << cells[at]) & !1))
}

fn room_and_order(cells: &[u8; 16]) -> i64 {
    let across = (0..16).filter(|at| at % 4 < 3).map(|at| (at, at + 1));
    let flaws = across.chain((0..12).map(|at| (at, at + 4))).map(|(near, far)| {
        let (near, far) = (i64::from(cells[near]), i64::from(cells[far]));
        let roughness = if near > 0 && far > 0 { (near - far).abs() } else { 0 };
        roughness + (far * far - near * near).max(0) / 4
    });
    6 * cells.iter().filter(|&&cell| cell == 0).count() as i64 - flaws.sum::<i64>()
}
