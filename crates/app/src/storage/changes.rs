//! Several files that are written together or not at all.

use std::collections::BTreeMap;

use super::format::MAX_FILE_LEN;
use super::{Backend, or_none};
use crate::Trouble;
use crate::lists::sort_by_key;

/// The new bytes of each file, by name.
#[derive(Debug, Default)]
pub struct Changes(BTreeMap<String, Vec<u8>>);

impl Changes {
    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Vec::as_slice)
    }

    pub fn put(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.insert(name.into(), bytes);
    }

    pub fn write_all_or_none(self, backend: &impl Backend) -> Result<(), Trouble> {
        let with_old =
            |(name, new): (String, _)| Ok((or_none(backend.read(&name, MAX_FILE_LEN))?, name, new));
        let mut order = self.0.into_iter().map(with_old).collect::<Result<Vec<_>, Trouble>>()?;
        order.retain(|(old, _, new)| old.as_ref() != Some(new));
        // New files first. If room runs out, removing them makes room to put back the rest.
        sort_by_key(&mut order, |(old, ..)| old.is_some());
        for (count, (_, name, new)) in order.iter().enumerate() {
            if let Err(trouble) = backend.write(name, new) {
                for (old, name, _) in &order[..count] {
                    let _ = old
                        .as_ref()
                        .map_or_else(|| backend.remove(name), |old| backend.write(name, old));
                }
                return Err(trouble);
            }
        }
        Ok(())
    }
}
