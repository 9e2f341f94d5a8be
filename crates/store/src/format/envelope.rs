//! What every stored file has around its payload: a magic number, a version and a checksum.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Kind;
use crate::StoreError;

/// The most bytes of a stored file that are read.
pub const MAX_FILE_LEN: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatError {
    Damaged,
    /// Whole, and written by a later release.
    Newer,
}

impl FormatError {
    pub fn in_file(self, file: String) -> StoreError {
        match self {
            Self::Damaged => StoreError::Damaged { file },
            Self::Newer => StoreError::Newer { file },
        }
    }
}

/// Without the limit, a bad length would abort the process as it allocates.
fn config() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<MAX_FILE_LEN>()
}

pub fn seal(kind: Kind, payload: &impl Serialize) -> Vec<u8> {
    let (magic, version) = kind.magic_and_version();
    let mut bytes = [&magic[..], &version.to_le_bytes()].concat();
    bincode::serde::encode_into_std_write(payload, &mut bytes, config())
        .expect("plain structs always encode into a Vec");
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The payload of a whole file, in a format that this release reads.
pub struct Payload<'a> {
    pub version: u32,
    bytes: &'a [u8],
}

impl Payload<'_> {
    /// Reads it as a `Form`, which `check` makes a value of if it holds a valid one.
    pub fn read<Form: DeserializeOwned, T>(
        &self,
        check: impl FnOnce(Form) -> Option<T>,
    ) -> Result<T, FormatError> {
        let read = bincode::serde::decode_from_slice(self.bytes, config()).ok();
        let whole = read.filter(|(_, used)| *used == self.bytes.len());
        whole.and_then(|(form, _)| check(form)).ok_or(FormatError::Damaged)
    }
}

pub fn open(kind: Kind, bytes: &[u8]) -> Result<Payload<'_>, FormatError> {
    let (magic, latest) = kind.magic_and_version();
    let checked = || {
        let (body, checksum) = bytes.split_last_chunk()?;
        let (version, payload) = body.strip_prefix(magic)?.split_first_chunk()?;
        (crc32fast::hash(body) == u32::from_le_bytes(*checksum))
            .then_some((u32::from_le_bytes(*version), payload))
    };
    match checked() {
        Some((version, _)) if version > latest => Err(FormatError::Newer),
        Some((version @ 1.., bytes)) => Ok(Payload { version, bytes }),
        _ => Err(FormatError::Damaged),
    }
}
