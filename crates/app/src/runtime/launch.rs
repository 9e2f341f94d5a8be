//! Reads what the first frame needs, and no more.

use engine::{Game, Rules};
use store::{Backend, Bookmark, GameId, Store, StoreError, StoredGame};

use super::settings_file::{create_settings_file, read_settings};
use crate::library::Recording;
use crate::play::Opening;
use crate::time::Now;
use crate::{FirstScreen, Host, Setup};

/// What the program was started for.
#[derive(Debug)]
pub enum Launch {
    /// The game that was left last if it has a move, and otherwise a new one under its rules.
    Resume,
    Daily,
    New(Box<Game>),
    Watch(Recording),
}

/// An error is only collected, since the program can start without the game.
fn resume(
    store: &mut Store<impl Backend>,
    id: Option<GameId>,
    errors: &mut Vec<StoreError>,
) -> Option<Box<StoredGame>> {
    store.resume(id?).map_err(|error| errors.extend(error.unless_missing())).ok().map(Box::new)
}

pub fn setup(store: &mut Store<impl Backend>, launch: Launch, host: Host, now: Now) -> Setup {
    let (settings, settings_error) = read_settings(store);
    let mut errors = Vec::new();
    // With no flags a script gets a game that was played, or else a classic one.
    let (has_screen, mut bookmark) = (host.capabilities.screen, Bookmark::default());
    if !matches!(launch, Launch::Watch(_)) {
        errors = store.merge_copies(now.wall);
        bookmark = store.bookmark(&mut errors);
    }
    if bookmark.is_first_run && has_screen {
        create_settings_file(store);
    }
    let first_screen = match (launch, bookmark.unplayed.filter(|_| has_screen)) {
        (Launch::Watch(recording), _) => FirstScreen::Watch(recording),
        (Launch::New(game), _) => FirstScreen::Play(Opening::Chosen(game)),
        (Launch::Daily, _) => {
            let (today, offset) = (host.zone.date(now.wall), host.zone.offset(now.wall));
            let begun = resume(store, store.catalog().0.daily(today), &mut errors);
            FirstScreen::Play(begun.map_or(Opening::Daily(today, offset), Opening::Resume))
        }
        (Launch::Resume, Some(unplayed)) => FirstScreen::Play(Opening::Unplayed(unplayed.into())),
        (Launch::Resume, None) => {
            FirstScreen::Play(match resume(store, bookmark.last, &mut errors) {
                Some(stored) if stored.is_over() => {
                    let rules = stored.game.rules();
                    store.release(stored.meta.id);
                    Opening::Offered(if has_screen { rules } else { Rules::default() })
                }
                Some(stored) => Opening::Resume(stored),
                None => Opening::Offered(Rules::default()),
            })
        }
    };
    let errors = settings_error.into_iter().chain(errors.into_iter().map(Into::into)).collect();
    // Any error in the records is reported after the refresh that follows the first frame.
    Setup { host, first_screen, settings, catalog: store.stored_catalog(), errors }
}
