//! Converts weights of format 1, which are for 4x4, to a [`Network`] that ranks boards identically.

use std::array;

use engine::{Cell, Size};

use super::layout::{BLOCKS, DETAILS, Ranking, Shape};
use super::varint::VarintReader;
use super::{Network, NetworkSpec, ShapeWeights};
use crate::Level;

/// Its blocks and details are numbered in this base, and a network's in base 16.
const RANKS: usize = 14;
/// Tiles up to this exponent keep it as their rank, and are not counted in the stage.
const SMALL: u8 = 6;
/// The cells of each shape, counted in row order.
const SHAPES: [[usize; 6]; 4] =
    [[0, 1, 2, 3, 4, 5], [4, 5, 6, 7, 8, 9], [0, 1, 4, 5, 2, 6], [4, 5, 8, 9, 6, 10]];

pub fn parse(numbers: &mut VarintReader<'_>) -> Option<Network> {
    let steps = numbers.read().filter(|&steps| steps > 0)?;
    let stages: Vec<_> = (0..256).map(|_| numbers.read()).collect::<Option<_>>()?;
    // Its stage is the sum in 128s, as seven bits and one for anything more. A network's is in 64s.
    let stages = array::from_fn(|n| stages[n / 2 % 128 + 128 * usize::from(n / 2 >= 128)]);
    let tables = SHAPES.iter().map(|_| parse_shape_weights(numbers)).collect::<Option<_>>()?;
    let shape = |cells: [usize; 6]| Shape {
        cells: cells.map(|at| Cell { row: at / 4, col: at % 4 }),
        top_rank: RANKS as u8 - 1,
    };
    let spec = NetworkSpec {
        size: Size::CLASSIC,
        chain: false,
        four_percents: 0..=100,
        horizon: 5000,
        // Its values are plain sums. The smallest softness keeps the negative ones in order.
        softness: 1,
        level: Level::Coach,
        shapes: SHAPES.map(shape).into(),
    };
    Some(Network::new(spec, Ranking::new(SMALL, SMALL + 1), tables, Box::new(stages), steps))
}

fn parse_shape_weights(numbers: &mut VarintReader<'_>) -> Option<ShapeWeights> {
    let is_used = |index: &usize| (0..4).all(|digit| index >> (4 * digit) & 15 < RANKS);
    let details = Vec::from_iter((0..DETAILS).filter(is_used).map(|it| it as u8));
    let mut weights = ShapeWeights::zeros()?;
    for block in (0..BLOCKS).filter(is_used) {
        weights.blocks[block].weight = numbers.read()?;
        if numbers.read()? != 0 {
            weights.set_details(block, &details, || numbers.read())?;
        }
    }
    Some(weights)
}
