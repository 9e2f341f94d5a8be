use engine::{Rules, Size};

/// Twice the largest tile, or the minimum goal if that is larger. All three are exponents.
pub fn goal_exponent(least: u8, top: u8) -> u8 {
    (top + 1).max(least)
}

/// The exponent of the size's default target, which is the coach's minimum goal.
pub fn default_goal(size: Size) -> u8 {
    Rules::default().with_size(size).target().exponent()
}

/// Whether the board is too small for the goal. On the way the tiles must add up to 2 or 4 less
/// than it, which takes so many different tiles that no cell is left for the spawn.
pub fn is_unreachable(size: Size, cells: &[u8], goal: u8) -> bool {
    let sum: u64 = cells.iter().map(|&exponent| 1 << exponent & !1).sum();
    usize::from(goal) > size.area() + 1 && sum + 4 < 1 << goal
}
