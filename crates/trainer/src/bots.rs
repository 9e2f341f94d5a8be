//! Simple players to measure with. They share no code with the levels' simulated players.

use clap::ValueEnum;
use engine::Direction::{Down, Left, Right, Up};
use engine::{Board, Board4, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use solver::Player;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Bot {
    /// Any legal move
    Random,
    /// The first legal move of left, up, right and down
    Corner,
    /// The move with the most points, and as `corner` between equals
    Greedy,
    /// Only for 4x4. It puts as much as it can at the head of a snake from the top left
    #[value(skip)]
    Snake,
    /// Only for 4x4. It prefers empty cells, and tiles that fall evenly away from the top left
    #[value(skip)]
    RoomAndOrder,
}

impl Bot {
    pub fn player(self, seed: u64) -> impl Player {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let cells = |board| Board4::try_from(board).unwrap_or_default().exponents();
        move |rules: Rules, board: &Board| {
            // Of equal moves, the last is chosen.
            let legal = [Down, Right, Up, Left].into_iter();
            let legal = legal.filter_map(|to| Some((to, rules.slide(board, to)?)));
            let chosen = legal.max_by_key(|&(_, (after, points))| match self {
                Self::Random => i128::from(rng.next_u64()),
                Self::Corner => 0,
                Self::Greedy => points.into(),
                Self::Snake => along_the_snake(&cells(after)).into(),
                Self::RoomAndOrder => room_and_order(&cells(after)).into(),
            });
            chosen.map(|(direction, _)| direction)
        }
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
