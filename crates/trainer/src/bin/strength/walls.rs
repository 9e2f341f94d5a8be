//! The formations in which games on 4x4 are lost.

use std::collections::BTreeMap;

use engine::{Board, Game, Symmetry};
use itertools::Itertools;
use trainer::games::truncated;

use crate::{Setup, games};

/// A formation is taken this many moves before the loss, when it has not yet fallen apart.
const MOVES_BACK: u64 = 60;
/// The exponent of the smallest tile that counts as part of it.
const LARGE: u8 = 9;
const SHOWN: usize = 8;

pub fn print(setup: &Setup) {
    let shape =
        |it: &Game| shape(truncated(it, it.move_count().saturating_sub(MOVES_BACK)).board());
    let shapes = games::play(setup).0.iter().map(shape).sorted().collect_vec();
    let by_count =
        BTreeMap::from_iter(shapes.iter().counts_by(|it| it.matches(['#', 's']).count()));
    println!("games lost, by their tiles from {} up: {by_count:?}", 1 << LARGE);
    let by_shape = shapes.iter().dedup_with_count().k_largest(SHOWN);
    by_shape.for_each(|(games, shape)| println!("| `{shape}` | {games} |"));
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
