//! The abridged tables that come with this crate, in `weights/`.

#[cfg(feature = "embedded-weights")]
use std::sync::OnceLock;

use engine::{Board, Board4, Rules, Size, Symmetry};

#[cfg(feature = "embedded-weights")]
use super::file::Table;
use super::wall::Wall;
use crate::level::is_classic;

/// Each shipped wall has at least this many tiles, all from `MIN_TARGET` up.
const WALL_TILES: usize = 5;
const MIN_TARGET: u8 = 8;

pub struct ShippedTable {
    pub file_name: &'static str,
    /// The exponents of its wall's top two rows.
    top_rows: [u8; 8],
    #[cfg(feature = "embedded-weights")]
    embedded: (&'static [u8], OnceLock<Table>),
}

macro_rules! tables {
    ($($name:literal = $top_rows:expr,)*) => {
        static ALL: [ShippedTable; [$($name),*].len()] = [$(ShippedTable {
            file_name: $name,
            top_rows: $top_rows,
            #[cfg(feature = "embedded-weights")]
            embedded: (include_bytes!(concat!("../../weights/", $name)), OnceLock::new()),
        }),*];
    };
}

tables! {
    "block-512.table" = [14, 13, 10, 0, 12, 11, 9, 0],
    "line-512.table" = [14, 13, 12, 11, 10, 9, 0, 0],
    "snake-512.table" = [14, 13, 12, 0, 9, 10, 11, 0],
    "five-512.table" = [14, 13, 12, 11, 9, 0, 0, 0],
    "five-256.table" = [13, 12, 11, 10, 8, 0, 0, 0],
}

impl ShippedTable {
    /// The first table whose wall a board has, in any orientation.
    #[inline]
    pub fn for_board(rules: Rules, board: &Board) -> Option<&'static Self> {
        let board = Board4::try_from(*board).ok()?;
        let large = board.exponents().iter().filter(|&&it| it >= MIN_TARGET).count();
        if large < WALL_TILES || !is_classic(rules.with_size(Size::CLASSIC)) {
            return None;
        }
        let images = Symmetry::ALL.map(|symmetry| board.transformed(symmetry));
        // Most boards lack some tile of each wall, which is quicker to see than its shape.
        let could_fit = |table: &&Self| {
            let fits = |image: &Board4| {
                let mut cells = image.exponents().into_iter().zip(table.top_rows);
                cells.all(|(it, walled)| walled == 0 || it >= MIN_TARGET)
            };
            images.iter().any(fits)
        };
        ALL.iter().filter(could_fit).find(|table| {
            let wall = table.wall();
            images.iter().any(|image| wall.is_shape_of(image))
        })
    }

    fn wall(&self) -> Wall {
        let tiles =
            Board4::from_exponents(u128::from(u64::from_le_bytes(self.top_rows)).to_le_bytes());
        tiles.ok().and_then(|tiles| Wall::new(tiles).ok()).expect("the tests make every wall")
    }

    /// The table is decoded on first use.
    #[cfg(feature = "embedded-weights")]
    pub fn embedded(&self) -> &Table {
        let (bytes, table) = &self.embedded;
        table.get_or_init(|| Table::decode(*bytes).expect("the tests read every table"))
    }
}

#[cfg(all(test, feature = "embedded-weights"))]
mod tests {
    use super::*;

    #[test]
    fn each_file_has_its_wall_and_is_found_for_it_in_any_corner() {
        for table in &ALL {
            assert_eq!(table.embedded().wall(), &table.wall());
            for image in Symmetry::ALL.map(|it| table.wall().tiles().transformed(it)) {
                let found = ShippedTable::for_board(Rules::default(), &image.into());
                assert_eq!(found.map(|it| it.file_name), Some(table.file_name));
            }
        }
    }

    #[test]
    fn six_large_tiles_in_a_block_are_no_wall_if_a_seventh_is_beside_them() {
        let board = "edcba98100000000".parse().unwrap();
        let table = ShippedTable::for_board(Rules::default(), &board).unwrap();
        assert_eq!(table.file_name, "line-512.table");
    }
}
