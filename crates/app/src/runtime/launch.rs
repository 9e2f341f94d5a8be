//! Reads what the first frame needs, and no more.

use engine::{Game, Rules};

use crate::library::Recording;
use crate::play::Opening;
use crate::protocol::Platform;
use crate::storage::{Backend, Bookmark, Store};
use crate::time::{Now, Zone};
use crate::ui::commands;
use crate::{FirstScreen, Host, Setup, Trouble};

/// Which game the player asked for on starting the program.
#[derive(Debug)]
pub enum Start {
    /// The one that was left last if it has a move, and otherwise a new one under its rules.
    Resume,
    Daily,
    New(Box<Game>),
}

impl Start {
    /// `troubles` gets what kept a stored game from opening.
    fn opening(
        self,
        store: &mut Store<impl Backend>,
        bookmark: Bookmark,
        (zone, now): (Zone, Now),
        troubles: &mut Vec<Trouble>,
    ) -> Opening {
        match (self, bookmark.unplayed) {
            (Self::New(game), _) => Opening::Chosen(game),
            (Self::Daily, _) => {
                let today = zone.date(now.wall);
                let begun = store.resume_if_any(store.catalog().0.daily(today), troubles);
                begun
                    .map(Box::new)
                    .map_or(Opening::Daily(today, zone.offset(now.wall)), Opening::Resume)
            }
            (Self::Resume, Some(unplayed)) => Opening::Unplayed(Box::new(unplayed)),
            (Self::Resume, None) => match store.resume_if_any(bookmark.last, troubles) {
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

/// What a program is started for.
#[derive(Debug)]
pub enum Launch {
    Play(Start),
    Watch(Recording),
}

pub fn setup(store: &mut Store<impl Backend>, launch: Launch, host: Host, now: Now) -> Setup {
    let (settings, mistake) = store.settings(&commands());
    let mut troubles = Vec::from_iter(mistake);
    let first_screen = match launch {
        Launch::Watch(recording) => FirstScreen::Watch(recording),
        Launch::Play(start) => {
            let mut bookmark = store.bookmark(&mut troubles);
            // With no flags a script gets a game that was played, or else a classic one.
            let has_screen = host.platform != Platform::Lines;
            bookmark.unplayed.take_if(|_| !has_screen);
            if bookmark.is_first_run && has_screen {
                store.offer_settings(&commands());
            }
            let opening = match start.opening(store, bookmark, (host.zone, now), &mut troubles) {
                Opening::Offered(_) if !has_screen => Opening::Offered(Rules::default()),
                opening => opening,
            };
            FirstScreen::Play(opening)
        }
    };
    // Whatever is wrong with the records is told after the refresh that follows the first frame.
    Setup { host, first_screen, settings, catalog: store.stored_catalog(), troubles }
}
