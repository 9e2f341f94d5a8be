//! The header of weights and tables: a magic number, a CRC-32 of all that follows, and a format.

/// The offset of the format, which is the first byte that the checksum covers.
pub const FORMAT_AT: usize = 12;
pub const LEN: usize = FORMAT_AT + 1;
const CHECKSUM_AT: usize = 8;

/// A header with no checksum yet.
pub fn new(magic: &[u8; CHECKSUM_AT], format: u8) -> Vec<u8> {
    [magic.as_slice(), &[0; 4], &[format]].concat()
}

pub fn with_checksum(mut file: Vec<u8>) -> Vec<u8> {
    let checksum = crc32fast::hash(&file[FORMAT_AT..]);
    file[CHECKSUM_AT..FORMAT_AT].copy_from_slice(&checksum.to_le_bytes());
    file
}

/// The file's format. `None` if its checksum is missing or wrong.
pub fn verify(file: &[u8]) -> Option<u8> {
    let format = *file.get(FORMAT_AT)?;
    let checksum = crc32fast::hash(&file[FORMAT_AT..]).to_le_bytes();
    (file[CHECKSUM_AT..FORMAT_AT] == checksum).then_some(format)
}
