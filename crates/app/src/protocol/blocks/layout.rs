//! Layout that is the same in cells as in points.

use super::Block;
use crate::protocol::{Item, Place};

/// Divides a column's height among its blocks, and returns its footnotes apart.
///
/// `hints` gives the heights that a block would like, smallest first. Every block gets its first,
/// even if the column then has to scroll. What is left goes to the second heights from the top
/// down, then to the third, and so on. `usable` says how much of an offered height a block can use.
pub fn allocate_heights<'a, const N: usize>(
    items: &[&'a Item<'a>],
    available: f32,
    hints: impl Fn(&Block<'_>) -> [f32; N],
    usable: impl Fn(&Block<'_>, f32) -> f32,
) -> (Vec<(&'a Block<'a>, f32)>, Vec<&'a Block<'a>>) {
    let select = |is_footnote| {
        let items = items.iter().filter(move |it| (it.place == Place::Footnote) == is_footnote);
        items.map(|item| &item.block)
    };
    let blocks: Vec<_> = select(false).map(|block| (block, hints(block))).collect();
    let mut heights: Vec<_> = blocks.iter().map(|(block, hints)| usable(block, hints[0])).collect();
    for round in 1..N {
        for (index, (block, hints)) in blocks.iter().enumerate() {
            let offer = hints[round].min(heights[index] + available - heights.iter().sum::<f32>());
            if offer > heights[index] {
                heights[index] = usable(block, offer).max(heights[index]);
            }
        }
    }
    (select(false).zip(heights).collect(), select(true).collect())
}

/// Breaks a line of buttons into rows no wider than `max`. A row has each one's index and width.
pub fn wrap_rows(widths: &[f32], gap: f32, max: f32) -> Vec<Vec<(usize, f32)>> {
    let (mut rows, mut used) = (Vec::<Vec<_>>::new(), 0.0);
    for (index, &width) in widths.iter().enumerate() {
        used += gap + width;
        match rows.last_mut() {
            Some(row) if used <= max => row.push((index, width)),
            _ => {
                used = width;
                rows.push(vec![(index, width)]);
            }
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn height_is_given_round_by_round_and_what_a_block_cannot_use_goes_to_the_next() {
        let items = [0.0, 1.0, 2.0].map(|index| Block::Progress(index).at(Place::Main));
        let index =
            |it: &Block<'_>| if let Block::Progress(index) = it { *index as usize } else { 0 };
        let all = [[0.0, 0.0, 8.0], [3.0, 5.0, 20.0], [1.0, 2.0, 2.0]];
        let hints = |it: &Block<'_>| all[index(it)];
        let usable =
            |it: &Block<'_>, offer| if index(it) == 0 && offer < 3.0 { 0.0 } else { offer };
        for (available, expected) in [
            (2.0, [0.0, 3.0, 1.0]),
            (6.0, [0.0, 5.0, 1.0]),
            (9.0, [0.0, 7.0, 2.0]),
            (18.0, [8.0, 8.0, 2.0]),
            (99.0, [8.0, 20.0, 2.0]),
        ] {
            let (blocks, _) = allocate_heights(&items.each_ref(), available, hints, usable);
            assert_eq!(Vec::from_iter(blocks.iter().map(|it| it.1)), expected, "{available}");
        }
    }
}
