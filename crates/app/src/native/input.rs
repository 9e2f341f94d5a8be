//! Text from a person's file or standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use store::text::{decode, path_name};
use store::{StoreError, read_limited};

use super::Failure;
use crate::text::Language;

/// A file that a flag names, or standard input for `-`.
#[derive(derive_more::Debug)]
#[debug("InputFile({name:?})")]
pub struct InputFile {
    /// For messages.
    pub name: String,
    reader: Box<dyn Read + Send>,
    /// 0 if it is not known.
    size: u64,
    language: Language,
}

impl InputFile {
    pub fn is_standard_input(path: &Path) -> bool {
        path.as_os_str() == "-"
    }

    pub fn standard_input(language: Language) -> Self {
        let name = language.standard_input().into();
        Self { name, reader: Box::new(io::stdin()), size: 0, language }
    }

    pub fn open(path: &Path, language: Language) -> Result<Self, Failure> {
        if Self::is_standard_input(path) {
            return Ok(Self::standard_input(language));
        }
        let name = path_name(path);
        let file =
            File::open(path).map_err(|error| Failure::Input(language.cannot_read(&name, error)))?;
        let size = file.metadata().map_or(0, |it| it.len());
        Ok(Self { name, reader: Box::new(file), size, language })
    }

    /// Lets `read` take as much as it needs.
    pub fn read_with<T>(
        &mut self,
        read: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> Result<T, Failure> {
        read(&mut self.reader)
            .map_err(|error| Failure::Input(self.language.cannot_read(&self.name, error)))
    }

    pub fn text(&mut self, limit: usize) -> Result<String, Failure> {
        let bytes = read_limited(&mut self.reader, self.size, &self.name, limit);
        let decoded = bytes.and_then(|bytes| decode(&bytes, &self.name));
        decoded.map_err(|error| Failure::Input(self.language.store_error(&error)))
    }

    /// Each line as soon as it has arrived. `limit` is for one line.
    pub fn lines(self, limit: usize) -> impl Iterator<Item = Result<String, Failure>> {
        let Self { name, reader, language, .. } = self;
        let decoder = Some(encoding_rs::UTF_8.new_decoder());
        let mut decoded =
            BufReader::new(Utf8Reader { reader, decoder, pending: Default::default() });
        (1..).map_while(move |number| {
            let (mut line, file) = (String::new(), name.clone());
            let error = match (&mut decoded).take(limit as u64 + 1).read_line(&mut line) {
                Ok(0) => return None,
                Ok(length) if length > limit => StoreError::TooLarge { file, limit },
                Ok(_) if line.contains(['\0', '\u{fffd}']) => {
                    StoreError::NotText { file, line: number }
                }
                Ok(_) => return Some(Ok(line.trim_end_matches(['\r', '\n']).into())),
                Err(error) => StoreError::Read { file, cause: error.to_string() },
            };
            Some(Err(Failure::Input(language.store_error(&error))))
        })
    }

    /// The error for invalid contents, prefixed with the file's name.
    pub fn invalid(&self, message: impl std::fmt::Display) -> Failure {
        Failure::Input(self.language.fact(&self.name, message))
    }
}

/// encoding_rs_io does this too, but waits for three bytes, and a first line may have only two.
struct Utf8Reader {
    reader: Box<dyn Read + Send>,
    /// `None` after the end of the input.
    decoder: Option<encoding_rs::Decoder>,
    pending: io::Cursor<String>,
}

impl Read for Utf8Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let (Some(decoder), []) = (&mut self.decoder, self.pending.fill_buf()?) {
            let count = self.reader.read(buffer)?;
            let mut text =
                String::with_capacity(decoder.max_utf8_buffer_length(count).unwrap_or(0));
            let _ = decoder.decode_to_string(&buffer[..count], &mut text, count == 0);
            self.pending = io::Cursor::new(text);
            self.decoder.take_if(|_| count == 0);
        }
        self.pending.read(buffer)
    }
}
