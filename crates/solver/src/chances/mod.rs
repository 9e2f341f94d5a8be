//! A small neural network that estimates the chance of the goal, and was trained on that outcome.
//!
//! It is given the board's value too. That knows the dangers of the next moves, but it says how long
//! the game will last, and not whether the goal comes first.

pub mod features;

use engine::Size;

use crate::moves::Moves;
use crate::network::numbers::{Numbers, put};
use features::{Reader, Selected};

/// The units in each of its two layers.
pub const WIDTH: usize = 32;
/// The forms in which it is given the value.
pub const FORMS: usize = 3;
/// Where each part begins among its rows of weights. The first layer's bias is row 0.
pub mod row {
    use super::{FORMS, WIDTH};

    /// One for each form of the value.
    pub const VALUE: usize = 1;
    /// The second layer's bias.
    pub const BIAS: usize = VALUE + FORMS;
    /// What each unit of the first layer adds to the second.
    pub const HIDDEN: usize = BIAS + 1;
    /// What each unit of the second adds to the log-odds.
    pub const OUTPUT: usize = HIDDEN + WIDTH;
    /// One for each feature.
    pub const FEATURES: usize = OUTPUT + 1;
}

/// A number for each unit of a layer.
pub type Row = [f32; WIDTH];

/// Its weights. It uses only basic `f32` arithmetic, which is the same on every platform.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    /// The chance of a 4 that it was trained with.
    pub four_percent: u32,
    /// The exponent of the highest goal that it has seen enough of.
    pub highest_goal: u8,
    /// As [`row`] has them.
    pub rows: Vec<Row>,
}

impl Chances {
    /// How many rows it has on a size.
    pub fn rows(size: Size) -> usize {
        row::FEATURES + Reader::features(size)
    }

    /// The chance of a board that awaits its spawn, and has this value.
    #[inline]
    pub fn estimate<M: Moves>(&self, reader: &Reader, board: &M::Board, value: f32) -> f32 {
        self.finish(&self.first_layer(&reader.read::<M>(board), value)).1
    }

    /// What the first layer's units add up to.
    #[inline(always)]
    pub fn first_layer(&self, features: &Selected, value: f32) -> Row {
        let mut sums = self.rows[0];
        for (form, row) in forms(value).into_iter().zip(&self.rows[row::VALUE..]) {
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
        for (&unit, row) in rectified(*first).iter().zip(&self.rows[row::HIDDEN..]) {
            add(&mut second, unit, row);
        }
        let second = rectified(second);
        (second, logistic(dot(&second, &self.rows[row::OUTPUT])))
    }

    pub(crate) fn parse(numbers: &mut Numbers<'_>, size: Size) -> Option<Self> {
        let (four_percent, highest_goal) =
            (numbers.count()? as u32, numbers.count()?.try_into().ok()?);
        let mut rows = vec![[0.0; WIDTH]; Self::rows(size)];
        for (number, row) in rows.iter_mut().enumerate() {
            for weight in row {
                *weight = f32::from(numbers.take()?) / steps(number);
            }
        }
        Some(Self { four_percent, highest_goal, rows })
    }

    pub(crate) fn write(&self, bytes: &mut Vec<u8>) {
        put(bytes, self.four_percent as i16);
        put(bytes, self.highest_goal.into());
        for (number, row) in self.rows.iter().enumerate() {
            row.iter().for_each(|weight| put(bytes, (weight * steps(number)).round() as i16));
        }
    }
}

/// What stands for 1 in the file. The features' rows are nearly all of it, and fit a byte a weight.
fn steps(number: usize) -> f32 {
    if number < row::FEATURES { 2048.0 } else { 128.0 }
}

/// The value and two of its roots, which spread out the low ones. They are scaled up since a
/// hundredth of a value is a real risk.
#[inline(always)]
pub fn forms(value: f32) -> [f32; FORMS] {
    let value = value.clamp(0.0, 2.0);
    [value, value.sqrt(), value.sqrt().sqrt()].map(|form| 8.0 * form - 6.0)
}

/// What the units pass on.
#[inline(always)]
pub fn rectified(mut sums: Row) -> Row {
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

/// The sum of the products, added in an order that vectors can keep.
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
