//! Whether the chances come true, on positions that calibration was not dealt.

use std::io;

use engine::Game;
use solver::{Depth, Player};

use crate::bots::Bot;
use crate::samples::{mean_and_error, timed};
use crate::{Bench, plot};

const KINDS: [&str; 3] = ["tidy", "messy", "near a loss"];

pub fn print(bench: &Bench) -> io::Result<()> {
    let results = bench.each_seed(|seed| {
        let kind = seed as usize % KINDS.len();
        let mut game = position(bench, seed, kind).fork(seed + (1 << 32));
        let (hint, is_late) = (
            bench.solver.hint(game.rules(), game.board(), None),
            game.max_tile() >= game.rules().target(),
        );
        let chance = hint.chance(hint.best()?)?;
        Some((kind, is_late, (chance, f64::from(bench.makes_goal(&mut game).0))))
    });
    println!(
        "{} of {} positions have no chance",
        results.iter().filter(|it| it.is_none()).count(),
        results.len()
    );
    let pairs = |wanted: &dyn Fn(usize, bool, f64) -> bool| -> Vec<_> {
        results
            .iter()
            .flatten()
            .filter(|&&(kind, is_late, pair)| wanted(kind, is_late, pair.0))
            .map(|it| it.2)
            .collect()
    };
    println!("| positions | count | mean chance | came true |");
    for (wanted, name) in KINDS.into_iter().enumerate() {
        row(
            &format!("{name}, before the target"),
            &pairs(&|kind, is_late, _| kind == wanted && !is_late),
        );
        row(&format!("{name}, after it"), &pairs(&|kind, is_late, _| kind == wanted && is_late));
    }
    for (low, high) in
        [(0.0, 0.2), (0.2, 0.5), (0.5, 0.8), (0.8, 0.95), (0.95, 0.995), (0.995, 1.0)]
    {
        let is_within = |_, _, chance| chance <= high && (low < chance || low == 0.0);
        row(&format!("a chance of {low} to {high}"), &pairs(&is_within));
    }
    plot::write(
        bench,
        "how often it came true",
        &[(bench.rules.size().to_string(), pairs(&|_, _, _| true))],
    )
}

fn row(name: &str, pairs: &[(f64, f64)]) {
    let (said, (happened, error)) = (
        mean_and_error(pairs.iter().map(|it| it.0)).0,
        mean_and_error(pairs.iter().map(|it| it.1)),
    );
    println!("| {name} | {} | {said:.3} | {happened:.3} ± {error:.3} |", pairs.len());
}

/// From a game at depth 1: as it stood, after a greedy bot has had it for a while, or some moves
/// before that bot loses it. Half are from before the target, and half from anywhere.
fn position(bench: &Bench, seed: u64, kind: usize) -> Game {
    let mut whole = Game::with_rules(bench.rules, seed);
    timed(&mut whole, &mut bench.solver.player(Depth::MIN), 100_000);
    // The fractions of multiples of the golden ratio are spread evenly.
    let share = |of: u64, turn: u64| ((seed * turn) as f64 * 0.618_033_988_75).fract() * of as f64;
    let early = whole.move_count().min(bench.rules.target().value() * 4 / 9);
    let mut game = cut(
        &whole,
        share(if seed.is_multiple_of(2) { early } else { whole.move_count() }, 1) as u64,
    );
    let (start, mut bot) = (game.move_count(), Bot::Greedy.player(seed));
    timed(&mut game, &mut bot as &mut dyn Player, [0, 5 + share(40, 7) as u64, 100_000][kind]);
    let back = if game.is_over() { 2 + share(20, 11) as u64 } else { 0 };
    cut(&game, game.move_count().saturating_sub(back).max(start))
}

fn cut(game: &Game, moves: u64) -> Game {
    let (replay, mut game) = (game.replay(), game.replay().opening());
    replay.moves().take(moves as usize).for_each(|direction| _ = game.apply(direction));
    game
}
