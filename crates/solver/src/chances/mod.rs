//! A small neural network that estimates the chance of the goal, and was trained on that outcome.
//!
//! The board's value is one of its inputs. The value reflects the dangers of the next moves, but
//! measures how long the game will last, and not whether the goal comes first.

pub mod features;

use engine::Size;

use crate::moves::Moves;
use crate::network::varint::{VarintReader, write_varint};
use features::{ActiveFeatures, FeatureExtractor};

/// The units in each of its two layers.
pub const WIDTH: usize = 32;
/// The number of inputs that are derived from the value.
pub const VALUE_INPUTS: usize = 3;
/// Where each part begins among its rows of weights. The first layer's bias is row 0.
pub mod row {
    use super::{VALUE_INPUTS, WIDTH};

    /// One for each of the value inputs.
    pub const VALUE: usize = 1;
    /// The second layer's bias.
    pub const BIAS: usize = VALUE + VALUE_INPUTS;
    /// What each unit of the first layer adds to the second.
    pub const HIDDEN: usize = BIAS + 1;
    /// What each unit of the second adds to the log-odds.
    pub const OUTPUT: usize = HIDDEN + WIDTH;
    /// One for each feature.
    pub const FEATURES: usize = OUTPUT + 1;
}

/// A number for each unit of a layer.
pub type Row = [f32; WIDTH];

/// The network uses only basic `f32` arithmetic, which is the same on every platform.
#[derive(Clone, Debug, PartialEq)]
pub struct ChanceNetwork {
    /// The chance of a 4 that it was trained with.
    pub four_percent: u32,
    /// The exponent of the highest goal that had enough training data.
    pub highest_goal: u8,
    /// Laid out as [`row`] describes.
    pub rows: Vec<Row>,
}

impl ChanceNetwork {
    /// How many rows it has on a size.
    pub fn rows(size: Size) -> usize {
        row::FEATURES + FeatureExtractor::features(size)
    }

    /// The chance of an afterstate that has this value.
    #[inline]
    pub fn estimate<M: Moves>(
        &self,
        extractor: &FeatureExtractor,
        board: &M::Board,
        value: f32,
    ) -> f32 {
        self.finish(&self.first_layer(&extractor.read::<M>(board), value)).1
    }

    /// The first layer, before its activation.
    #[inline(always)]
    pub fn first_layer(&self, features: &ActiveFeatures, value: f32) -> Row {
        let mut sums = self.rows[0];
        for (form, row) in value_inputs(value).into_iter().zip(&self.rows[row::VALUE..]) {
            add(&mut sums, form, row);
        }
        for &feature in features.as_slice() {
            add(&mut sums, 1.0, &self.rows[row::FEATURES + usize::from(feature)]);
        }
        sums
    }

    /// From the first layer's sums: the second layer, and the chance.
    #[inline(always)]
    pub fn finish(&self, first: &Row) -> (Row, f32) {
        let mut second = self.rows[row::BIAS];
        for (&unit, row) in relu(*first).iter().zip(&self.rows[row::HIDDEN..]) {
            add(&mut second, unit, row);
        }
        let second = relu(second);
        (second, logistic(dot(&second, &self.rows[row::OUTPUT])))
    }

    pub(crate) fn parse(numbers: &mut VarintReader<'_>, size: Size) -> Option<Self> {
        let (four_percent, highest_goal) =
            (numbers.read_usize()? as u32, numbers.read_usize()?.try_into().ok()?);
        let mut rows = vec![[0.0; WIDTH]; Self::rows(size)];
        for (number, row) in rows.iter_mut().enumerate() {
            for weight in row {
                *weight = f32::from(numbers.read()?) / steps(number);
            }
        }
        Some(Self { four_percent, highest_goal, rows })
    }

    pub(crate) fn write(&self, bytes: &mut Vec<u8>) {
        write_varint(bytes, self.four_percent as i16);
        write_varint(bytes, self.highest_goal.into());
        for (number, row) in self.rows.iter().enumerate() {
            row.iter()
                .for_each(|weight| write_varint(bytes, (weight * steps(number)).round() as i16));
        }
    }
}

/// The stored number for a weight of 1. The features' many rows take one byte per weight.
fn steps(number: usize) -> f32 {
    if number < row::FEATURES { 2048.0 } else { 128.0 }
}

/// The value and two of its roots, which spread out the low ones. They are scaled up since a
/// hundredth of a value is a real risk.
#[inline(always)]
pub fn value_inputs(value: f32) -> [f32; VALUE_INPUTS] {
    let value = value.clamp(0.0, 2.0);
    [value, value.sqrt(), value.sqrt().sqrt()].map(|form| 8.0 * form - 6.0)
}

/// The activation function.
#[inline(always)]
pub fn relu(mut sums: Row) -> Row {
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}

/// Adds a multiple of a row.
#[inline(always)]
pub fn add(sums: &mut Row, times: f32, row: &Row) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += times * weight;
    }
}

/// The sum of the products, added in an order that can be vectorized.
#[inline(always)]
pub fn dot(a: &Row, b: &Row) -> f32 {
    let mut sums = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        (0..4).for_each(|n| sums[n] += a[n] * b[n]);
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

/// Close to `1 / (1 + exp(-x))`. The standard `exp` differs between platforms.
#[inline(always)]
fn logistic(x: f32) -> f32 {
    let odds_against = (0..8).fold(1.0 - x.clamp(-30.0, 30.0) / 256.0, |it, _| it * it);
    1.0 / (1.0 + odds_against)
}
