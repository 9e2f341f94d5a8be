//! A table as bytes. docs/endgames.md describes the format.

use std::borrow::Cow;
use std::fmt;

use engine::Board4;

use super::numbering::Numbering;
use super::packing;
use super::wall::Wall;

const MAGIC: &[u8; 8] = b"2048wall";
/// The formats. A whole table is searched as it is, and an abridged one is packed.
const PLAIN: u8 = 1;
const PACKED: u8 = 2;
/// The magic number and the checksum.
const SEAL: usize = 12;
/// Those, the format, the chance of a 4 and the wall.
const HEAD: usize = SEAL + 2 + 16;
/// What stands for a chance of 1.
pub const CERTAIN: u16 = 60_000;

/// Why bytes were not accepted as an endgame table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The bytes do not start with an endgame table's header.
    #[error("this is not an endgame table")]
    NotTable,
    /// The table is intact, but uses the format of another release.
    #[error("the table is in format {0}, and this release reads formats {PLAIN} and {PACKED}")]
    Version(u8),
    /// The table is truncated or corrupted.
    #[error("the table is cut off or damaged")]
    Damaged,
}

/// The chances of some of a wall's boards that await their spawn.
pub struct Table {
    pub(super) numbering: Numbering,
    pub(super) four_percent: u32,
    bytes: Cow<'static, [u8]>,
}

/// Entries are grouped by the upper half of their numbers, and hold only the lower half.
fn groups(numbering: &Numbering) -> usize {
    (numbering.boards() >> 16) as usize + 1
}

impl Table {
    /// # Errors
    /// When the bytes are not a whole table.
    pub fn decode(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, TableError> {
        let bytes = bytes.into();
        let rest = bytes.strip_prefix(MAGIC).ok_or(TableError::NotTable)?;
        let (checksum, rest) = rest.split_first_chunk().ok_or(TableError::Damaged)?;
        match rest {
            _ if u32::from_le_bytes(*checksum) != crc32fast::hash(rest) => Err(TableError::Damaged),
            [PLAIN, ..] => Self::parse(bytes).ok_or(TableError::Damaged),
            [PACKED, ..] => Self::unpack(&bytes).ok_or(TableError::Damaged),
            [other, ..] => Err(TableError::Version(*other)),
            [] => Err(TableError::Damaged),
        }
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let (head, packed) = bytes.split_at_checked(HEAD)?;
        Self::parse([head, &packing::unpack(packed)?].concat().into())
    }

    fn parse(bytes: Cow<'static, [u8]>) -> Option<Self> {
        let (&four_percent, tiles) = bytes.get(SEAL + 1..HEAD)?.split_first()?;
        let wall = Wall::new(Board4::from_exponents(tiles.try_into().ok()?).ok()?).ok()?;
        let numbering = Numbering::new(wall).ok().filter(|_| four_percent <= 100)?;
        let table = Self { numbering, four_percent: four_percent.into(), bytes };
        let (starts, entries) = table.parts()?;
        let mut starts = starts.iter().map(|&start| u32::from_le_bytes(start) as usize);
        (starts.clone().is_sorted() && starts.next_back() == Some(entries.len())).then_some(table)
    }

    /// Where each group starts and the last one ends, and the entries.
    fn parts(&self) -> Option<(&[Word], &[Word])> {
        let (words, []) = self.bytes.get(HEAD..)?.as_chunks() else { return None };
        words.split_at_checked(groups(&self.numbering) + 1)
    }

    /// The chance of a board that awaits its spawn. `None` if the table leaves it out.
    pub(super) fn chance(&self, board: &Board4) -> Option<f32> {
        self.entry(board).map(|(_, chance)| f32::from(chance.min(CERTAIN)) / f32::from(CERTAIN))
    }

    /// The number and the stored chance of such a board.
    pub fn entry(&self, board: &Board4) -> Option<(u32, u16)> {
        let ((starts, entries), number) = (self.parts()?, self.numbering.number(board)?);
        let start = |group: usize| u32::from_le_bytes(starts[group]) as usize;
        let group = (number >> 16) as usize;
        let entries = &entries[start(group)..start(group + 1)];
        let lower_half = |&[low, high, ..]: &Word| u16::from_le_bytes([low, high]);
        let [.., low, high] =
            entries[entries.binary_search_by_key(&(number as u16), lower_half).ok()?];
        Some((number, u16::from_le_bytes([low, high])))
    }

    /// The file of a table that has only these of its entries.
    pub fn with_only(&self, entries: impl IntoIterator<Item = (u32, u16)>) -> Vec<u8> {
        let mut entries = Vec::from_iter(entries);
        entries.sort_unstable();
        packed(encode_table(&self.numbering, self.four_percent as u8, entries.into_iter()))
    }
}

type Word = [u8; 4];

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("wall", &self.numbering.wall().tiles())
            .finish_non_exhaustive()
    }
}

/// A table of boards' numbers with their chances, in rising order of the numbers.
pub fn encode_table(
    numbering: &Numbering,
    four_percent: u8,
    entries: impl Iterator<Item = (u32, u16)>,
) -> Vec<u8> {
    let tiles = numbering.wall().tiles().exponents();
    let mut bytes = [MAGIC.as_slice(), &[0; 4], &[PLAIN, four_percent], &tiles].concat();
    let mut counts = vec![0_u32; groups(numbering)];
    bytes.resize(HEAD + 4 * (counts.len() + 1), 0);
    for (number, chance) in entries {
        counts[(number >> 16) as usize] += 1;
        bytes.extend([number as u16, chance].map(u16::to_le_bytes).as_flattened());
    }
    let mut end = 0;
    for (word, count) in bytes[HEAD + 4..].as_chunks_mut().0.iter_mut().zip(counts) {
        end += count;
        *word = end.to_le_bytes();
    }
    seal(bytes)
}

/// A table that is too large to be unpacked stays as it is.
fn packed(plain: Vec<u8>) -> Vec<u8> {
    let (head, body) = plain.split_at(HEAD);
    if body.len() > packing::MOST_UNPACKED {
        return plain;
    }
    let mut bytes = [head, &packing::pack(body)].concat();
    bytes[SEAL] = PACKED;
    seal(bytes)
}

fn seal(mut bytes: Vec<u8>) -> Vec<u8> {
    let checksum = crc32fast::hash(&bytes[SEAL..]);
    bytes[MAGIC.len()..SEAL].copy_from_slice(&checksum.to_le_bytes());
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: &str = "fedcba9871400200";

    fn file() -> Vec<u8> {
        let wall = Wall::new("fedcba9870400000".parse().unwrap()).unwrap();
        let numbering = Numbering::new(wall).unwrap();
        let number = numbering.number(&BOARD.parse().unwrap()).unwrap();
        encode_table(&numbering, 10, [(0, 7), (number, CERTAIN / 4)].into_iter())
    }

    #[test]
    fn a_table_has_the_boards_that_were_written_and_no_others() {
        for bytes in [file(), packed(file())] {
            let table = Table::decode(bytes).unwrap();
            let boards = [BOARD, "fedcba9871400100", "fedcba987140020z"];
            assert_eq!(
                boards.map(|it| table.chance(&it.parse().unwrap())),
                [Some(0.25), None, None]
            );
        }
    }

    #[test]
    fn any_cut_or_flipped_bit_is_refused() {
        for at in 0..file().len() {
            let mut flipped = file();
            flipped[at] ^= 1;
            let expected =
                if at < MAGIC.len() { TableError::NotTable } else { TableError::Damaged };
            for bytes in [flipped, file()[..at].to_vec()] {
                assert_eq!(Table::decode(bytes).err(), Some(expected), "{at}");
            }
        }
    }

    #[test]
    fn nonsense_under_a_good_checksum_is_refused() {
        let with = |at: usize, byte: u8| [&file()[..at], &[byte], &file()[at + 1..]].concat();
        let error = |bytes| Table::decode(seal(bytes)).err();
        assert_eq!(error(with(SEAL, 3)), Some(TableError::Version(3)));
        for (flaw, bytes) in [
            ("not packed as it says", with(SEAL, PACKED)),
            ("no wall", file()[..SEAL + 2].to_vec()),
            ("no groups", file()[..HEAD].to_vec()),
            ("an entry short", file()[..file().len() - 4].to_vec()),
            ("a byte over", [file(), vec![0]].concat()),
            ("101% fours", with(SEAL + 1, 101)),
            ("no such tile", with(SEAL + 2, 200)),
            ("equal tiles", with(SEAL + 2, 14)),
            ("a group that ends before it starts", with(HEAD, 3)),
        ] {
            assert_eq!(error(bytes), Some(TableError::Damaged), "{flaw}");
        }
    }
}
