//! How often a game by the table reaches each board.

use std::collections::VecDeque;

use engine::{Board4, Rules};
use rustc_hash::FxHashMap;
use solver::internals::Table;

/// Each other move that leaves the wall intact is made this often, since the solver chooses for
/// itself on the boards that are left out.
const OTHER_MOVE_RATE: f32 = 0.002;
/// Rarer boards are not followed.
const MIN_FOLLOWED: f32 = 3e-8;

/// Each board that is in the table, with the share of games that reach it. The games
/// start from the wall and two spawns.
pub fn of(table: &Table, rules: Rules) -> Vec<(Board4, f32)> {
    let mut visited = Vec::new();
    // By the sum of their tiles, which each spawn raises by one step or two.
    let mut layers = VecDeque::from(vec![FxHashMap::<Board4, f32>::default(); 4]);
    let spawn = |layers: &mut VecDeque<FxHashMap<_, f32>>, board: Board4, skipped, share: f32| {
        for (spawned, odds) in board.spawns(rules) {
            let steps = (sum(spawned) - sum(board)) as usize / 2;
            *layers[skipped + steps - 1].entry(spawned).or_default() += share * odds as f32;
        }
    };
    let wall = table.wall().tiles();
    for (first, odds) in wall.spawns(rules) {
        spawn(&mut layers, first, (sum(first) - sum(wall)) as usize / 2, odds as f32);
    }
    while layers.iter().any(|layer| !layer.is_empty()) {
        let (layer, mut slides) = (layers.pop_front().unwrap_or_default(), FxHashMap::default());
        layers.push_back(FxHashMap::default());
        for (board, share) in layer.into_iter().filter(|&(_, share)| share >= MIN_FOLLOWED) {
            let Some(probe) = table.probe_within(0, rules, &board.into()) else { continue };
            visited.push((board, share));
            let most = Some(probe.best_chance());
            let best = probe.chances.iter().position(|&chance| chance == most);
            let slips = OTHER_MOVE_RATE * (probe.chances.iter().flatten().count() - 1) as f32;
            for (n, slide) in board.slide_all().into_iter().enumerate() {
                if let Some((after, _)) = slide.filter(|_| probe.chances[n].is_some()) {
                    let often = if Some(n) == best { 1.0 - slips } else { OTHER_MOVE_RATE };
                    *slides.entry(after).or_default() += share * often;
                }
            }
        }
        slides.into_iter().for_each(|(after, share)| spawn(&mut layers, after, 0, share));
    }
    visited
}

fn sum(board: Board4) -> u64 {
    board.exponents().iter().map(|&exponent| 1 << exponent & !1).sum()
}
