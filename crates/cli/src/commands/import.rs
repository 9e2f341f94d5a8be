//! `game2048 import`: games from files, each stored once.

use app::library::{Imported, StoredGame};
use app::native::{Failure, FolderFlag, Found, clock, find_games};
use app::storage::Store;
use app::text::Language;

use crate::args::Import;
use crate::output::{Output, Stop, note};

/// A file that is refused keeps no other from being imported.
pub fn import(
    args: &Import,
    folder: &FolderFlag,
    out: &mut Output,
    text: Language,
) -> Result<(), Stop> {
    let (mut refused, mut printed) = (0, Ok(()));
    let games = args.games.iter().flat_map(|argument| {
        find_games(argument, folder, text).unwrap_or_else(|it| Box::new(std::iter::once(Err(it))))
    });
    for found in games {
        match found.and_then(|found| import_one(found, folder, text)) {
            Ok(imported) => printed = printed.and_then(|()| out.line(line(&imported, text))),
            Err(Failure::Input(cause)) if args.games.len() > 1 => {
                refused += 1;
                note(text.error(cause));
            }
            Err(failure) => return Err(failure.into()),
        }
    }
    if refused > 0 { Err(Failure::Input(text.not_all_imported(refused)).into()) } else { printed }
}

fn import_one(found: Found, folder: &FolderFlag, text: Language) -> Result<Imported, Failure> {
    let stored = match found {
        Found::InStore(game) => return Ok(Imported { game, is_new: false }),
        Found::InFile(stored) => *stored,
        Found::Moves(game) => StoredGame::imported(*game, clock()().wall),
    };
    Store::new(folder.folder()?).import(stored).map_err(|it| Failure::Other(text.trouble(&it)))
}

fn line(Imported { game: stored, is_new }: &Imported, text: Language) -> String {
    let StoredGame { meta, game } = &**stored;
    let what = text.import_line(meta.id, text.rules(game.rules()), game.score(), game.move_count());
    text.sentences(&[what, if *is_new { text.added() } else { text.stored_already() }.into()])
}
