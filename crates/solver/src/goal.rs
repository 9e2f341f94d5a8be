use engine::{Rules, Size};

/// Twice the largest tile, or the size's default target if that is larger.
#[inline]
pub fn goal_exponent(size: Size, top: u8) -> u8 {
    (top + 1).max(Rules::default().with_size(size).target().exponent())
}
