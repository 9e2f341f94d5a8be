//! A number for each way to fill a wall's free cells, with no gaps.
//!
//! Boards go by the sum of their free tiles, which no slide changes and every spawn raises. Those
//! of one sum are a *layer*, in which they go in dictionary order. A layer's number is half its
//! sum.

use std::ops::Range;

use engine::Board4;
use serde::{Deserialize, Serialize};

use super::wall::{Wall, WallError};

/// Above the exponent of any free tile.
const EXPONENTS: usize = 16;
/// About a tenth of the boards get an entry, so a larger table would not fit in 16 GB.
const MAX_BOARDS: u64 = 1 << 34;

/// Numbers the boards of one wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Board4", try_from = "Board4")]
pub struct Numbering {
    wall: Wall,
    cells: Vec<usize>,
    /// For each free cell, each layer that it and the later cells add up to, and each exponent: the
    /// ways to fill them with a lower exponent in this cell.
    lower: Vec<Vec<[u32; EXPONENTS]>>,
    /// The first number of each layer, and then the count of all the boards.
    starts: Vec<u64>,
}

/// What a tile adds to the layer.
fn half(exponent: u8) -> usize {
    ((1_u64 << exponent) >> 1).min(u16::MAX.into()) as usize
}

impl From<Numbering> for Board4 {
    fn from(numbering: Numbering) -> Self {
        numbering.wall.tiles()
    }
}

impl TryFrom<Board4> for Numbering {
    type Error = WallError;

    /// Numbers the boards of the wall that consists of these tiles.
    fn try_from(tiles: Board4) -> Result<Self, WallError> {
        let wall = Wall::new(tiles)?;
        let (cells, layers) =
            (Vec::from_iter(wall.free_cells()), wall.max_free_sum() as usize / 2 + 1);
        let add = |a: u32, b| a.checked_add(b).ok_or(WallError::TooManyBoards);
        // The ways to make each layer with the cells so far, from the last one back.
        let mut ways: Vec<u32> = (0..layers).map(|layer| u32::from(layer == 0)).collect();
        let mut lower = vec![vec![[0; EXPONENTS]; layers]; cells.len()];
        for lower in lower.iter_mut().rev() {
            for layer in (0..layers).rev() {
                let mut total = 0;
                for (exponent, lower) in (0..).zip(&mut lower[layer]) {
                    *lower = total;
                    let rest = layer.checked_sub(half(exponent));
                    total = add(total, rest.map_or(0, |rest| ways[rest]))?;
                }
                ways[layer] = total;
            }
        }
        let mut starts = vec![0];
        for (layer, &count) in ways.iter().enumerate() {
            starts.push(starts[layer] + u64::from(count));
        }
        if starts[layers] > MAX_BOARDS {
            return Err(WallError::TooManyBoards);
        }
        Ok(Self { wall, cells, lower, starts })
    }
}

impl Numbering {
    /// The wall whose boards these are.
    pub fn wall(&self) -> &Wall {
        &self.wall
    }

    /// How many layers there are.
    pub fn layers(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many boards there are.
    pub fn boards(&self) -> u64 {
        self.starts[self.layers()]
    }

    /// The numbers of a layer's boards.
    pub fn numbers(&self, layer: usize) -> Range<u64> {
        self.starts[layer]..self.starts[layer + 1]
    }

    /// `None` when the free tiles add up to too much.
    pub fn number(&self, board: &Board4) -> Option<u64> {
        let layer = self.cells.iter().map(|&at| half(board.exponents()[at])).sum();
        (layer < self.layers()).then(|| self.starts[layer] + self.offset(board, layer) as u64)
    }

    /// A board's offset within its layer.
    #[inline]
    pub fn offset(&self, board: &Board4, mut layer: usize) -> usize {
        let (exponents, mut offset) = (board.exponents(), 0);
        for (&at, lower) in self.cells.iter().zip(&self.lower) {
            let exponent = usize::from(exponents[at % 16]) % EXPONENTS;
            offset += lower[layer][exponent] as usize;
            layer -= 1 << exponent >> 1;
        }
        offset
    }

    /// Calls `visit` with the boards at these offsets of a layer, in order, each with its offset.
    pub fn visit(&self, layer: usize, offsets: Range<usize>, mut visit: impl FnMut(usize, Board4)) {
        self.fill(&mut self.wall.tiles().exponents(), 0, (layer, 0), &offsets, &mut visit);
    }

    /// Fills the cells from the `n`th on in each way that adds up to `rest`, of which the first
    /// has the offset `first`.
    fn fill(
        &self,
        exponents: &mut [u8; 16],
        n: usize,
        (rest, first): (usize, usize),
        offsets: &Range<usize>,
        visit: &mut impl FnMut(usize, Board4),
    ) {
        let Some(&at) = self.cells.get(n) else {
            return visit(first, Board4::from_exponents(*exponents).expect("they are small"));
        };
        let fitting = (0..).take_while(|&exponent| half(exponent) <= rest);
        for (exponent, lower) in fitting.zip(self.lower[n][rest].windows(2)) {
            let (start, end) = (first + lower[0] as usize, first + lower[1] as usize);
            if start.max(offsets.start) < end.min(offsets.end) {
                exponents[at] = exponent;
                self.fill(exponents, n + 1, (rest - half(exponent), start), offsets, visit);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_boards_of_each_layer_have_its_numbers_in_order() {
        let numbering = Numbering::try_from("fedcba9870400000".parse::<Board4>().unwrap()).unwrap();
        for layer in 0..numbering.layers() {
            for skipped in [0, 7] {
                let mut numbers = Vec::new();
                numbering.visit(layer, skipped..usize::MAX, |offset, board| {
                    assert_eq!(offset, skipped + numbers.len());
                    numbers.extend(numbering.number(&board));
                });
                assert!(numbers.into_iter().eq(numbering.numbers(layer).skip(skipped)), "{layer}");
            }
        }
        // Six cells, each empty or with 2 to 16.
        let sum = |code: u32| (0..6).map(|n| half((code / 5_u32.pow(n) % 5) as u8)).sum::<usize>();
        let count = (0..5_u32.pow(6)).filter(|&code| sum(code) < numbering.layers()).count();
        assert_eq!(numbering.boards() as usize, count);
    }
}
