//! Named saves, screenshots and the other jobs that may be slow.

use std::io::Write as _;

use super::records::Upkeep;
use super::{Folder, files};
use crate::effect::{Done, LibraryJob};
use crate::screenshot::Picture;
use crate::stored::{GameId, SaveName, StoredGame};
use crate::{Trouble, format};

impl Folder {
    pub(super) fn run(&self, job: LibraryJob) -> Done {
        match job {
            LibraryJob::Refresh(then) => {
                let (catalog, troubles) = self.refresh(Upkeep::All);
                Done::Refreshed { catalog, troubles, then }
            }
            LibraryJob::SaveAs { game, name, replace } => {
                Done::Saved(self.save_as(&game, &name, replace).map(|()| name))
            }
            LibraryJob::DeleteSave(id) => Done::Deleted(self.delete_save(id)),
            LibraryJob::ChangeSetting(change) => Done::SettingChanged(self.change_setting(change)),
            LibraryJob::Screenshot { picture, automatic } => {
                Done::Screenshot { automatic, result: self.screenshot(&picture) }
            }
            LibraryJob::ExportReplay { id, replay } => Done::Exported(self.add_file(
                "replays",
                &id.to_string(),
                "txt",
                (replay + "\n").as_bytes(),
            )),
        }
    }

    fn save_as(&self, game: &StoredGame, name: &SaveName, replace: bool) -> Result<(), Trouble> {
        // Held throughout, so that two programs cannot both take one name.
        let _lock = self.lock_records()?;
        let (catalog, _) = self.reconcile(Upkeep::Records);
        let old = catalog.save_named(name).map(|old| old.meta.id);
        if old.is_some() && !replace {
            return Err(Trouble::NameTaken(name.clone()));
        }
        // The old one goes last, so that a crash leaves both rather than neither.
        files::replace(&self.game(game.meta.id), &format::encode_game(game))?;
        old.map_or(Ok(()), |old| self.remove_game(old))
    }

    fn delete_save(&self, id: GameId) -> Result<(), Trouble> {
        // Its bests go into the records before its file goes.
        let _lock = self.lock_records()?;
        self.reconcile(Upkeep::Records);
        self.remove_game(id)
    }

    fn remove_game(&self, id: GameId) -> Result<(), Trouble> {
        match std::fs::remove_file(self.game(id)) {
            Err(error) if !files::is_missing(&error) => {
                Err(files::write_trouble(&self.game(id), &error))
            }
            _ => Ok(()),
        }
    }

    fn screenshot(&self, picture: &Picture) -> Result<String, Trouble> {
        let stem = format!(
            "{}-{}",
            jiff::tz::TimeZone::system()
                .to_datetime(jiff::Timestamp::now())
                .strftime("%Y%m%d-%H%M%S"),
            picture.score
        );
        self.add_file("screenshots", &stem, "png", &picture.to_png())
    }

    /// Never overwrites a file. Returns where this one went.
    fn add_file(
        &self,
        folder: &str,
        stem: &str,
        extension: &str,
        bytes: &[u8],
    ) -> Result<String, Trouble> {
        let folder = self.join(folder);
        let created = files::create_unique(&folder, stem, extension);
        let (path, mut file) = created.map_err(|error| files::write_trouble(&folder, &error))?;
        if let Err(error) = file.write_all(bytes) {
            drop(file);
            let _ = std::fs::remove_file(&path);
            return Err(files::write_trouble(&path, &error));
        }
        Ok(files::name(&path))
    }
}
