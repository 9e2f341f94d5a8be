use std::fs::{self, Metadata};
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, UNIX_EPOCH};

use backon::BlockingRetryable;

use super::{Backend, FileStamp, Lock, files};
use crate::text::path_name;
use crate::{Result, StoreError, read_limited};

/// The data folder. Nothing is created until it is written.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn at(path: impl AsRef<Path>) -> Self {
        // Absolute, so that the player can find what a message names.
        Self(std::path::absolute(&path).unwrap_or_else(|_| path.as_ref().into()))
    }

    /// The platform's usual folder, if there is a home to put it in.
    pub fn usual() -> Option<Self> {
        Some(Self(directories::BaseDirs::new()?.data_dir().join("game2048")))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.0.clone(), |path, part| path.join(part))
    }
}

impl Backend for Folder {
    fn names(&self, folder: &str) -> Result<Vec<String>> {
        let name = |file: fs::DirEntry| file.file_name().to_string_lossy().into();
        match fs::read_dir(self.path(folder)) {
            Ok(listing) => Ok(listing.flatten().map(name).collect()),
            Err(error) if files::is_missing(&error) => Ok(Vec::new()),
            Err(error) => Err(StoreError::read(self.display_path(folder), error)),
        }
    }

    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>> {
        let path = self.path(name);
        let opened = fs::metadata(&path).and_then(|meta| match meta.is_file() || meta.is_dir() {
            true => Ok((fs::File::open(&path)?, meta.len())),
            // Opening a pipe would wait for its writer.
            false => Err(io::Error::other("not a file")),
        });
        match opened {
            Ok((file, size)) => read_limited(file, size, &path_name(&path), limit),
            Err(error) if files::is_missing(&error) => Err(StoreError::Missing),
            Err(error) => Err(StoreError::read(path_name(&path), error)),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        files::replace_file(&self.path(name), bytes)
    }

    fn write_many(&self, files: &[(String, Vec<u8>)]) -> Result<()> {
        let files = files.iter().map(|(name, bytes)| (self.path(name), &bytes[..]));
        files::replace_files(&Vec::from_iter(files))
    }

    fn rename(&self, from: &str, to: &str) -> Result<()> {
        let to = self.path(to);
        files::rename(&self.path(from), &to).map_err(|error| files::write_error(&to, &error))
    }

    fn remove(&self, name: &str) -> Result<()> {
        let path = self.path(name);
        match fs::remove_file(&path) {
            Err(error) if !files::is_missing(&error) => Err(files::write_error(&path, &error)),
            _ => Ok(()),
        }
    }

    fn save_for_player(&self, folder: &str, name: &str, bytes: &[u8]) -> Result<String> {
        let (folder, (stem, extension)) =
            (self.path(folder), name.rsplit_once('.').unwrap_or((name, "")));
        let created = files::create_unique(&folder, stem, extension);
        let (path, mut file) = created.map_err(|error| files::write_error(&folder, &error))?;
        if let Err(error) = file.write_all(bytes) {
            drop(file);
            let _ = fs::remove_file(&path);
            return Err(files::write_error(&path, &error));
        }
        Ok(path_name(&path))
    }

    fn display_path(&self, name: &str) -> String {
        path_name(&self.path(name))
    }

    /// `None` for a file so new that a coarse clock could give its next version the same stamp.
    fn stamp(&self, name: &str) -> Option<FileStamp> {
        let meta = fs::metadata(self.path(name)).ok()?;
        let modified = meta.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos() as u64;
        let is_settled = age(&meta).is_none_or(|age| age > Duration::from_secs(2));
        is_settled.then_some(FileStamp { modified, len: meta.len() })
    }

    fn lock(&self, name: &str, timeout: Duration) -> Result<Lock> {
        let (path, start) = (self.path(name), Instant::now());
        let waits = std::iter::repeat(Duration::from_millis(10));
        let may_wait = |error: &_| *error == StoreError::InUse && start.elapsed() < timeout;
        Ok(Box::new((|| files::lock(&path)).retry(waits).when(may_wait).call()?))
    }

    fn remove_stale_temporaries(&self, folder: &str) {
        // The root may be a folder that other programs use too. Below it, any such file is ours.
        let prefix = if folder.is_empty() { files::TEMPORARY } else { ".tmp" };
        for file in fs::read_dir(self.path(folder)).into_iter().flatten().flatten() {
            let is_stale =
                || file.metadata().is_ok_and(|meta| age(&meta) > Some(Duration::from_secs(3600)));
            if file.file_name().to_string_lossy().starts_with(prefix) && is_stale() {
                let _ = fs::remove_file(file.path());
            }
        }
    }
}

fn age(meta: &Metadata) -> Option<Duration> {
    meta.modified().ok()?.elapsed().ok()
}
