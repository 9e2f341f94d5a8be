//! Finds the game that a person means by an argument.

use std::path::Path;

use engine::{Game, ParseReplayError, Replay};

use super::input::bad;
use super::{Failure, FolderFlag, Source};
use crate::Trouble;
use crate::library::{GameId, Origin, SaveName};
use crate::storage::backend::files;
use crate::storage::encoding::decode;
use crate::storage::{Store, format};
use crate::text::Language;

/// The first that fits of `-`, a replay, a stored game's id, a save's name and a file.
pub fn find_game(
    argument: &Path,
    folder: &FolderFlag,
    text: Language,
) -> Result<(Game, Origin), Failure> {
    if Source::is_standard_input(argument) {
        return from_file(argument, text);
    }
    let words = argument.to_string_lossy();
    // A damaged replay could still be a name, like the file `r1.txt`.
    let damaged = match words.parse::<Replay>() {
        Ok(replay) => return played(&replay, text).map_err(Failure::Input),
        Err(ParseReplayError::NotAReplay) => None,
        Err(error) => Some(text.replay_text_error(&error)),
    };
    if let Ok(store) = folder.folder().map(Store::new) {
        let read = |id| Some(store.read_game(id)).filter(|read| *read != Err(Trouble::Missing));
        let by_name = || Some(store.catalog().0.save_named(&SaveName::new(&words).ok()?)?.meta.id);
        if let Some(read) = GameId::parse(&words).and_then(read).or_else(|| read(by_name()?)) {
            let stored = read.map_err(|trouble| bad(&trouble, text))?;
            return Ok((stored.game, Origin::from(&stored.meta)));
        }
    }
    if argument.exists() {
        return from_file(argument, text);
    }
    Err(Failure::Input(damaged.unwrap_or_else(|| text.no_such_game(files::name(argument)))))
}

fn from_file(path: &Path, text: Language) -> Result<(Game, Origin), Failure> {
    let mut source = Source::open(path, text)?;
    let bytes = source.bytes(format::MAX_FILE_LEN)?;
    let trouble = |trouble: Trouble| bad(&trouble, text);
    if format::looks_like_game(&bytes) {
        let stored =
            format::decode_game(&bytes).map_err(|error| trouble(error.in_file(source.name)))?;
        let origin = Origin { assisted: stored.meta.assisted, ..Origin::from(&stored.game) };
        return Ok((stored.game, origin));
    }
    let replay = decode(&bytes, &source.name).map_err(trouble)?.parse();
    let replay = replay.map_err(|error| source.mistake(text.replay_text_error(&error)))?;
    played(&replay, text).map_err(|message| source.mistake(message))
}

fn played(replay: &Replay, text: Language) -> Result<(Game, Origin), String> {
    let game = Game::from_replay(replay).map_err(|error| text.replay_error(&error))?;
    let origin = Origin::from(&game);
    Ok((game, origin))
}
