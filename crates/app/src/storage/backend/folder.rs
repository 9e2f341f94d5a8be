use std::fs::{self, Metadata};
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, UNIX_EPOCH};

use super::{Backend, Lock, Outside, files};
use crate::Trouble;
use crate::library::Stamp;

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
    fn names(&self, folder: &str) -> Result<Vec<String>, Trouble> {
        match fs::read_dir(self.path(folder)) {
            Ok(listing) => Ok(listing
                .flatten()
                .map(|file| file.file_name().to_string_lossy().into())
                .collect()),
            Err(error) if files::is_missing(&error) => Ok(Vec::new()),
            Err(error) => Err(files::read_trouble(self.place(folder), &error)),
        }
    }

    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>, Trouble> {
        let path = self.path(name);
        // Opening a pipe would wait for its writer.
        if fs::metadata(&path).is_ok_and(|meta| !meta.is_file() && !meta.is_dir()) {
            return Err(files::read_trouble(self.place(name), &io::Error::other("not a file")));
        }
        files::read(&path, limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Trouble> {
        // Through any link, so that a file kept among the player's dotfiles stays there.
        let path = self.path(name);
        let target = path.read_link().map(|target| {
            path.canonicalize().unwrap_or_else(|_| path.with_file_name("").join(target))
        });
        files::replace(&target.unwrap_or(path), bytes)
    }

    fn remove(&self, name: &str) -> Result<(), Trouble> {
        let path = self.path(name);
        match fs::remove_file(&path) {
            Err(error) if !files::is_missing(&error) => Err(files::write_trouble(&path, &error)),
            _ => Ok(()),
        }
    }

    fn hand_over(&self, folder: &str, name: &str, bytes: &[u8]) -> Result<String, Trouble> {
        let (folder, (stem, extension)) =
            (self.path(folder), name.rsplit_once('.').unwrap_or((name, "")));
        let created = files::create_unique(&folder, stem, extension);
        let (path, mut file) = created.map_err(|error| files::write_trouble(&folder, &error))?;
        if let Err(error) = file.write_all(bytes) {
            drop(file);
            let _ = fs::remove_file(&path);
            return Err(files::write_trouble(&path, &error));
        }
        Ok(files::name(&path))
    }

    fn read_outside(&self, path: &Path) -> Result<(String, Outside), Trouble> {
        let path =
            if path.exists() { path.into() } else { as_a_shell_would(&path.to_string_lossy()) };
        // Reading a pipe or a device might never end.
        if !path.is_file() && !path.is_dir() {
            return Err(Trouble::Missing);
        }
        Ok((files::name(&path), files::read_outside(&path)?))
    }

    fn place(&self, name: &str) -> String {
        files::name(&self.path(name))
    }

    /// `None` for a file so new that a coarse clock could give its next version the same stamp.
    fn stamp(&self, name: &str) -> Option<Stamp> {
        let meta = fs::metadata(self.path(name)).ok()?;
        let modified = meta.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos() as u64;
        let is_settled = age(&meta).is_none_or(|age| age > Duration::from_secs(2));
        is_settled.then_some(Stamp { modified, len: meta.len() })
    }

    fn lock(&self, name: &str, patience: Duration) -> Result<Lock, Trouble> {
        let (path, start) = (self.path(name), Instant::now());
        loop {
            match files::lock(&path) {
                Err(Trouble::InUse) if start.elapsed() < patience => {
                    std::thread::sleep(Duration::from_millis(10));
                }
                result => return Ok(Box::new(result?)),
            }
        }
    }

    fn sweep(&self, folder: &str) {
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

/// A terminal quotes or escapes the path of a file that is dropped on it.
fn as_a_shell_would(path: &str) -> PathBuf {
    let path = path.trim().trim_matches(['"', '\'']).trim_start_matches("file://");
    let path = if cfg!(windows) { path.into() } else { path.replace('\\', "") };
    let in_home = path.strip_prefix("~/").zip(std::env::home_dir());
    in_home.map_or_else(|| PathBuf::from(&path), |(rest, home)| home.join(rest))
}

fn age(meta: &Metadata) -> Option<Duration> {
    meta.modified().ok()?.elapsed().ok()
}
