//! The journal. bincode has no field names, so these types never change, and the lists only grow.

use std::collections::BTreeMap;

use engine::{Board, Direction, Tile};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use solver::{Grade, Level, Reason};

use super::games::{RulesForm, optional};
use crate::journal::{Card, Comparison, Deck, Fraction, GradedMove, Journal, Puzzle, ReviewNote};
use crate::{GameId, RuleSet};

/// A reason is stored as its index here, as a direction, a grade and a level are in their `ALL`.
const REASONS: [Reason; 12] = [
    Reason::SpawnCanEndGame,
    Reason::LeavesCorner,
    Reason::WallsInTile,
    Reason::NextMoveForced,
    Reason::MissesMerge,
    Reason::LeavesLessRoom,
    Reason::MissesCorner,
    Reason::SpawnCanCostCorner,
    Reason::LeavesRowLoose,
    Reason::SplitsLargeTiles,
    Reason::BreaksChain,
    Reason::MissesPair,
];

fn item<T: Copy>(list: &[T], index: u8) -> Option<T> {
    list.get(usize::from(index)).copied()
}

#[derive(Serialize, Deserialize)]
pub struct JournalFile {
    /// The streak, and when it is due.
    cards: Vec<(PuzzleForm, u8, i64)>,
    notes: Vec<NoteForm>,
}

/// The level of each card and note that is not the coach's, by its index.
#[derive(Default, Serialize, Deserialize)]
pub struct JournalLevels {
    cards: BTreeMap<usize, u8>,
    notes: BTreeMap<usize, u8>,
}

#[derive(Serialize, Deserialize)]
struct NoteForm {
    id: u64,
    rules: RulesForm,
    played_ms: i64,
    accuracy: Option<u16>,
    reasons: Vec<(u8, u32)>,
}

#[derive(Serialize, Deserialize)]
struct PuzzleForm {
    rules: RulesForm,
    exponents: Vec<u8>,
    goal: Option<u8>,
    /// The direction, the grade, the chance and the strength.
    moves: [(u8, Option<u8>, Option<f64>, f32); 4],
}

impl From<&Journal> for JournalFile {
    fn from(Journal { deck, notes, .. }: &Journal) -> Self {
        let card = |card: &Card| ((&card.puzzle).into(), card.streak, card.due.as_millisecond());
        let note = |note: &ReviewNote| NoteForm {
            id: note.id.bits(),
            rules: note.rules.into(),
            played_ms: note.played.as_millisecond(),
            accuracy: note.accuracy.map(|share| share.0),
            reasons: (note.reasons.iter())
                .filter_map(|(&reason, &count)| {
                    Some((REASONS.iter().position(|&it| it == reason)? as u8, count))
                })
                .collect(),
        };
        Self { cards: deck.0.iter().map(card).collect(), notes: notes.iter().map(note).collect() }
    }
}

impl From<&Journal> for JournalLevels {
    fn from(Journal { deck, notes, .. }: &Journal) -> Self {
        fn by_index(levels: impl Iterator<Item = Level>) -> BTreeMap<usize, u8> {
            let others = levels.enumerate().filter(|&(_, level)| level != Level::Coach);
            others.map(|(index, level)| (index, level as u8)).collect()
        }
        Self {
            cards: by_index(deck.0.iter().map(|card| card.puzzle.moves.level)),
            notes: by_index(notes.iter().map(|note| note.level)),
        }
    }
}

impl JournalFile {
    pub fn check(self, lessons: u64, levels: JournalLevels) -> Option<Journal> {
        let time = |millis| Timestamp::from_millisecond(millis).ok();
        let level =
            |index: Option<&u8>| index.map_or(Some(Level::Coach), |&it| item(&Level::ALL, it));
        let card = |(index, (puzzle, streak, due))| {
            let level = level(levels.cards.get(&index))?;
            Some(Card { puzzle: PuzzleForm::check(puzzle, level)?, streak, due: time(due)? })
        };
        let note = |(index, form): (usize, NoteForm)| {
            let reason = |(index, count)| Some((item(&REASONS, index)?, count));
            Some(ReviewNote {
                id: GameId::from_bits(form.id),
                rules: form.rules.check()?.into(),
                played: time(form.played_ms)?,
                level: level(levels.notes.get(&index))?,
                accuracy: form.accuracy.map(Fraction),
                reasons: form.reasons.into_iter().filter_map(reason).collect(),
            })
        };
        Some(Journal {
            lessons,
            deck: Deck(self.cards.into_iter().enumerate().map(card).collect::<Option<_>>()?),
            notes: self.notes.into_iter().enumerate().map(note).collect::<Option<_>>()?,
        })
    }
}

impl From<&Puzzle> for PuzzleForm {
    fn from(Puzzle { rules, board, moves }: &Puzzle) -> Self {
        let form = |it: GradedMove| {
            (it.direction as u8, it.grade.map(|it| it as u8), it.chance, it.strength)
        };
        Self {
            rules: RuleSet::from(*rules).into(),
            exponents: board.exponents(),
            goal: moves.goal.map(Tile::exponent),
            moves: moves.moves.map(form),
        }
    }
}

impl PuzzleForm {
    fn check(self, level: Level) -> Option<Puzzle> {
        let [a, b, c, d] = self.moves.map(|(direction, grade, chance, strength)| {
            let grade = optional(grade, |index| item(&Grade::ALL, index))?;
            Some(GradedMove {
                direction: item(&Direction::ALL, direction)?,
                grade,
                chance,
                strength,
            })
        });
        let (rules, goal) =
            (self.rules.check()?, optional(self.goal, |it| Tile::from_exponent(it).ok())?);
        let board = Board::from_exponents(rules.size(), &self.exponents).ok()?;
        Some(Puzzle { rules, board, moves: Comparison { moves: [a?, b?, c?, d?], goal, level } })
    }
}
