//! Finds the game that a person means by an argument.

use std::path::Path;

use engine::{Game, ParseReplayError, Replay};

use super::input::{bad, decode};
use super::{Failure, FolderFlag, Source, files};
use crate::stored::{GameId, SaveName};
use crate::text::Language;
use crate::{Trouble, format};

/// The first that fits of `-`, a replay, a stored game's id, a save's name and a file. A stored
/// game comes with its id.
pub fn find_game(
    argument: &Path,
    folder: &FolderFlag,
    text: Language,
) -> Result<(Game, Option<GameId>), Failure> {
    if Source::is_standard_input(argument) {
        return Ok((from_file(argument, text)?, None));
    }
    let words = argument.to_string_lossy();
    // A damaged replay could still be a name, like the file `r1.txt`.
    let damaged = match words.parse::<Replay>() {
        Ok(replay) => return Ok((played(&replay, text).map_err(Failure::Input)?, None)),
        Err(ParseReplayError::NotAReplay) => None,
        Err(error) => Some(text.replay_text_error(&error)),
    };
    if let Ok(folder) = folder.folder() {
        let by_id = GameId::parse(&words).filter(|&id| folder.game(id).exists());
        let by_name = || Some(folder.catalog().0.save_named(&SaveName::new(&words).ok()?)?.meta.id);
        if let Some(id) = by_id.or_else(by_name) {
            return Ok((
                folder.read_game(id).map_err(|trouble| bad(&trouble, text))?.game,
                Some(id),
            ));
        }
    }
    if argument.exists() {
        return Ok((from_file(argument, text)?, None));
    }
    Err(Failure::Input(damaged.unwrap_or_else(|| text.no_such_game(files::name(argument)))))
}

fn from_file(path: &Path, text: Language) -> Result<Game, Failure> {
    let mut source = Source::open(path, text)?;
    let bytes = source.bytes(format::MAX_FILE_LEN)?;
    let trouble = |trouble: Trouble| bad(&trouble, text);
    if format::looks_like_game(&bytes) {
        let stored =
            format::decode_game(&bytes).map_err(|error| trouble(error.in_file(source.name)))?;
        return Ok(stored.game);
    }
    let replay = decode(&bytes, &source.name).map_err(trouble)?.parse();
    let replay = replay.map_err(|error| source.mistake(text.replay_text_error(&error)))?;
    played(&replay, text).map_err(|message| source.mistake(message))
}

fn played(replay: &Replay, text: Language) -> Result<Game, String> {
    Game::from_replay(replay).map_err(|error| text.replay_error(&error))
}
