//! `game2048 import`: exports and games from files, each game stored once.

use app::Trouble;
use app::library::{Imported, Novelty, StoredGame};
use app::native::{Contents, Failure, FolderFlag, Found, Lookup, clock};
use app::storage::backend::Folder;
use app::storage::{Importer, Store};
use app::text::Language;

use crate::args::Import;
use crate::output::{Output, Stop, note};

/// A file or a line that is refused keeps no other from being imported.
pub fn import(
    args: &Import,
    folder: &FolderFlag,
    out: &mut Output,
    text: Language,
) -> Result<(), Stop> {
    let (store, lookup) = (Store::new(folder.folder()?), Lookup::new(folder, text));
    let mut target = Target { store: &store, importer: None };
    let (mut refused, mut missing, mut printed) = (0, 0, Ok(()));
    let mut refuse = |failure: Failure| {
        refused += 1;
        note(failure.message(text));
    };
    for argument in &args.games {
        match lookup.find(argument) {
            Err(failure) if args.games.len() == 1 => return Err(failure.into()),
            Err(failure) => refuse(failure),
            Ok(Contents::Export(_, export)) => {
                let report = target.importer().and_then(|it| it.export(&export, &app::commands()));
                let report = report.map_err(|it| Failure::Other(text.import_failed(&it)))?;
                missing += report.missing;
                printed = printed.and_then(|()| out.line(text.import_report(report)));
            }
            Ok(Contents::Games(games, _)) => {
                for found in games.filter_map(|found| found.map_err(&mut refuse).ok()) {
                    let imported =
                        target.import(found).map_err(|it| Failure::Other(text.trouble(&it)))?;
                    printed = printed.and_then(|()| out.line(line(&imported, text)));
                }
            }
        }
    }
    match refused + missing {
        0 => printed,
        count => Err(Failure::Input(text.not_all_imported(count)).into()),
    }
}

/// The store, which is neither made nor locked until there is something to put in it.
struct Target<'a> {
    store: &'a Store<Folder>,
    importer: Option<Importer<'a, Folder>>,
}

impl<'a> Target<'a> {
    fn importer(&mut self) -> Result<&mut Importer<'a, Folder>, Trouble> {
        let importer = self.importer.take().map_or_else(|| self.store.importer(), Ok)?;
        Ok(self.importer.insert(importer))
    }

    fn import(&mut self, found: Found) -> Result<Imported, Trouble> {
        match found {
            Found::InStore(game) => Ok(Imported { game, novelty: Novelty::Known }),
            Found::InFile(stored) => self.importer()?.game(*stored),
            Found::Moves(game) => self.importer()?.moves(*game, clock()().wall),
        }
    }
}

fn line(Imported { game: stored, novelty }: &Imported, text: Language) -> String {
    let StoredGame { meta, game, .. } = &**stored;
    let what = text.import_line(meta.id, text.rules(game.rules()), game.score(), game.move_count());
    let outcome = match novelty {
        Novelty::Added => text.added(),
        Novelty::Updated => text.brought_up_to_date(),
        Novelty::Known => text.stored_already(),
    };
    text.sentences(&[what, outcome.into()])
}
