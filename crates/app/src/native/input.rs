//! Text from a person's file or standard input, in UTF-8 or UTF-16.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use super::{Failure, files};
use crate::Trouble;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

impl Encoding {
    /// UTF-16 shows in its byte order mark, or in the zero half of its first character.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..0x80, 0, ..] => Self::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] | [0, 1..0x80, ..] => Self::Utf16 { big_endian: true },
            _ => Self::Utf8,
        }
    }

    /// On a bad byte, gives the number of whole lines before it.
    fn decode(self, bytes: &[u8]) -> Result<String, usize> {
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

pub(super) fn decode(bytes: &[u8], file: &str) -> Result<String, Trouble> {
    let text = Encoding::of(bytes).decode(bytes);
    let text = text.map_err(|before| Trouble::NotText { file: file.into(), line: before + 1 })?;
    Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
}

/// A file that a flag names, or standard input for `-`.
pub struct Source {
    /// For messages.
    pub name: String,
    reader: Box<dyn Read + Send>,
    text: Language,
}

impl Source {
    pub fn is_standard_input(path: &Path) -> bool {
        path.as_os_str() == "-"
    }

    pub fn standard_input(text: Language) -> Self {
        Self { name: text.standard_input().into(), reader: Box::new(io::stdin()), text }
    }

    pub fn open(path: &Path, text: Language) -> Result<Self, Failure> {
        if Self::is_standard_input(path) {
            return Ok(Self::standard_input(text));
        }
        match File::open(path) {
            Ok(file) => Ok(Self { name: files::name(path), reader: Box::new(file), text }),
            Err(error) => Err(bad(&files::read_trouble(files::name(path), &error), text)),
        }
    }

    pub fn bytes(&mut self, limit: usize) -> Result<Vec<u8>, Failure> {
        files::read_all(&mut self.reader, self.name.clone(), limit)
            .map_err(|it| bad(&it, self.text))
    }

    pub fn text(&mut self, limit: usize) -> Result<String, Failure> {
        decode(&self.bytes(limit)?, &self.name).map_err(|trouble| bad(&trouble, self.text))
    }

    /// Each line as soon as it has arrived. `limit` is for one line.
    pub fn lines(self, limit: usize) -> Lines {
        let Self { name, reader, text } = self;
        Lines { name, reader: BufReader::new(reader), text, limit, encoding: None, number: 0 }
    }

    /// A mistake in what was read.
    pub fn mistake(&self, message: impl std::fmt::Display) -> Failure {
        Failure::Input(self.text.fact(&self.name, message))
    }
}

impl std::fmt::Debug for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Source").field(&self.name).finish()
    }
}

pub(super) fn bad(trouble: &Trouble, text: Language) -> Failure {
    Failure::Input(text.trouble(trouble))
}

pub struct Lines {
    reader: BufReader<Box<dyn Read + Send>>,
    name: String,
    text: Language,
    limit: usize,
    encoding: Option<Encoding>,
    number: usize,
}

impl Lines {
    fn read_line(&mut self, line: &mut Vec<u8>) -> io::Result<Encoding> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => *self.encoding.insert(Encoding::of(self.reader.fill_buf()?)),
        };
        let mut reader = (&mut self.reader).take(self.limit as u64 + 1);
        let Encoding::Utf16 { big_endian } = encoding else {
            return reader.read_until(b'\n', line).map(|_| encoding);
        };
        let newline = if big_endian { [0, b'\n'] } else { [b'\n', 0] };
        while (&mut reader).take(2).read_to_end(line)? == 2 && !line.ends_with(&newline) {}
        Ok(encoding)
    }
}

impl Iterator for Lines {
    type Item = Result<String, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut bytes, file) = (Vec::new(), self.name.clone());
        self.number += 1;
        let line = match self.read_line(&mut bytes) {
            Err(error) => Err(files::read_trouble(file, &error)),
            Ok(_) if bytes.is_empty() => return None,
            Ok(_) if bytes.len() > self.limit => Err(Trouble::TooLarge { file, limit: self.limit }),
            Ok(encoding) => {
                encoding.decode(&bytes).map_err(|_| Trouble::NotText { file, line: self.number })
            }
        };
        let trimmed = |line: String| {
            line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).into()
        };
        Some(line.map(trimmed).map_err(|trouble| bad(&trouble, self.text)))
    }
}

impl std::fmt::Debug for Lines {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Lines").field(&self.name).finish()
    }
}
