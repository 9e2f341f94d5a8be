//! A table as bytes. docs/reference/endgames.md describes the format.

use std::borrow::Cow;
use std::io::{self, Read};

use engine::Board4;

use super::numbering::Numbering;
use super::packing;
use crate::header;

const MAGIC: &[u8; 8] = b"2048wall";
/// The formats. A whole table is searched as it is, and an abridged one is packed.
const PLAIN: u8 = 1;
const PACKED: u8 = 2;
/// The length of the header, the chance of a 4 and the wall.
const HEAD: usize = header::LEN + 1 + 16;
/// Compression can make a body slightly longer.
const MAX_PACKED: usize = 2 * packing::MAX_UNPACKED;
/// The stored number for a chance of 1.
pub const CERTAIN: u16 = 60_000;

/// Why bytes were not accepted as an endgame table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The bytes do not start with an endgame table's header.
    #[error("this is not an endgame table")]
    NotTable,
    /// The table uses the format of another release.
    #[error("the table is in format {0}, and this release reads formats {PLAIN} and {PACKED}")]
    Version(u8),
    /// The table is truncated or corrupted.
    #[error("the table is cut off or damaged")]
    Damaged,
}

/// The chances of some of a wall's afterstates.
#[derive(derive_more::Debug)]
#[debug("Table {{ wall: {:?}, .. }}", numbering.wall().tiles())]
pub struct Table {
    pub(super) numbering: Numbering,
    pub(super) four_percent: u32,
    bytes: Cow<'static, [u8]>,
}

/// Entries are grouped by the upper half of their numbers, and hold only the lower half.
fn groups(numbering: &Numbering) -> usize {
    (numbering.boards() >> 16) as usize + 1
}

/// The offset of the first entry of an unpacked table.
fn entries_at(numbering: &Numbering) -> usize {
    HEAD + size_of::<Word>() * (groups(numbering) + 1)
}

fn parse_head(bytes: &[u8]) -> Option<(Numbering, u32)> {
    let (&four_percent, tiles) = bytes.get(header::LEN..HEAD)?.split_first()?;
    let wall = Board4::from_exponents(tiles.try_into().ok()?).ok()?;
    Some((Numbering::try_from(wall).ok().filter(|_| four_percent <= 100)?, four_percent.into()))
}

/// The length that an unpacked table declares. `bytes` need only reach its first entry.
fn plain_len(numbering: &Numbering, bytes: &[u8]) -> Option<u64> {
    let starts = bytes.get(HEAD..entries_at(numbering))?.as_chunks().0;
    let starts = starts.iter().map(|&start| u32::from_le_bytes(start));
    let entries = u64::from(starts.clone().next_back()?);
    (starts.is_sorted() && entries <= numbering.boards())
        .then(|| entries_at(numbering) as u64 + 4 * entries)
}

/// Reads the bytes of an endgame table, for [`Solver::with_table`](crate::Solver::with_table). It
/// stops as soon as the first bytes show that the file is something else, and never reads much more
/// than they declare. If the file's length `len` is given, a wrong length is refused unread.
///
/// # Errors
/// The outer error is the reader's, and the inner one says why the file was refused.
pub fn read_table(
    mut reader: impl Read,
    len: Option<u64>,
) -> io::Result<Result<Vec<u8>, TableError>> {
    let mut bytes = Vec::new();
    (&mut reader).take(HEAD as u64).read_to_end(&mut bytes)?;
    let (lengths, error) = match (bytes.get(header::FORMAT_AT), parse_head(&bytes)) {
        _ if !bytes.starts_with(MAGIC) => return Ok(Err(TableError::NotTable)),
        (Some(&PLAIN), Some((numbering, _))) => {
            (&mut reader).take((entries_at(&numbering) - HEAD) as u64).read_to_end(&mut bytes)?;
            (plain_len(&numbering, &bytes).map(|len| len..=len), TableError::Damaged)
        }
        (Some(&PACKED), Some(_)) => (Some(0..=MAX_PACKED as u64), TableError::Damaged),
        (Some(&(PLAIN | PACKED)) | None, _) => (None, TableError::Damaged),
        (Some(&other), _) => (None, TableError::Version(other)),
    };
    let Some(lengths) = lengths.filter(|it| len.is_none_or(|len| it.contains(&len))) else {
        return Ok(Err(error));
    };
    reader.take(lengths.end() + 1 - bytes.len() as u64).read_to_end(&mut bytes)?;
    Ok(if lengths.contains(&(bytes.len() as u64)) { Ok(bytes) } else { Err(error) })
}

impl Table {
    /// # Errors
    /// When the bytes are not a whole table.
    pub fn decode(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, TableError> {
        let bytes = bytes.into();
        if !bytes.starts_with(MAGIC) {
            return Err(TableError::NotTable);
        }
        match header::verify(&bytes).ok_or(TableError::Damaged)? {
            PLAIN => Self::parse(bytes).ok_or(TableError::Damaged),
            PACKED => Self::unpack(&bytes).ok_or(TableError::Damaged),
            other => Err(TableError::Version(other)),
        }
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let (head, packed) = bytes.split_at_checked(HEAD)?;
        Self::parse([head, &packing::unpack(packed)?].concat().into())
    }

    fn parse(bytes: Cow<'static, [u8]>) -> Option<Self> {
        let (numbering, four_percent) = parse_head(&bytes)?;
        let is_whole = plain_len(&numbering, &bytes)? == bytes.len() as u64;
        is_whole.then_some(Self { numbering, four_percent, bytes })
    }

    /// The chance of an afterstate. `None` if the table leaves it out.
    pub(super) fn chance(&self, board: &Board4) -> Option<f32> {
        self.entry(board).map(|(_, chance)| f32::from(chance.min(CERTAIN)) / f32::from(CERTAIN))
    }

    /// The number and the stored chance of an afterstate.
    pub fn entry(&self, board: &Board4) -> Option<(u64, u16)> {
        let number = self.numbering.number(board)?;
        // Where each group starts and the last one ends, and then the entries.
        let words = self.bytes[HEAD..].as_chunks().0;
        let (starts, entries) = words.split_at(groups(&self.numbering) + 1);
        let start = |group: usize| u32::from_le_bytes(starts[group]) as usize;
        let group = (number >> 16) as usize;
        let entries = &entries[start(group)..start(group + 1)];
        let lower_half = |&[low, high, ..]: &Word| u16::from_le_bytes([low, high]);
        let [.., low, high] =
            entries[entries.binary_search_by_key(&(number as u16), lower_half).ok()?];
        Some((number, u16::from_le_bytes([low, high])))
    }

    /// The file of a table that has only these of its entries.
    pub fn with_only(&self, entries: impl IntoIterator<Item = (u64, u16)>) -> Vec<u8> {
        let mut entries = Vec::from_iter(entries);
        entries.sort_unstable();
        packed(encode_table(&self.numbering, self.four_percent as u8, entries.into_iter()))
    }
}

type Word = [u8; 4];

/// A table of boards' numbers with their chances, in rising order of the numbers.
pub fn encode_table(
    numbering: &Numbering,
    four_percent: u8,
    entries: impl Iterator<Item = (u64, u16)>,
) -> Vec<u8> {
    let tiles = numbering.wall().tiles().exponents();
    let mut bytes = [&header::new(MAGIC, PLAIN), &[four_percent][..], &tiles].concat();
    let mut counts = vec![0_u32; groups(numbering)];
    bytes.resize(entries_at(numbering), 0);
    for (number, chance) in entries {
        counts[(number >> 16) as usize] += 1;
        bytes.extend([number as u16, chance].map(u16::to_le_bytes).as_flattened());
    }
    let mut end = 0;
    for (word, count) in bytes[HEAD + 4..].as_chunks_mut().0.iter_mut().zip(counts) {
        end += count;
        *word = end.to_le_bytes();
    }
    header::with_checksum(bytes)
}

/// A table that is too large to be unpacked stays as it is.
fn packed(plain: Vec<u8>) -> Vec<u8> {
    let (head, body) = plain.split_at(HEAD);
    if body.len() > packing::MAX_UNPACKED {
        return plain;
    }
    let mut bytes = [head, &packing::pack(body)].concat();
    bytes[header::FORMAT_AT] = PACKED;
    header::with_checksum(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: &str = "fedcba9871400200";

    fn file() -> Vec<u8> {
        let numbering = Numbering::try_from("fedcba9870400000".parse::<Board4>().unwrap()).unwrap();
        let number = numbering.number(&BOARD.parse().unwrap()).unwrap();
        encode_table(&numbering, 10, [(0, 7), (number, CERTAIN / 4)].into_iter())
    }

    #[test]
    fn a_table_has_the_boards_that_were_written_and_no_others() {
        for bytes in [file(), packed(file())] {
            let table = Table::decode(bytes).unwrap();
            let boards = [BOARD, "fedcba9871400100", "fedcba987140020z"];
            let chances = boards.map(|it| table.chance(&it.parse().unwrap()));
            assert_eq!(chances, [Some(0.25), None, None]);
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
    fn malformed_contents_with_a_valid_checksum_are_refused() {
        let with = |at: usize, byte: u8| [&file()[..at], &[byte], &file()[at + 1..]].concat();
        let error = |bytes| Table::decode(header::with_checksum(bytes)).err();
        assert_eq!(error(with(header::FORMAT_AT, 3)), Some(TableError::Version(3)));
        for (flaw, bytes) in [
            ("not packed as it says", with(header::FORMAT_AT, PACKED)),
            ("no wall", file()[..header::LEN + 1].to_vec()),
            ("no groups", file()[..HEAD].to_vec()),
            ("an entry short", file()[..file().len() - 4].to_vec()),
            ("a byte over", [file(), vec![0]].concat()),
            ("101% fours", with(header::LEN, 101)),
            ("no such tile", with(header::LEN + 1, 200)),
            ("equal tiles", with(header::LEN + 1, 14)),
            ("a group that ends before it starts", with(HEAD, 3)),
        ] {
            assert_eq!(error(bytes), Some(TableError::Damaged), "{flaw}");
        }
    }
}
