//! Boards to check chances on. They share no code with those of training.

use engine::{Board, Cell, Game, Symmetry, Tile};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use solver::Depth;

use crate::Bench;
use crate::bots::Bot;
use crate::samples::{cut, timed};

/// No board's tiles lack more than this of its goal, so that it takes under 1,000 moves to play out.
const FARTHEST: u64 = 2048;
const WHOLE_GAME: u64 = 100_000;

/// The kind of board that a seed stands for, and one of that kind that has a move.
pub fn deal(bench: &Bench, seed: u64) -> (&'static str, Board) {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(seed));
    loop {
        let (kind, board) = match seed % 6 {
            0 => ("weak bot", weak(bench, &mut dice)),
            1 => ("tidy", *tidy(bench, &mut dice).board()),
            2 => ("messy", taken_over(bench, 5 + dice.below(40), &mut dice)),
            3 => ("near a loss", taken_over(bench, WHOLE_GAME, &mut dice)),
            4 => ("formation", formation(bench, 1 + dice.below(3), &mut dice)),
            _ => ("late formation", formation(bench, 0, &mut dice)),
        };
        if !board.is_stuck() && lack(bench, &board) <= FARTHEST {
            return (kind, board);
        }
    }
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: u64) -> u64 {
        self.0.next_u64() % bound
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u64) as usize]
    }
}

fn lack(bench: &Bench, board: &Board) -> u64 {
    let goal = board.max_tile().map_or(0, |top| 2 * top.value()).max(bench.rules.target().value());
    goal.saturating_sub(board.tiles().map(|(_, tile)| tile.value()).sum())
}

/// From the last 60 moves of a simple bot's game.
fn weak(bench: &Bench, dice: &mut Dice) -> Board {
    let (bot, seed) = (dice.pick(&[Bot::Random, Bot::Corner, Bot::Greedy]), dice.0.next_u64());
    let mut game = Game::with_rules(bench.rules, seed);
    timed(&mut game, &mut bot.player(seed), WHOLE_GAME);
    *cut(&game, game.move_count().saturating_sub(1 + dice.below(60))).board()
}

/// From a game at depth 1, within reach of a goal.
fn tidy(bench: &Bench, dice: &mut Dice) -> Game {
    let mut whole = Game::with_rules(bench.rules, dice.0.next_u64());
    timed(&mut whole, &mut bench.solver.player(Depth::MIN), WHOLE_GAME);
    loop {
        let game = cut(&whole, dice.below(whole.move_count()));
        if lack(bench, game.board()) <= FARTHEST {
            return game;
        }
    }
}

/// After a greedy bot has had a tidy game for so many moves, or 2 to 21 moves before it loses it.
fn taken_over(bench: &Bench, moves: u64, dice: &mut Dice) -> Board {
    let mut game = tidy(bench, dice);
    let start = game.move_count();
    timed(&mut game, &mut Bot::Greedy.player(0), moves);
    let back = if game.is_over() { 2 + dice.below(20) } else { 0 };
    *cut(&game, game.move_count().saturating_sub(back).max(start)).board()
}

/// Tiles that halve along a snake or rows, some swapped, in any corner, among small tiles. The
/// largest is `below` doublings short of the largest that the solver often reaches.
fn formation(bench: &Bench, below: u64, dice: &mut Dice) -> Board {
    let size = bench.rules.size();
    let largest = (size.area() - size.area() / 8).min(20) as u64 - below;
    let smallest = (5 + dice.below(6)).min(largest - 1);
    let mut exponents: Vec<_> = (smallest..=largest).rev().collect();
    for _ in 0..dice.below(3) {
        let at = dice.below(exponents.len() as u64 - 1) as usize;
        exponents.swap(at, at + 1);
    }
    let (width, is_snake) = ((size.width() - dice.below(2) as usize).max(2), dice.below(2) == 0);
    let path = (0..size.height()).flat_map(|row| {
        let is_backwards = is_snake && row % 2 == 1;
        (0..width).map(move |n| Cell { row, col: if is_backwards { width - 1 - n } else { n } })
    });
    let with = |board: Board, (at, exponent): (Cell, u64)| {
        board.with_tile(at, Tile::from_exponent(exponent as u8).unwrap()).unwrap()
    };
    let mut board = path.zip(exponents).fold(Board::empty(size), with);
    for _ in 0..=dice.below(board.empty_cells().len().max(1) as u64) {
        let empty: Vec<_> = board.empty_cells().collect();
        if !empty.is_empty() {
            board = with(board, (dice.pick(&empty), dice.pick(&[1, 1, 1, 2, 2, 3, 4])));
        }
    }
    let keeping_the_size = if size.width() == size.height() { 8 } else { 4 };
    board.transformed(dice.pick(&Symmetry::ALL[..keeping_the_size]))
}
