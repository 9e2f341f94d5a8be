//! The solver through its public API.

mod chances;
mod custom_evaluation;
mod hints;
mod judgements;
mod levels;
mod perfect;
mod play;
mod reasons;
mod review;
mod search;
mod serde_forms;
mod stored;
mod story;
mod weights;

use engine::{Board, Direction, Game, Rules, Size};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use solver::{Depth, Hint, Player, Review, Solver};

const SOLVER: Solver = Solver::embedded();

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// At the default depth, under the classic rules.
fn hint(text: &str) -> Hint {
    SOLVER.hint(Rules::default(), &board(text), None)
}

/// The board after each spawn, and its odds.
fn spawned(rules: Rules, after: &Board) -> impl Iterator<Item = (Board, f64)> {
    rules.spawns(after).map(|(it, odds)| (after.with_tile(it.at, it.tile).unwrap(), odds))
}

fn depth(moves: u32) -> Depth {
    Depth::new(moves).unwrap()
}

fn sized(size: &str) -> Rules {
    Rules::default().with_size(size.parse().unwrap())
}

fn every_size() -> impl Iterator<Item = Size> {
    let sides = || Size::MIN_SIDE..=Size::MAX_SIDE;
    sides().flat_map(move |width| sides().map(move |height| Size::new(width, height).unwrap()))
}

/// A game of at most this many moves.
fn played(mut player: impl Player, rules: Rules, seed: u64, moves: u64) -> Game {
    let (mut game, mut allowed) = (Game::with_rules(rules, seed), 0..moves);
    let mut capped =
        |rules, board: &Board| allowed.next().and_then(|_| player.choose(rules, board));
    solver::play(&mut capped, &mut game).unwrap();
    game
}

fn finished_review(solver: &Solver, game: &Game, depth: impl Into<Option<Depth>>) -> Review {
    let mut review = solver.review(&game.replay(), depth).unwrap();
    review.run(u64::MAX);
    assert!(review.is_finished());
    review
}

fn random(seed: u64) -> impl Player {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    move |_, board: &Board| board.legal_moves().max_by_key(|_| random.next_u32())
}

/// Takes the most points, and otherwise keeps to the top left.
fn greedy(rules: Rules, board: &Board) -> Option<Direction> {
    let worst_first = [Direction::Down, Direction::Right, Direction::Up, Direction::Left];
    let legal = worst_first.into_iter().filter_map(|to| Some((to, rules.slide(board, to)?.1)));
    legal.max_by_key(|&(_, points)| points).map(|(direction, _)| direction)
}
