//! The kept reviews and the journal of format 2. These types never change, and their lists only grow.

use engine::{Board, Direction, Rules, Size, Tile};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use solver::{Ending, Grade, Reason};

use crate::coach::{
    Card, Comparison, Deck, Findings, Finished, Fraction, Graded, GradedMove, Journal, KeptReview,
    Moment, Puzzle, ReviewKey, ReviewNote, Risks,
};
use crate::library::{GameId, RuleSet};

/// The solver's findings may change with each release.
const RELEASE: &str = env!("CARGO_PKG_VERSION");

// Each of these is stored as its place in its list, as a direction and a grade are in their `ALL`.
const ENDINGS: [Ending; 4] = [Ending::Play, Ending::Luck, Ending::Both, Ending::OutOfReach];
const REASONS: [Reason; 6] = [
    Reason::SpawnCanEndGame,
    Reason::LeavesCorner,
    Reason::WallsInTile,
    Reason::NextMoveForced,
    Reason::MissesMerge,
    Reason::LeavesLessRoom,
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
    key: (u64, u64),
    moves: Vec<GradedForm>,
    accuracy: Option<u16>,
    /// The number, whether it was unlucky, and whether it was final.
    moments: Vec<(u64, bool, bool, PuzzleForm)>,
    first: Option<u64>,
    ending: Option<u8>,
}

#[derive(Serialize, Deserialize)]
struct GradedForm {
    best: u8,
    grade: u8,
    outlook: u16,
    /// The goal's exponent, and the risks of the best move and of the one that was played.
    risks: Option<(u8, u16, u16)>,
}

#[derive(Serialize, Deserialize)]
pub struct JournalFile {
    /// The streak, and when it is due.
    cards: Vec<(PuzzleForm, u8, i64)>,
    notes: Vec<NoteForm>,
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
            risks: it.risks.map(|it| (it.goal.exponent(), it.best.0, it.played.0)),
        };
        let moment = |it: &Moment| (it.number, it.is_unlucky, it.is_final, (&it.puzzle).into());
        Self {
            release: RELEASE.into(),
            key: (key.id.bits(), key.moves.bits()),
            moves: findings.moves.iter().map(graded).collect(),
            accuracy: findings.accuracy.map(|share| share.0),
            moments: findings.moments.iter().map(moment).collect(),
            first: findings.first,
            ending: findings.ending.and_then(|ending| place(&ENDINGS, ending)),
        }
    }
}

impl ReviewFile {
    pub fn check(self) -> Option<KeptReview> {
        let risks = |(goal, best, played)| {
            Some(Risks {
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
                risks: optional(form.risks, risks)?,
            })
        };
        let moment = |(number, is_unlucky, is_final, puzzle)| {
            Some(Moment { number, is_unlucky, is_final, puzzle: PuzzleForm::check(puzzle)? })
        };
        let findings = Findings {
            moves: self.moves.into_iter().map(graded).collect::<Option<_>>()?,
            accuracy: self.accuracy.map(Fraction),
            moments: self.moments.into_iter().map(moment).collect::<Option<_>>()?,
            first: self.first,
            ending: optional(self.ending, |place| item(&ENDINGS, place))?,
        };
        let key =
            ReviewKey { id: GameId::from_bits(self.key.0), moves: GameId::from_bits(self.key.1) };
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

impl JournalFile {
    pub fn check(self, lessons: Finished) -> Option<Journal> {
        let time = |millis| Timestamp::from_millisecond(millis).ok();
        let card = |(puzzle, streak, due)| {
            Some(Card { puzzle: PuzzleForm::check(puzzle)?, streak, due: time(due)? })
        };
        let note = |form: NoteForm| {
            let reason = |(place, count)| Some((item(&REASONS, place)?, count));
            Some(ReviewNote {
                id: GameId::from_bits(form.id),
                rules: form.rules.check()?.into(),
                played: time(form.played_ms)?,
                accuracy: form.accuracy.map(Fraction),
                reasons: form.reasons.into_iter().filter_map(reason).collect(),
            })
        };
        Some(Journal {
            lessons,
            deck: Deck(self.cards.into_iter().map(card).collect::<Option<_>>()?),
            notes: self.notes.into_iter().map(note).collect::<Option<_>>()?,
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
    fn check(self) -> Option<Puzzle> {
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
        Some(Puzzle { rules, board, moves: Comparison { moves: [a?, b?, c?, d?], goal } })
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
