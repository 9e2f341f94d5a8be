//! The journal and the kept reviews. The journal's types never change, and the lists only grow. A
//! kept review is read only by the release that wrote it.

use std::collections::BTreeMap;

use engine::{Board, Direction, Rules, Size, Tile};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use solver::{Ending, Grade, Level, Reason};

use crate::coach::{
    Card, Chances, Comparison, Deck, Findings, Finished, Fraction, Graded, GradedMove, Journal,
    KeptReview, Moment, Puzzle, ReviewKey, ReviewNote,
};
use crate::library::{GameId, RuleSet};

/// The solver's findings may change with each release.
const RELEASE: &str = env!("CARGO_PKG_VERSION");

// Each of these is stored as its place in its list, as a direction, a grade and a level are in their `ALL`.
const ENDINGS: [Ending; 4] = [Ending::Play, Ending::Luck, Ending::Both, Ending::OutOfReach];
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

fn place<T: PartialEq>(list: &[T], item: T) -> Option<u8> {
    list.iter().position(|it| *it == item).map(|place| place as u8)
}

fn item<T: Copy>(list: &[T], place: u8) -> Option<T> {
    list.get(usize::from(place)).copied()
}

/// `None` if there is something, and it is not valid.
fn optional<Form, T>(form: Option<Form>, check: impl Fn(Form) -> Option<T>) -> Option<Option<T>> {
    form.map_or(Some(None), |form| check(form).map(Some))
}

#[derive(Serialize, Deserialize)]
pub struct ReviewFile {
    release: String,
    key: (u64, u64, u8),
    level: u8,
    moves: Vec<GradedForm>,
    accuracy: Option<u16>,
    moments: Vec<(u64, PuzzleForm)>,
    ending: Option<(u8, u64)>,
    habit: Option<u8>,
}

#[derive(Serialize, Deserialize)]
struct GradedForm {
    best: u8,
    grade: u8,
    outlook: u16,
    /// The goal's exponent, and the chances of the best move and of the one that was played.
    chances: Option<(u8, u16, u16)>,
}

#[derive(Serialize, Deserialize)]
pub struct JournalFile {
    /// The streak, and when it is due.
    cards: Vec<(PuzzleForm, u8, i64)>,
    notes: Vec<NoteForm>,
}

/// The levels in a journal, which format 3 has after the lessons if there are any.
#[derive(Default, Serialize, Deserialize)]
pub struct JournalLevels {
    /// The place of each card that is not the coach's, and its level.
    cards: BTreeMap<usize, u8>,
    /// The place of each note that has a level, and that level.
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

/// The width, the height, the percent of fours, and `chain`.
#[derive(Serialize, Deserialize)]
struct RulesForm(u8, u8, u32, bool);

impl From<&KeptReview> for ReviewFile {
    fn from(KeptReview { key, findings }: &KeptReview) -> Self {
        let graded = |it: &Graded| GradedForm {
            best: it.best as u8,
            grade: it.grade as u8,
            outlook: it.outlook.0,
            chances: it.chances.map(|it| (it.goal.exponent(), it.best.0, it.played.0)),
        };
        let moment = |it: &Moment| (it.number, (&it.puzzle).into());
        Self {
            release: RELEASE.into(),
            key: (key.id.bits(), key.moves.bits(), key.level as u8),
            level: findings.level as u8,
            moves: findings.moves.iter().map(graded).collect(),
            accuracy: findings.accuracy.map(|share| share.0),
            moments: findings.moments.iter().map(moment).collect(),
            ending: findings.ending.and_then(|(it, peak)| Some((place(&ENDINGS, it)?, peak))),
            habit: findings.habit.and_then(|habit| place(&REASONS, habit)),
        }
    }
}

impl ReviewFile {
    pub fn check(self) -> Option<KeptReview> {
        let level = item(&Level::ALL, self.level)?;
        let chances = |(goal, best, played)| {
            Some(Chances {
                goal: Tile::from_exponent(goal).ok()?,
                best: Fraction(best),
                played: Fraction(played),
            })
        };
        let graded = |form: GradedForm| {
            Some(Graded {
                best: item(&Direction::ALL, form.best)?,
                grade: item(&Grade::ALL, form.grade)?,
                outlook: Fraction(form.outlook),
                chances: optional(form.chances, chances)?,
            })
        };
        let moment =
            |(number, puzzle)| Some(Moment { number, puzzle: PuzzleForm::check(puzzle, level)? });
        let findings = Findings {
            level,
            moves: self.moves.into_iter().map(graded).collect::<Option<_>>()?,
            accuracy: self.accuracy.map(Fraction),
            moments: self.moments.into_iter().map(moment).collect::<Option<_>>()?,
            ending: optional(self.ending, |(place, peak)| Some((item(&ENDINGS, place)?, peak)))?,
            habit: optional(self.habit, |place| item(&REASONS, place))?,
        };
        let (id, moves) = (GameId::from_bits(self.key.0), GameId::from_bits(self.key.1));
        let key = ReviewKey { id, moves, level: item(&Level::ALL, self.key.2)? };
        (self.release == RELEASE).then_some(KeptReview { key, findings })
    }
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
                .filter_map(|(&reason, &count)| Some((place(&REASONS, reason)?, count)))
                .collect(),
        };
        Self { cards: deck.0.iter().map(card).collect(), notes: notes.iter().map(note).collect() }
    }
}

impl From<&Journal> for JournalLevels {
    fn from(Journal { deck, notes, .. }: &Journal) -> Self {
        fn placed(levels: impl Iterator<Item = Option<Level>>) -> BTreeMap<usize, u8> {
            levels.enumerate().filter_map(|(place, level)| Some((place, level? as u8))).collect()
        }
        let of_card = |card: &Card| Some(card.puzzle.moves.level).filter(|&it| it != Level::Coach);
        Self {
            cards: placed(deck.0.iter().map(of_card)),
            notes: placed(notes.iter().map(|note| note.level)),
        }
    }
}

impl JournalLevels {
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty() && self.notes.is_empty()
    }
}

impl JournalFile {
    pub fn check(self, lessons: Finished, levels: JournalLevels) -> Option<Journal> {
        let time = |millis| Timestamp::from_millisecond(millis).ok();
        let level = |place: Option<&u8>| optional(place, |&place| item(&Level::ALL, place));
        let card = |(place, (puzzle, streak, due))| {
            let level = level(levels.cards.get(&place))?.unwrap_or(Level::Coach);
            Some(Card { puzzle: PuzzleForm::check(puzzle, level)?, streak, due: time(due)? })
        };
        let note = |(place, form): (usize, NoteForm)| {
            let reason = |(place, count)| Some((item(&REASONS, place)?, count));
            Some(ReviewNote {
                id: GameId::from_bits(form.id),
                rules: form.rules.check()?.into(),
                played: time(form.played_ms)?,
                level: level(levels.notes.get(&place))?,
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
            let grade = optional(grade, |place| item(&Grade::ALL, place))?;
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

impl From<RuleSet> for RulesForm {
    fn from(RuleSet { size, four_percent, chain }: RuleSet) -> Self {
        Self(size.width() as u8, size.height() as u8, four_percent, chain)
    }
}

impl RulesForm {
    fn check(self) -> Option<Rules> {
        let size = Size::new(self.0.into(), self.1.into()).ok()?;
        Rules::default().with_size(size).with_chain(self.3).with_four_percent(self.2).ok()
    }
}
