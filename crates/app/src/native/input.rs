//! Text from a person's file or standard input, in UTF-8 or UTF-16.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use super::Failure;
use crate::Trouble;
use crate::storage::backend::files;
use crate::storage::encoding::{Encoding, decode};
use crate::text::Language;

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

    /// Lets `read` take as much as it needs.
    pub fn read_with<T>(
        &mut self,
        read: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> Result<T, Failure> {
        read(&mut self.reader)
            .map_err(|error| bad(&files::read_trouble(self.name.clone(), &error), self.text))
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
