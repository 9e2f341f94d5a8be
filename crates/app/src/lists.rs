//! Ways through a list that several parts need.

use std::cmp::Ordering;

/// The index `by` steps from `index` among `count` items, going round at the ends.
pub fn step_round(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}

/// The items cut into at most `count` runs of about equal length, none of them empty.
pub fn runs<T>(items: &[T], count: usize) -> impl Iterator<Item = &[T]> {
    let (len, count) = (items.len(), count.min(items.len()));
    (0..count).map(move |run| &items[run * len / count..(run + 1) * len / count])
}

/// A stable sort. Each use of the standard one adds over a kilobyte to the page's download, so all
/// share this one.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    for (a, b) in sorting_swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])).into_iter().enumerate() {
        items.swap(a, b);
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn sorting_swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item that has been swapped away is found by following those swaps.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_sorts_as_the_standard_stable_sort_does() {
        for count in 0..200_u64 {
            let mut ours = Vec::from_iter((0..count).map(|n| ((n * n * 31 + count) % 17, n)));
            let mut theirs = ours.clone();
            super::sort_by_key(&mut ours, |it| it.0);
            theirs.sort_by_key(|it| it.0);
            assert_eq!(ours, theirs);
        }
    }
}
