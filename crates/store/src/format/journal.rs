//! The journal. bincode has no field names, so these types change only with the format.

use engine::Board;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use solver::{Level, Reason};

use super::rules::RulesForm;
use crate::journal::{Card, Deck, Fraction, Journal, Puzzle, ReviewNote};
use crate::{GameId, RuleSet};

/// A level is stored as its index in [`Level::ALL`], and a reason as its number.
#[derive(Serialize, Deserialize)]
pub struct JournalFile {
    pub cards: Vec<CardForm>,
    /// Each with its level.
    pub notes: Vec<(NoteForm, u8)>,
    pub lessons: u64,
    pub endgames: u64,
}

#[derive(Serialize, Deserialize)]
pub struct CardForm {
    pub rules: RulesForm,
    pub exponents: Vec<u8>,
    pub level: u8,
    pub reason: Option<u8>,
    pub streak: u8,
    pub due_ms: i64,
}

#[derive(Serialize, Deserialize)]
pub struct NoteForm {
    id: u64,
    rules: RulesForm,
    played_ms: i64,
    accuracy: Option<u16>,
    reasons: Vec<(u8, u32)>,
}

impl From<&Journal> for JournalFile {
    fn from(journal: &Journal) -> Self {
        let card = |&Card { puzzle, streak, due }: &Card| CardForm {
            rules: RuleSet::from(puzzle.rules).into(),
            exponents: puzzle.board.exponents(),
            level: puzzle.level as u8,
            reason: puzzle.reason.map(|reason| reason as u8),
            streak,
            due_ms: due.as_millisecond(),
        };
        let note = |note: &ReviewNote| NoteForm {
            id: note.id.bits(),
            rules: note.rules.into(),
            played_ms: note.played.as_millisecond(),
            accuracy: note.accuracy.map(|share| share.0),
            reasons: note.reasons.iter().map(|(&reason, &count)| (reason as u8, count)).collect(),
        };
        Self {
            cards: journal.deck.0.iter().map(card).collect(),
            notes: journal.notes.iter().map(|it| (note(it), it.level as u8)).collect(),
            lessons: journal.lessons,
            endgames: journal.endgames,
        }
    }
}

impl JournalFile {
    pub fn check(self) -> Option<Journal> {
        let time = |millis| Timestamp::from_millisecond(millis).ok();
        let level = |index: u8| Level::ALL.get(usize::from(index)).copied();
        let card = |form: CardForm| {
            let (rules, reason) = (form.rules.check()?, form.reason.and_then(Reason::from_number));
            let board = Board::from_exponents(rules.size(), &form.exponents).ok()?;
            let puzzle = Puzzle { rules, board, level: level(form.level)?, reason };
            let card = Card { puzzle, streak: form.streak, due: time(form.due_ms)? };
            (!board.is_stuck()).then_some(card)
        };
        let note = |(form, index): (NoteForm, u8)| {
            let reason = |(number, count)| Some((Reason::from_number(number)?, count));
            Some(ReviewNote {
                id: GameId::from_bits(form.id),
                rules: form.rules.check()?.into(),
                played: time(form.played_ms)?,
                level: level(index)?,
                accuracy: form.accuracy.map(Fraction),
                reasons: form.reasons.into_iter().filter_map(reason).collect(),
            })
        };
        Some(Journal {
            deck: Deck(self.cards.into_iter().map(card).collect::<Option<_>>()?),
            notes: self.notes.into_iter().map(note).collect::<Option<_>>()?,
            lessons: self.lessons,
            endgames: self.endgames,
        })
    }
}
