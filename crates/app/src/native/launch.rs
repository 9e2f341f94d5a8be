//! Reads what the first frame needs, and no more.

use engine::{Game, Rules, fresh_seed};
use jiff::tz::TimeZone;

use super::Folder;
use super::game_store::GameStore;
use super::settings::system_language;
use crate::effect::Purpose;
use crate::stored::GameId;
use crate::time::{Now, daily_seed};
use crate::{Opening, Platform, Setup, Trouble};

/// What the player asked for on the command line.
#[derive(Debug)]
pub enum Start {
    /// The last game if it has a move left, and otherwise a classic one.
    Resume,
    Daily,
    New(Game),
    Watch(Game, Option<GameId>),
}

pub(super) fn setup(
    start: Start,
    platform: Platform,
    folder: &Folder,
    store: &mut GameStore,
    now: Now,
) -> Setup {
    let (settings, mistake) = folder.settings();
    let mut troubles = Vec::from_iter(mistake);
    let zone = TimeZone::system();
    // Whatever is wrong with the records is told after the refresh that follows the first frame.
    let catalog = folder.stored_catalog().unwrap_or_default();
    let last = if matches!(start, Start::Watch(..)) { Ok(None) } else { store.last() };
    let first_run = last == Err(Trouble::Missing);
    troubles.extend(last.clone().err().filter(|_| !first_run));

    let mut open = |id: Option<GameId>| match store.open(id?, Purpose::Resume) {
        Ok(stored) => Some(stored),
        Err(Trouble::Missing) => None,
        Err(trouble) => {
            troubles.push(trouble);
            None
        }
    };
    let opening = match start {
        Start::New(game) => Opening::New(game),
        Start::Watch(game, id) => Opening::Watch(game, id),
        Start::Daily => {
            let seed = daily_seed(now.wall, &zone);
            let begun = open(folder.catalog().0.daily(seed).map(|game| game.meta.id));
            begun.map_or_else(|| Opening::New(Game::new(seed)), Opening::Resume)
        }
        Start::Resume => {
            let id =
                last.unwrap_or_else(|_| folder.catalog().0.last_played().map(|game| game.meta.id));
            match open(id) {
                Some(stored) if !stored.game.is_over() => Opening::Resume(stored),
                finished => {
                    finished.into_iter().for_each(|stored| store.release(stored.meta.id));
                    Opening::New(Game::with_rules(Rules::default(), fresh_seed()))
                }
            }
        }
    };
    Setup {
        platform,
        opening,
        settings,
        catalog,
        troubles,
        first_run,
        system_language: system_language(),
        zone,
        entropy: fresh_seed(),
    }
}
