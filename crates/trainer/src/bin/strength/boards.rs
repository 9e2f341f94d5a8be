//! Boards to check chances on. They share no code with those of training.

use engine::{Board, Cell, Game, Symmetry, Tile};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use solver::Depth;
use trainer::bots::Bot;
use trainer::games::{new_game, play_on, truncated};

use crate::Setup;

/// Every board's tiles add up to within this of its goal, so a playout takes under 1,000 moves.
const MAX_DISTANCE: u64 = 2048;
const WHOLE_GAME: u64 = 100_000;

/// A seed's kind of board, and a board of that kind with a legal move.
pub fn generate(setup: &Setup, seed: u64) -> (&'static str, Board) {
    let mut rng = Random(ChaCha8Rng::seed_from_u64(seed));
    loop {
        let (kind, board) = match seed % 6 {
            0 => ("weak bot", weak(setup, &mut rng)),
            1 => ("tidy", *tidy(setup, &mut rng).board()),
            2 => ("messy", taken_over(setup, 5 + rng.below(40), &mut rng)),
            3 => ("near a loss", taken_over(setup, WHOLE_GAME, &mut rng)),
            4 => ("formation", formation(setup, 1 + rng.below(3), &mut rng)),
            _ => ("late formation", formation(setup, 0, &mut rng)),
        };
        if !board.is_stuck() && distance_to_goal(setup, &board) <= MAX_DISTANCE {
            return (kind, board);
        }
    }
}

struct Random(ChaCha8Rng);

impl Random {
    fn below(&mut self, bound: u64) -> u64 {
        self.0.next_u64() % bound
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u64) as usize]
    }
}

fn distance_to_goal(setup: &Setup, board: &Board) -> u64 {
    let goal = board.max_tile().map_or(0, |top| 2 * top.value()).max(setup.rules.target().value());
    goal.saturating_sub(board.tiles().map(|(_, tile)| tile.value()).sum())
}

/// From the last 60 moves of a simple bot's game.
fn weak(setup: &Setup, rng: &mut Random) -> Board {
    let (bot, seed) = (rng.pick(&[Bot::Random, Bot::Corner, Bot::Greedy]), rng.0.next_u64());
    let game = new_game(setup.rules, seed, bot.player(seed), WHOLE_GAME);
    *truncated(&game, game.move_count().saturating_sub(1 + rng.below(60))).board()
}

/// From a game at depth 1, within reach of a goal.
fn tidy(setup: &Setup, rng: &mut Random) -> Game {
    let player = setup.solver.player(Depth::MIN);
    let whole = new_game(setup.rules, rng.0.next_u64(), player, WHOLE_GAME);
    loop {
        let game = truncated(&whole, rng.below(whole.move_count()));
        if distance_to_goal(setup, game.board()) <= MAX_DISTANCE {
            return game;
        }
    }
}

/// After a greedy bot has played this many moves of a tidy game, or 2 to 21 moves before it loses.
fn taken_over(setup: &Setup, moves: u64, rng: &mut Random) -> Board {
    let game = tidy(setup, rng);
    let start = game.move_count();
    let game = play_on(game, Bot::Greedy.player(0), moves);
    let back = if game.is_over() { 2 + rng.below(20) } else { 0 };
    *truncated(&game, game.move_count().saturating_sub(back).max(start)).board()
}

/// Tiles that halve along a snake or rows, some swapped, in any corner, among small tiles. The
/// largest is `below` doublings short of the largest that the solver often reaches.
fn formation(setup: &Setup, below: u64, rng: &mut Random) -> Board {
    let size = setup.rules.size();
    let largest = (size.area() - size.area() / 8).min(20) as u64 - below;
    let smallest = (5 + rng.below(6)).min(largest - 1);
    let mut exponents: Vec<_> = (smallest..=largest).rev().collect();
    for _ in 0..rng.below(3) {
        let at = rng.below(exponents.len() as u64 - 1) as usize;
        exponents.swap(at, at + 1);
    }
    let (width, is_snake) = ((size.width() - rng.below(2) as usize).max(2), rng.below(2) == 0);
    let path = (0..size.height()).flat_map(|row| {
        let is_backwards = is_snake && row % 2 == 1;
        (0..width).map(move |n| Cell { row, col: if is_backwards { width - 1 - n } else { n } })
    });
    let with = |board: Board, (at, exponent): (Cell, u64)| {
        board.with_tile(at, Tile::from_exponent(exponent as u8).unwrap()).unwrap()
    };
    let mut board = path.zip(exponents).fold(Board::empty(size), with);
    for _ in 0..=rng.below(board.empty_cells().len().max(1) as u64) {
        let empty: Vec<_> = board.empty_cells().collect();
        if !empty.is_empty() {
            board = with(board, (rng.pick(&empty), rng.pick(&[1, 1, 1, 2, 2, 3, 4])));
        }
    }
    board.transformed(rng.pick(Symmetry::keeping(size)))
}
