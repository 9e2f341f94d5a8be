//! How much a choice on a board can matter, for rules that have no chances to tell.
//!
//! An evaluation dislikes an untidy board as much among small tiles with room to spare as among
//! large ones with none. But played out, the first kind of slip costs next to nothing.

use engine::Size;

/// Everything is at stake once `(tiles + largest exponent) / cells` reaches this.
const FULL_PRESSURE: f32 = 1.25;

/// From 0 to 1. On 4x4 it is about 0.1 at the twentieth move, and 1 with 512 among eleven tiles.
#[inline]
pub fn stakes(size: Size, exponents: &[u8]) -> f32 {
    let tiles = exponents.iter().filter(|&&exponent| exponent > 0).count();
    let top = usize::from(exponents.iter().copied().max().unwrap_or(0));
    let pressure = (tiles + top) as f32 / (FULL_PRESSURE * size.area() as f32);
    let square = pressure * pressure;
    (square * square).min(1.0)
}
