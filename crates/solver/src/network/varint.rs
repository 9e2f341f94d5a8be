//! The variable-length integers of a weights file: one byte, or three for a larger number.

/// The byte that stands before a number too large for one.
const ESCAPE: i8 = i8::MIN;

pub struct VarintReader<'a>(pub &'a [u8]);

impl VarintReader<'_> {
    #[inline]
    pub fn read(&mut self) -> Option<i16> {
        match self.0.split_off_first()?.cast_signed() {
            ESCAPE => {
                let (wide, rest) = self.0.split_first_chunk()?;
                self.0 = rest;
                Some(i16::from_le_bytes(*wide))
            }
            narrow => Some(narrow.into()),
        }
    }

    /// A number that cannot be negative.
    #[inline]
    pub fn read_usize(&mut self) -> Option<usize> {
        self.read()?.try_into().ok()
    }
}

pub fn write_varint(bytes: &mut Vec<u8>, number: i16) {
    match i8::try_from(number) {
        Ok(narrow) if narrow != ESCAPE => bytes.push(narrow.cast_unsigned()),
        _ => bytes.extend([ESCAPE.cast_unsigned()].into_iter().chain(number.to_le_bytes())),
    }
}
