use engine::{Rules, Size};

/// Twice the largest tile, or the least goal if that is larger. All three are exponents.
#[inline]
pub fn goal_exponent(least: u8, top: u8) -> u8 {
    (top + 1).max(least)
}

/// The exponent of the size's default target, which is the coach's least goal.
#[inline]
pub fn default_goal(size: Size) -> u8 {
    Rules::default().with_size(size).target().exponent()
}

/// Whether the goal cannot be made. On the way the tiles would add up to 4 or 2 short of it, and so
/// be of too many kinds to leave a cell for the next.
pub fn is_out_of_room(size: Size, cells: &[u8], goal: u8) -> bool {
    let sum: u64 = cells.iter().map(|&exponent| 1 << exponent & !1).sum();
    usize::from(goal) > size.area() + 1 && sum + 4 < 1 << goal
}
