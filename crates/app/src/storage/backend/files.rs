//! Reading, writing and locking single files, so that a crash at any point harms none.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Outside;
use crate::Trouble;
use crate::chars::printable;
use crate::storage::file_limit;

/// Files that were still being written begin with this.
pub const TEMPORARY: &str = ".tmp2048-";

/// A path as it is safe to show.
pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

pub fn read_trouble(file: String, error: &io::Error) -> Trouble {
    Trouble::Read { file, cause: error.to_string() }
}

pub fn write_trouble(path: &Path, error: &io::Error) -> Trouble {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Trouble::DiskFull { file: name(path) },
        _ => Trouble::Write { file: name(path), cause: error.to_string() },
    }
}

pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Trouble> {
    match File::open(path) {
        Ok(file) if file.metadata().is_ok_and(|meta| meta.len() > limit as u64) => {
            Err(Trouble::TooLarge { file: name(path), limit })
        }
        Ok(file) => read_all(file, name(path), limit),
        Err(error) if is_missing(&error) => Err(Trouble::Missing),
        Err(error) => Err(read_trouble(name(path), &error)),
    }
}

pub fn read_all(reader: impl Read, file: String, limit: usize) -> Result<Vec<u8>, Trouble> {
    let mut bytes = Vec::new();
    match reader.take(limit as u64 + 1).read_to_end(&mut bytes) {
        Ok(len) if len > limit => Err(Trouble::TooLarge { file, limit }),
        Ok(_) => Ok(bytes),
        Err(error) => Err(read_trouble(file, &error)),
    }
}

/// Reads a person's file, or lists their folder.
pub fn read_outside(path: &Path) -> Result<Outside, Trouble> {
    let failed = |error| read_trouble(name(path), &error);
    if path.is_dir() {
        // Deep enough for `games/` in a folder that unpacking has put inside another.
        return files_within(path, 3).map(Outside::Folder).map_err(failed);
    }
    read_brought(File::open(path).map_err(failed)?, name(path))
}

/// Reads a person's file, whose first bytes say whether it has the larger limit of an export.
pub fn read_brought(mut reader: impl Read, file: String) -> Result<Outside, Trouble> {
    let mut start = Vec::new();
    (&mut reader).take(4).read_to_end(&mut start).map_err(|it| read_trouble(file.clone(), &it))?;
    read_all(start.chain(reader), file, file_limit(&start)).map(Outside::File)
}

/// A folder that is more than `depth` levels down is listed as a file is.
fn files_within(folder: &Path, depth: usize) -> io::Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if depth > 1 && path.is_dir() {
            let inner = files_within(&path, depth - 1)?.into_iter();
            files.extend(inner.map(|(inner, path)| (format!("{name}/{inner}"), path)));
        } else {
            files.push((name, path));
        }
    }
    files.sort();
    Ok(files)
}

/// Writes a temporary file, syncs it, and renames it over `path`.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
    let write = || {
        let folder = make_parent(path)?;
        // Our own `open`, for ordinary permissions and an error without the temporary name.
        let create = |path: &Path| File::create_new(path);
        let mut file = tempfile::Builder::new().prefix(TEMPORARY).make_in(folder, create)?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        let temporary = file.into_temp_path();
        patiently(is_held_open, || fs::rename(&temporary, path))?;
        // This makes the rename last. Windows cannot open a folder, and has no need to.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };
    write().map_err(|error| write_trouble(path, &error))
}

/// On Windows a virus scanner or a second program keeps a file from being replaced while it reads.
fn is_held_open(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && (error.kind() == ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(SHARING_VIOLATION))
}

/// Tries for half a second, while the failure is of a kind that passes.
fn patiently(
    passes: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for millis in [5, 15, 30, 50, 100, 300] {
        match attempt() {
            Err(error) if passes(&error) => std::thread::sleep(Duration::from_millis(millis)),
            result => return result,
        }
    }
    attempt()
}

/// Creates `stem.extension`, or `stem-2.extension` and so on if that is taken.
pub fn create_unique(folder: &Path, stem: &str, extension: &str) -> io::Result<(PathBuf, File)> {
    fs::create_dir_all(folder)?;
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut number = 1_u64;
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            result => return Ok((path, result?)),
        }
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
}

/// Locks the file at `path` through the lock file beside it, for as long as what is returned is
/// open. Fails with `InUse`.
pub fn lock(path: &Path) -> Result<File, Trouble> {
    let file = open_lock_file(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Trouble::InUse),
        // On a file system without locks, saving unlocked is better than not saving.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

/// Lock files are never removed: a program that had just opened one would lock nothing.
fn open_lock_file(path: &Path) -> Result<File, Trouble> {
    let lock = path.with_extension("lock");
    let create = |_| File::options().write(true).create(true).truncate(false).open(&lock);
    let opened = make_parent(path).and_then(create);
    opened.or_else(|error| File::open(&lock).map_err(|_| write_trouble(path, &error)))
}

fn make_parent(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    Ok(folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_failure_that_passes_is_tried_again_and_not_for_good() {
        use ErrorKind::{PermissionDenied, StorageFull};
        for (kind, failures, expected) in [
            (PermissionDenied, 2, (true, 3)),
            (PermissionDenied, 99, (false, 7)),
            (StorageFull, 2, (false, 1)),
        ] {
            let mut tries = 0;
            let attempt = || {
                tries += 1;
                if tries > failures { Ok(()) } else { Err(kind.into()) }
            };
            let result = patiently(|error| error.kind() == PermissionDenied, attempt);
            assert_eq!((result.is_ok(), tries), expected);
        }
    }
}
