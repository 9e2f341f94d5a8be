use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Backend, limited};
use crate::{Result, StoreError};

/// Files that last as long as the program. Clones share them, as tabs do.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    is_full: Rc<Cell<bool>>,
    /// The most bytes that all the files may have.
    capacity: Rc<Cell<Option<usize>>>,
}

impl Memory {
    /// While it is full, every write fails.
    pub fn set_full(&self, is_full: bool) {
        self.is_full.set(is_full);
    }

    /// From now on, its files may grow by only so many bytes.
    pub fn leave_room(&self, bytes: usize) {
        self.capacity.set(Some(self.used_besides("") + bytes));
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        self.files.borrow().clone()
    }

    fn used_besides(&self, name: &str) -> usize {
        self.files.borrow().iter().filter(|(other, _)| *other != name).map(|(_, it)| it.len()).sum()
    }
}

impl Backend for Memory {
    fn names(&self, folder: &str) -> Result<Vec<String>> {
        let inside = |name: &String| {
            let (parent, name) = name.rsplit_once('/').unwrap_or(("", name));
            (parent == folder).then(|| name.into())
        };
        Ok(self.files.borrow().keys().filter_map(inside).collect())
    }

    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>> {
        limited(limit, name, self.files.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let is_too_large = |capacity| self.used_besides(name) + bytes.len() > capacity;
        if self.is_full.get() {
            return Err(StoreError::Write { file: name.into(), cause: "no room".into() });
        } else if self.capacity.get().is_some_and(is_too_large) {
            return Err(StoreError::DiskFull { file: name.into() });
        }
        self.files.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<()> {
        self.files.borrow_mut().remove(name);
        Ok(())
    }

    fn save_for_player(&self, folder: &str, name: &str, bytes: &[u8]) -> Result<String> {
        let name = format!("{folder}/{}-{name}", self.names(folder)?.len());
        self.write(&name, bytes).map(|()| name)
    }
}
