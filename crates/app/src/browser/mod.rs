//! Carries out the app's storage jobs on a browser's keys and values, which hold the same bytes
//! under the same names as the files of a data folder.

mod games;
mod library;

use std::collections::HashMap;

use engine::Game;
use jiff::tz::TimeZone;

use crate::effect::Purpose;
use crate::format::FormatError;
use crate::stored::GameId;
use crate::text::Language;
use crate::{Opening, Platform, Setup, Trouble, format};

const LAST: &str = "last.2048";

/// What the store needs of a browser. An error is the browser's own words.
pub trait Browser {
    fn keys(&self) -> Result<Vec<String>, String>;
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, String>;
    fn set(&self, key: &str, bytes: &[u8]) -> Result<(), String>;
    fn remove(&self, key: &str) -> Result<(), String>;
    fn download(&self, name: &str, bytes: &[u8]) -> Result<(), String>;
    /// The game that this tab was playing before a reload.
    fn tab_game(&self) -> Option<GameId>;
    fn set_tab_game(&self, id: GameId);
}

#[derive(Debug)]
pub struct Store<B> {
    browser: B,
    /// Each game in play, as this tab last read or wrote it.
    seen: HashMap<GameId, games::Seen>,
}

impl<B: Browser> Store<B> {
    pub fn new(browser: B) -> Self {
        Self { browser, seen: HashMap::new() }
    }

    /// Resumes the last game if it has a move left, and otherwise starts one with `seed`.
    pub fn setup(&mut self, language: Language, zone: TimeZone, seed: u64, entropy: u64) -> Setup {
        let (settings, mistake) = self.settings();
        let (catalog, mut troubles) = self.refresh();
        let last = self.read(LAST, format::decode_last);
        let first_run = last == Err(Trouble::Missing);
        let newest = || catalog.last_played().map(|game| game.meta.id);
        let id = self.browser.tab_game().or(last.unwrap_or_else(|_| newest()));
        // The refresh has told of any game that cannot be read.
        let resumed = id.and_then(|id| self.open(id, Purpose::Resume).ok());
        troubles.extend(mistake.filter(|_| troubles.is_empty()));
        Setup {
            platform: Platform::Web,
            opening: match resumed {
                Some(stored) if !stored.game.is_over() => Opening::Resume(stored),
                _ => Opening::New(Game::new(seed)),
            },
            settings,
            catalog,
            troubles,
            first_run,
            system_language: language,
            zone,
            entropy,
        }
    }

    fn bytes(&self, key: &str) -> Result<Vec<u8>, Trouble> {
        let found = self.browser.get(key);
        found.map_err(|cause| Trouble::Read { file: key.into(), cause })?.ok_or(Trouble::Missing)
    }

    /// Sets a damaged value aside.
    fn read<T>(
        &self,
        key: &str,
        decode: fn(&[u8]) -> Result<T, FormatError>,
    ) -> Result<T, Trouble> {
        let bytes = self.bytes(key)?;
        decode(&bytes).map_err(|error| {
            let aside =
                format!("damaged/{:08x}-{}", crc32fast::hash(&bytes), key.replace('/', "-"));
            let move_aside = || self.write(&aside, &bytes).and_then(|()| self.remove(key));
            match error {
                FormatError::Damaged if move_aside().is_ok() => {
                    Trouble::SetAside { file: key.into(), moved_to: aside }
                }
                _ => error.in_file(key.into()),
            }
        })
    }

    fn write(&self, key: &str, bytes: &[u8]) -> Result<(), Trouble> {
        self.browser.set(key, bytes).map_err(|cause| Trouble::Write { file: key.into(), cause })
    }

    fn remove(&self, key: &str) -> Result<(), Trouble> {
        self.browser.remove(key).map_err(|cause| Trouble::Write { file: key.into(), cause })
    }
}

fn game_key(id: GameId) -> String {
    format!("games/{id}.2048")
}

fn game_id(key: &str) -> Option<GameId> {
    GameId::parse(key.strip_prefix("games/")?.strip_suffix(".2048")?)
}
