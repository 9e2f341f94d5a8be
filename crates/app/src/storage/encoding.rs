//! A person's text file, in UTF-8 or UTF-16.

use crate::Trouble;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

impl Encoding {
    /// UTF-16 shows in its byte order mark, or in the zero half of its first character.
    pub fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..0x80, 0, ..] => Self::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] | [0, 1..0x80, ..] => Self::Utf16 { big_endian: true },
            _ => Self::Utf8,
        }
    }

    /// On a bad byte, gives the number of whole lines before it.
    pub fn decode(self, bytes: &[u8]) -> Result<String, usize> {
        let Self::Utf16 { big_endian } = self else {
            return String::from_utf8(bytes.into()).map_err(|error| {
                bytes[..error.utf8_error().valid_up_to()]
                    .iter()
                    .filter(|&&byte| byte == b'\n')
                    .count()
            });
        };
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let (pairs, odd) = bytes.as_chunks();
        let mut text = String::new();
        for c in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
            let c = c.map_err(|_| text.matches('\n').count())?;
            text.push(c);
        }
        if odd.is_empty() { Ok(text) } else { Err(text.matches('\n').count()) }
    }
}

pub fn decode(bytes: &[u8], file: &str) -> Result<String, Trouble> {
    let text = Encoding::of(bytes).decode(bytes);
    let text = text.map_err(|before| Trouble::NotText { file: file.into(), line: before + 1 })?;
    Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
}
