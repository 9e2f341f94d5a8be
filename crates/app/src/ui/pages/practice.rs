use engine::{Board, Direction};

use super::{FOLLOW_KEY, Face, Page};
use crate::coach::{Answer, JournalEntry, Puzzle, Question, Verdict};
use crate::prefs::Key;
use crate::protocol::{Lesson, LessonBoard, LessonView, PageContent};
use crate::ui::Context;
use crate::ui::action::{Action, Control};

/// Goes on to the next position, or tries the same one again.
const NEXT_KEY: Key = Key::Char('n');

/// One position at a time, in which the player is to find the best move.
#[derive(Debug)]
pub struct PracticePage {
    /// `None` while the journal is read, or a position is generated.
    task: Option<Task>,
    /// For generating and turning the next position.
    seed: u64,
    /// The boards that were skipped in this sitting.
    skipped: Vec<Board>,
    to_note: Option<JournalEntry>,
}

#[derive(Debug)]
struct Task {
    /// As it is shown.
    puzzle: Puzzle,
    source: Source,
    answer: Option<Verdict>,
    steps: usize,
}

#[derive(Clone, Copy, Debug)]
enum Source {
    /// The move of that number, in the review under this page.
    Moment(u64),
    /// The card, as the deck has it.
    Deck(Puzzle),
    Generated,
}

impl PracticePage {
    pub fn new(cx: Context<'_>) -> Self {
        let seed = cx.now.wall.as_millisecond() as u64;
        let mut page = Self { task: None, seed, skipped: Vec::new(), to_note: None };
        page.coach_changed(cx);
        page
    }

    /// One key moment. Its answer has just been shown, so the deck takes no note of it.
    pub fn again(puzzle: Puzzle, number: u64) -> Self {
        let task = Task { puzzle, source: Source::Moment(number), answer: None, steps: 0 };
        Self { task: Some(task), seed: 0, skipped: Vec::new(), to_note: None }
    }

    fn answer(&mut self, direction: Direction, cx: Context<'_>) {
        let Some(task) = self.task.as_mut().filter(|task| task.answer.is_none()) else { return };
        task.answer = task.puzzle.judge(direction);
        let (Some(verdict), Some(card)) = (task.answer, task.card()) else { return };
        let (puzzle, is_right) = (Box::new(card), !verdict.is_error());
        self.to_note = Some(JournalEntry::Answered { puzzle, is_right, at: cx.now.wall });
    }

    fn next(&mut self, cx: Context<'_>) {
        match self.task.take() {
            Some(task @ Task { source: Source::Moment(_), .. }) => {
                self.task = Some(Task { answer: None, steps: 0, ..task });
            }
            task => {
                self.skipped.extend(
                    task.filter(|it| it.answer.is_none()).and_then(|it| Some(it.card()?.board)),
                );
                self.seed = self.seed.wrapping_add(1);
                self.coach_changed(cx);
            }
        }
    }
}

impl Task {
    /// What an answer is noted for.
    fn card(&self) -> Option<Puzzle> {
        match self.source {
            Source::Moment(_) => None,
            Source::Deck(card) => Some(card),
            Source::Generated => Some(self.puzzle),
        }
    }

    fn view(&self, cx: Context<'_>) -> LessonView {
        let text = cx.text;
        let Some(verdict) = self.answer else {
            let words = match self.source {
                Source::Moment(number) => text.from_this_game(number),
                Source::Deck(_) => text.from_your_deck().into(),
                Source::Generated => text.from_a_made_game().into(),
            };
            let boards = vec![LessonBoard::plain(self.puzzle.board, String::new())];
            return LessonView {
                title: text.find_the_best_move().into(),
                grade: None,
                boards,
                words,
                key: None,
            };
        };
        let cards = cx.journal.iter().flat_map(|journal| &journal.deck.0);
        let mut same =
            cards.filter(|it| self.card().is_some_and(|card| card.board == it.puzzle.board));
        let (title, outcome) = match verdict.is_error() {
            true => (
                text.fact(text.direction(verdict.played), text.grade(verdict.grade)),
                self.card().map(|_| text.comes_back_soon()),
            ),
            false => (
                text.right_answer().into(),
                same.any(|it| it.is_learned()).then_some(text.now_learned()),
            ),
        };
        let sentences = [text.verdict(&verdict)].into_iter().chain(outcome.map(Into::into));
        let words = text.sentences(&sentences.collect::<Vec<_>>());
        Lesson { verdict, sequel: None, foreseen: cx.coach.foresight(&verdict), steps: self.steps }
            .view(title, words, text)
    }
}

impl Page for PracticePage {
    fn face<'a>(&'a self, cx: Context<'a>) -> Face<'a> {
        let text = cx.text;
        let content = match &self.task {
            Some(task) => PageContent::Practice(task.view(cx)),
            None => {
                PageContent::Progress { words: text.looking_for_a_position().into(), share: 0.0 }
            }
        };
        if let Some(Task { source: Source::Moment(_), .. }) = self.task {
            return Face::new(text.try_again(), content);
        }
        let deck = cx.journal.map(|journal| &journal.deck);
        let note =
            deck.map(|deck| text.practice_count(deck.due(cx.now.wall).count(), deck.learned()));
        Face { note, ..Face::new(text.practice(), content) }
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let (text, Some(task)) = (cx.text, &self.task) else { return vec![cx.close()] };
        let is_moment = matches!(task.source, Source::Moment(_));
        if task.answer.is_some() {
            let next = if is_moment { text.try_again() } else { text.next_position() };
            return vec![
                Control::for_key(next, NEXT_KEY),
                Control::for_key(text.what_follows(), FOLLOW_KEY),
                cx.close(),
            ];
        }
        // Enter presses the first, so that is no move.
        let skip = (!is_moment).then(|| Control::for_key(text.skip(), NEXT_KEY));
        let moves = task.puzzle.board.legal_moves();
        let moves = moves.map(|to| Control::for_key(text.direction(to), Key::Arrow(to)));
        skip.into_iter().chain([cx.close()]).chain(moves).collect()
    }

    fn key(&mut self, key: Key, cx: Context<'_>) -> bool {
        match (key, &mut self.task) {
            (Key::Arrow(direction), Some(Task { answer: None, .. })) => self.answer(direction, cx),
            (FOLLOW_KEY, Some(Task { answer: Some(_), steps, .. })) => *steps += 1,
            (NEXT_KEY, Some(_)) => self.next(cx),
            _ => return false,
        }
        true
    }

    fn swipe(&mut self, direction: Direction, cx: Context<'_>) {
        self.answer(direction, cx);
    }

    fn take_action(&mut self) -> Option<Action> {
        self.to_note.take().map(Action::Note)
    }

    fn question(&self, cx: Context<'_>) -> Option<Question> {
        match &self.task {
            Some(task) => task.answer.as_ref().map(Verdict::question),
            None => cx.journal.map(|_| Question::Puzzle(self.seed)),
        }
    }

    /// Deals a position, if there is none and one can be had.
    fn coach_changed(&mut self, cx: Context<'_>) {
        let (None, Some(journal)) = (&self.task, cx.journal) else { return };
        let card =
            journal.deck.next(cx.now.wall, |card| !self.skipped.contains(&card.puzzle.board));
        let (puzzle, source) = match (card, cx.coach.answer(Question::Puzzle(self.seed))) {
            (Some(card), _) => (card.puzzle.turned(self.seed), Source::Deck(card.puzzle)),
            (None, Some(&Answer::Puzzle(puzzle))) => (puzzle, Source::Generated),
            (None, _) => return,
        };
        self.task = Some(Task { puzzle, source, answer: None, steps: 0 });
    }

    fn shows_library(&self) -> bool {
        true
    }
}
