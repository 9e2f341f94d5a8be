//! Converts the formats that are no longer written. No other code knows of them.

use std::collections::BTreeMap;

use engine::{Direction, Game};
use serde::Deserialize;
use solver::Level;

use super::FormatError;
use super::envelope::Payload;
use super::games::{GameForm, Marks, MetaForm, rewind};
use super::journal::{CardForm, JournalFile, NoteForm};
use super::records::RecordsFile;
use super::rules::RulesForm;
use crate::game::MoveList;
use crate::journal::Journal;
use crate::{Catalog, StoredGame, VersionVector};

/// How many times each move was undone. A move is its number, and the checksum of all up to it.
type Undone = BTreeMap<(u64, u32), u32>;

/// Format 1 has no marks, and format 2 does not say what was undone.
pub fn read_game(payload: &Payload) -> Result<StoredGame, FormatError> {
    let check = |file| GameForm::check(file, VersionVector::default());
    let (stored, mut undone) = match payload.version {
        1 => (payload.read(FirstGameForm::check)?, Undone::new()),
        2 => (payload.read(check)?, Undone::new()),
        _ => payload.read(|(file, undone)| Some((check(file)?, undone)))?,
    };
    // Each position that the game is known to have stood in counts as a writer, with one change
    // for each time. So every computer makes the same vector of the same file.
    let moves = MoveList::played(&stored.game).0;
    let times =
        undone.entry((moves.len() as u64, crc32fast::hash(moves.as_flattened()))).or_default();
    *times = times.saturating_add(1);
    let writers = undone.into_iter().map(|((number, sum), times)| (sum ^ number as u32, times));
    Ok(StoredGame { version: VersionVector(writers.collect()), ..stored })
}

pub fn read_catalog(payload: &Payload) -> Result<Catalog, FormatError> {
    let check = |summaries| RecordsFile { summaries, records: Vec::new() }.check();
    match payload.version {
        1 => payload
            .read(|all: Vec<_>| check(all.into_iter().map(|it| (it, Marks::default())).collect())),
        _ => payload.read(check),
    }
}

/// Format 2 has no lessons, and format 3 had levels only if there were any.
pub fn read_journal(payload: &Payload) -> Result<Journal, FormatError> {
    if payload.version < 3 {
        return payload.read(|file| convert_journal(file, 0, Levels::default()));
    }
    (payload.read(|(file, lessons, levels)| convert_journal(file, lessons, levels))).or_else(|_| {
        payload.read(|(file, lessons)| convert_journal(file, lessons, Levels::default()))
    })
}

/// Its rules, exponents, goal and grades. Grades are now worked out when a card is dealt.
type GradedPuzzle = (RulesForm, Vec<u8>, Option<u8>, [(u8, Option<u8>, Option<f64>, f32); 4]);
/// The cards, each with its streak and when it is due, and the notes.
type GradedJournal = (Vec<(GradedPuzzle, u8, i64)>, Vec<NoteForm>);
/// The level of each card and of each note that is not the coach's, by its index.
type Levels = [BTreeMap<usize, u8>; 2];

fn convert_journal((cards, notes): GradedJournal, lessons: u64, levels: Levels) -> Option<Journal> {
    let level = |list: usize, index| *levels[list].get(&index).unwrap_or(&(Level::Coach as u8));
    let cards = (0..).zip(cards).map(|(index, ((rules, exponents, ..), streak, due_ms))| {
        CardForm { rules, exponents, level: level(0, index), reason: None, streak, due_ms }
    });
    let notes = (0..).zip(notes).map(|(index, note)| (note, level(1, index)));
    JournalFile { cards: cards.collect(), notes: notes.collect(), lessons, endgames: 0 }.check()
}

#[derive(Deserialize)]
struct FirstGameForm {
    meta: MetaForm,
    /// An `r1.` line.
    replay: String,
    /// The moves that can be redone, next first, each as its index in [`Direction::ALL`].
    redo: Vec<u32>,
    undos_left: u8,
}

impl FirstGameForm {
    fn check(self) -> Option<StoredGame> {
        let mut game = Game::from_replay(&self.replay.parse().ok()?).ok()?;
        for &index in &self.redo {
            game.apply(*Direction::ALL.get(index as usize)?).moved().then_some(())?;
        }
        let game = rewind(game, self.redo.len(), self.undos_left)?;
        let meta = self.meta.check(Marks::default())?;
        Some(StoredGame { meta, game, version: VersionVector::default() })
    }
}
