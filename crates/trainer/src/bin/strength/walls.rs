//! The formations in which games on 4x4 are lost.

use std::collections::BTreeMap;

use engine::{Board, Symmetry};
use trainer::games::truncated;

use crate::{Setup, games};

/// A formation is taken this many moves before the loss, when it has not yet fallen apart.
const MOVES_BACK: u64 = 60;
/// The exponent of the smallest tile that counts as part of it.
const LARGE: u8 = 9;
const SHOWN: usize = 8;

pub fn print(setup: &Setup) {
    let (mut by_count, mut by_shape) = (BTreeMap::<_, u32>::new(), BTreeMap::<_, u32>::new());
    for game in games::play(setup).0 {
        let shape = shape(truncated(&game, game.move_count().saturating_sub(MOVES_BACK)).board());
        *by_count.entry(shape.matches(['#', 's']).count()).or_default() += 1;
        *by_shape.entry(shape).or_default() += 1;
    }
    println!("games lost, by their tiles from {} up: {by_count:?}", 1 << LARGE);
    let mut by_shape = Vec::from_iter(by_shape);
    by_shape.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
    by_shape.iter().take(SHOWN).for_each(|(shape, games)| println!("| `{shape}` | {games} |"));
}

/// `#` for each large tile and `s` for the smallest of them, the same whichever way it is turned.
fn shape(board: &Board) -> String {
    let smallest = board.exponents().iter().copied().filter(|&it| it >= LARGE).min();
    let sign = |&exponent: &u8| match exponent {
        _ if Some(exponent) == smallest => 's',
        LARGE.. => '#',
        _ => '~',
    };
    let drawn = |board: Board| {
        let exponents = board.exponents();
        let rows = exponents.chunks(board.size().width()).map(|row| row.iter().map(sign).collect());
        rows.collect::<Vec<String>>().join(" / ")
    };
    let images = Symmetry::ALL.map(|symmetry| drawn(board.transformed(symmetry)));
    // `~` sorts last, which brings the large tiles to the top left.
    images.into_iter().min().unwrap_or_default().replace('~', ".")
}
