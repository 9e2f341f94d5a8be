//! Writing and locking single files, so that a crash at any point harms none.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use backon::{BlockingRetryable, ExponentialBuilder};

use crate::text::path_name;
use crate::{Result, StoreError};

/// Files that were still being written begin with this.
pub const TEMPORARY: &str = ".tmp2048-";

pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

pub fn write_error(path: &Path, error: &io::Error) -> StoreError {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            StoreError::DiskFull { file: path_name(path) }
        }
        _ => StoreError::Write { file: path_name(path), cause: error.to_string() },
    }
}

/// Writes a temporary file, syncs it, and renames it over `path`, or over what that links to.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    replace_files(&[(path.into(), bytes)])
}

/// As [`replace_file`] for each. A sync takes milliseconds, but the disk can do many as one.
pub fn replace_files(files: &[(PathBuf, &[u8])]) -> Result<()> {
    const THREADS: usize = 32;
    let replace_each = |files: &[(PathBuf, &[u8])]| -> Result<BTreeSet<_>> {
        let replace = |(path, bytes): &(PathBuf, &[u8])| {
            replace_unsynced(path, bytes).map_err(|error| write_error(path, &error))
        };
        files.iter().map(replace).collect()
    };
    let folders = std::thread::scope(|scope| {
        let mut shares = files.chunks(files.len().div_ceil(THREADS).max(1));
        let own = shares.next().unwrap_or_default();
        let threads: Vec<_> =
            shares.map(|share| scope.spawn(move || replace_each(share))).collect();
        let results = threads.into_iter().map(|thread| thread.join().expect("it does not panic"));
        [replace_each(own)].into_iter().chain(results).collect::<Result<Vec<_>, _>>()
    })?;
    BTreeSet::from_iter(folders.into_iter().flatten()).iter().for_each(|it| sync_folder(it));
    Ok(())
}

/// Returns the folder, which has yet to be synced.
fn replace_unsynced(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    // Through any link, so that a file kept among the player's dotfiles stays there.
    let path = &path.read_link().map_or_else(
        |_| path.into(),
        |target| path.canonicalize().unwrap_or_else(|_| path.with_file_name("").join(target)),
    );
    let folder = make_parent(path)?;
    // Our own `open`, for ordinary permissions and an error without the temporary name.
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new().prefix(TEMPORARY).make_in(folder, create)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    let temporary = file.into_temp_path();
    rename_when_free(&temporary, path).map(|()| folder.into())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let folder = make_parent(to)?;
    rename_when_free(from, to)?;
    [folder].into_iter().chain(from.parent()).for_each(sync_folder);
    Ok(())
}

/// This makes a rename last. Windows cannot open a folder, and has no need to.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// On Windows a virus scanner or a second program keeps a file from being replaced while it reads.
fn is_held_open(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && (error.kind() == ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(SHARING_VIOLATION))
}

/// Tries for about half a second.
fn rename_when_free(from: &Path, to: &Path) -> io::Result<()> {
    let waits =
        ExponentialBuilder::new().with_min_delay(Duration::from_millis(8)).with_max_times(6);
    (|| fs::rename(from, to)).retry(waits).when(is_held_open).call()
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
pub fn lock(path: &Path) -> Result<File> {
    let file = open_lock_file(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
        // On a file system without locks, saving unlocked is better than not saving.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

/// Lock files are never removed: a program that had just opened one would lock nothing.
fn open_lock_file(path: &Path) -> Result<File> {
    let lock = path.with_extension("lock");
    let create = |_| File::options().write(true).create(true).truncate(false).open(&lock);
    let opened = make_parent(path).and_then(create);
    opened.or_else(|error| File::open(&lock).map_err(|_| write_error(path, &error)))
}

fn make_parent(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    Ok(folder)
}
