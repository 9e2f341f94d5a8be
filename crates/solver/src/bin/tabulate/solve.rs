//! Solves a wall on several threads, and keeps what belongs in its table.

use std::thread;

use engine::Rules;
use solver::internals::{Numbering, SolvedLayer, Solving};

/// The number and the chance of each board that belongs in the table, by layer. `report` is told
/// how many boards are done.
pub fn solve(
    numbering: &Numbering,
    rules: Rules,
    threads: u16,
    mut report: impl FnMut(u32),
) -> Vec<Vec<(u32, u16)>> {
    // Near the last layer, a chance is too low for want of moves that the real game would have.
    let target = 1_usize << numbering.wall().target() >> 1;
    let last_kept = target.midpoint(numbering.layers());
    let (mut next, mut kept) = (Some(Solving::new(numbering.clone(), rules)), Vec::new());
    while let Some(solving) = next {
        thread::scope(|scope| {
            (0..threads).for_each(|_| _ = scope.spawn(|| while solving.work() {}));
        });
        let (SolvedLayer { layer, chances, is_needed }, below) = solving.finish_layer();
        if layer <= last_kept {
            let all = numbering.numbers(layer).zip(chances).zip(is_needed);
            kept.push(all.filter_map(|(entry, is_needed)| is_needed.then_some(entry)).collect());
        }
        report(numbering.boards() - numbering.numbers(layer).start);
        next = below;
    }
    kept.reverse();
    kept
}
