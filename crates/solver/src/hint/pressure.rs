//! How much a move can matter on a board, for rules that have no chances.
//!
//! An evaluation penalizes disorder as much on a roomy board of small tiles as on a full board of
//! large ones. In real games the first kind of error costs almost nothing.

use engine::Size;

/// The pressure is 1 once `(tiles + largest exponent) / cells` reaches this.
const FULL_PRESSURE: f32 = 1.25;

/// From 0 to 1. On 4x4 it is about 0.1 at the twentieth move, and 1 with 512 among eleven tiles.
#[inline]
pub fn pressure(size: Size, exponents: &[u8]) -> f32 {
    let tiles = exponents.iter().filter(|&&exponent| exponent > 0).count();
    let top = usize::from(exponents.iter().copied().max().unwrap_or(0));
    let pressure = (tiles + top) as f32 / (FULL_PRESSURE * size.area() as f32);
    let square = pressure * pressure;
    (square * square).min(1.0)
}
