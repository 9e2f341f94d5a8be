//! Reads what the first frame needs, and no more.

use engine::{Game, Rules};
use store::{Backend, Bookmark, GameId, Store, StoreError, StoredGame};

use super::settings_file::{offer_settings, read_settings};
use crate::library::Recording;
use crate::play::Opening;
use crate::time::{Now, Zone};
use crate::{FirstScreen, Host, Setup};

/// Which game the player asked for on starting the program.
#[derive(Debug)]
pub enum Start {
    /// The one that was left last if it has a move, and otherwise a new one under its rules.
    Resume,
    Daily,
    New(Box<Game>),
}

impl Start {
    /// `errors` gets what kept a stored game from opening.
    fn opening(
        self,
        store: &mut Store<impl Backend>,
        bookmark: Bookmark,
        (zone, now): (Zone, Now),
        errors: &mut Vec<StoreError>,
    ) -> Opening {
        match (self, bookmark.unplayed) {
            (Self::New(game), _) => Opening::Chosen(game),
            (Self::Daily, _) => {
                let today = zone.date(now.wall);
                let begun = resume(store, store.catalog().0.daily(today), errors);
                begun
                    .map(Box::new)
                    .map_or(Opening::Daily(today, zone.offset(now.wall)), Opening::Resume)
            }
            (Self::Resume, Some(unplayed)) => Opening::Unplayed(Box::new(unplayed)),
            (Self::Resume, None) => match resume(store, bookmark.last, errors) {
                Some(stored) if stored.game.is_over() => {
                    store.release(stored.meta.id);
                    Opening::Offered(stored.game.rules())
                }
                Some(stored) => Opening::Resume(Box::new(stored)),
                None => Opening::Offered(Rules::default()),
            },
        }
    }
}

/// A program can start without the game.
fn resume(
    store: &mut Store<impl Backend>,
    id: Option<GameId>,
    errors: &mut Vec<StoreError>,
) -> Option<StoredGame> {
    store.resume(id?).map_err(|error| errors.extend(error.unless_missing())).ok()
}

/// What a program is started for.
#[derive(Debug)]
pub enum Launch {
    Play(Start),
    Watch(Recording),
}

pub fn setup(store: &mut Store<impl Backend>, launch: Launch, host: Host, now: Now) -> Setup {
    let (settings, settings_error) = read_settings(store);
    let mut errors = Vec::new();
    let first_screen = match launch {
        Launch::Watch(recording) => FirstScreen::Watch(recording),
        Launch::Play(start) => {
            errors = store.merge_copies(now.wall);
            let mut bookmark = store.bookmark(&mut errors);
            // With no flags a script gets a game that was played, or else a classic one.
            let has_screen = host.capabilities.screen;
            bookmark.unplayed.take_if(|_| !has_screen);
            if bookmark.is_first_run && has_screen {
                offer_settings(store);
            }
            let opening = match start.opening(store, bookmark, (host.zone, now), &mut errors) {
                Opening::Offered(_) if !has_screen => Opening::Offered(Rules::default()),
                opening => opening,
            };
            FirstScreen::Play(opening)
        }
    };
    let errors = settings_error.into_iter().chain(errors.into_iter().map(Into::into)).collect();
    // Whatever is wrong with the records is told after the refresh that follows the first frame.
    Setup { host, first_screen, settings, catalog: store.stored_catalog(), errors }
}
