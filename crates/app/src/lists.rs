//! Helpers for lists and charts.

/// The index `by` steps from `index` among `count` items, wrapping at the ends.
pub fn wrapping_step(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}

/// The items cut into at most `count` runs of about equal length, none of them empty.
pub fn runs<T>(items: &[T], count: usize) -> impl Iterator<Item = &[T]> {
    let (len, count) = (items.len(), count.min(items.len()));
    (0..count).map(move |run| &items[run * len / count..(run + 1) * len / count])
}

/// A top for a chart's scale that is at least this high, and whose half is round too.
pub fn round_top(highest: u64) -> u64 {
    highest.max(2).next_multiple_of(10_u64.pow(highest.max(1).ilog10()).max(2))
}
