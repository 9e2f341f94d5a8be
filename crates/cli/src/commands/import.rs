//! `game2048 import`: exports and games from files, each game stored once.

use std::iter::once;

use app::library::{Imported, StoredGame};
use app::native::{Contents, Failure, FolderFlag, Found, clock, find};
use app::storage::backend::Folder;
use app::storage::{Archive, Store};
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
    let store = Store::new(folder.folder()?);
    let results = args.games.iter().flat_map(|argument| -> Box<dyn Iterator<Item = _>> {
        match find(argument, folder, text) {
            Ok(Contents::Games(games)) => {
                Box::new(games.map(|found| import_one(found?, &store, text)))
            }
            Ok(Contents::Export(_, archive)) => Box::new(once(merge(&archive, &store, text))),
            Err(failure) => Box::new(once(Err(failure))),
        }
    });
    for result in results {
        match result {
            Ok(line) => printed = printed.and_then(|()| out.line(line)),
            Err(Failure::Input(cause)) if args.games.len() > 1 => {
                refused += 1;
                note(text.error(cause));
            }
            Err(failure) => return Err(failure.into()),
        }
    }
    if refused > 0 { Err(Failure::Input(text.not_all_imported(refused)).into()) } else { printed }
}

fn import_one(found: Found, store: &Store<Folder>, text: Language) -> Result<String, Failure> {
    let stored = match found {
        Found::InStore(game) => return Ok(line(&Imported { game, is_new: false }, text)),
        Found::InFile(stored) => *stored,
        Found::Moves(game) => StoredGame::imported(*game, clock()().wall),
    };
    store.import(stored).map(|it| line(&it, text)).map_err(|it| Failure::Other(text.trouble(&it)))
}

fn merge(archive: &Archive, store: &Store<Folder>, text: Language) -> Result<String, Failure> {
    let failed = |it| Failure::Other(format!("{}\n{}", text.trouble(&it), text.nothing_imported()));
    store.merge(archive, &app::commands()).map(|it| text.merge_report(it)).map_err(failed)
}

fn line(Imported { game: stored, is_new }: &Imported, text: Language) -> String {
    let StoredGame { meta, game } = &**stored;
    let what = text.import_line(meta.id, text.rules(game.rules()), game.score(), game.move_count());
    text.sentences(&[what, if *is_new { text.added() } else { text.stored_already() }.into()])
}
