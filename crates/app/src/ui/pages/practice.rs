use engine::{Board, Direction};

use super::{Face, Needs, Page, PageEvent, WHAT_FOLLOWS_KEY};
use crate::coach::{Answer, JournalEntry, Puzzle, Question, Verdict};
use crate::prefs::Key;
use crate::protocol::{Block, Boards, Explanation, Figure, Item, Place, TextStyle, Tone};
use crate::ui::Context;
use crate::ui::action::{Action, Control, Intent};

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
        let mut page = Self { task: None, seed, skipped: Vec::new() };
        page.deal(cx);
        page
    }

    /// One key moment of a review.
    pub fn again(puzzle: Puzzle, number: u64) -> Self {
        let task = Task { puzzle, source: Source::Moment(number), answer: None, steps: 0 };
        Self { task: Some(task), seed: 0, skipped: Vec::new() }
    }

    /// Returns what the deck is to take note of.
    fn answer(&mut self, direction: Direction, cx: Context<'_>) -> Option<Intent> {
        let task = self.task.as_mut().filter(|task| task.answer.is_none())?;
        task.answer = task.puzzle.judge(direction);
        let (is_right, puzzle) = (!task.answer?.is_error(), Box::new(task.card()?));
        Some(Intent::Act(Action::Note(JournalEntry::Answered {
            puzzle,
            is_right,
            at: cx.now.wall,
        })))
    }

    /// Deals a position, if there is none and one can be had.
    fn deal(&mut self, cx: Context<'_>) {
        let (None, Some(journal)) = (&self.task, cx.coach.journal()) else { return };
        let card =
            journal.deck.next(cx.now.wall, |card| !self.skipped.contains(&card.puzzle.board));
        let (puzzle, source) = match (card, cx.coach.answer(Question::Puzzle(self.seed))) {
            (Some(card), _) => (card.puzzle.turned(self.seed), Source::Deck(card.puzzle)),
            (None, Some(&Answer::Puzzle(puzzle))) => (puzzle, Source::Generated),
            (None, _) => return,
        };
        self.task = Some(Task { puzzle, source, answer: None, steps: 0 });
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let (text, Some(task)) = (cx.text, &self.task) else { return vec![cx.close()] };
        let is_moment = matches!(task.source, Source::Moment(_));
        if task.answer.is_some() {
            let next = if is_moment { text.try_again() } else { text.next_position() };
            return vec![
                Control::for_key(next, NEXT_KEY),
                Control::for_key(text.what_follows(), WHAT_FOLLOWS_KEY),
                cx.close(),
            ];
        }
        // Enter presses the first, so that is no move.
        let skip = (!is_moment).then(|| Control::for_key(text.skip(), NEXT_KEY));
        let moves = task.puzzle.board.legal_moves();
        let moves = moves.map(|to| Control::for_key(text.direction(to), Key::Arrow(to)));
        skip.into_iter().chain([cx.close()]).chain(moves).collect()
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
                self.deal(cx);
            }
        }
    }
}

impl Task {
    /// What an answer is noted for.
    fn card(&self) -> Option<Puzzle> {
        match self.source {
            // Its answer has just been shown, so only a miss says anything of the player.
            Source::Moment(_) => self.answer?.is_error().then_some(self.puzzle),
            Source::Deck(card) => Some(card),
            Source::Generated => Some(self.puzzle),
        }
    }

    fn items(&self, cx: Context<'_>) -> Vec<Item<'static>> {
        let text = cx.text;
        let Some(verdict) = self.answer else {
            let words = match self.source {
                Source::Moment(number) => text.from_this_game(number),
                Source::Deck(_) => text.from_your_deck().into(),
                Source::Generated => text.from_a_made_game().into(),
            };
            return vec![
                Block::text(TextStyle::Heading(Tone::Plain), text.find_the_best_move())
                    .news_at(Place::Main),
                Block::Boards(Boards::new(vec![Figure::new(&self.puzzle.board)])).at(Place::Main),
                Block::text(TextStyle::Caption, words).news_at(Place::Side),
            ];
        };
        let cards = cx.coach.journal().into_iter().flat_map(|journal| &journal.deck.0);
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
        let foreseen = cx.coach.foresight(&verdict);
        Explanation { verdict, sequel: None, foreseen, steps: self.steps }.items(
            (title, words),
            Place::Side,
            text,
        )
    }
}

impl Page for PracticePage {
    fn handle(&mut self, event: PageEvent, cx: Context<'_>) -> Option<Vec<Intent>> {
        match (event, &mut self.task) {
            (PageEvent::Opened, _) => return Some(vec![Intent::ReadLibrary]),
            (
                PageEvent::Key(Key::Arrow(direction)) | PageEvent::Swipe(direction),
                Some(Task { answer: None, .. }),
            ) => return Some(Vec::from_iter(self.answer(direction, cx))),
            (PageEvent::Key(WHAT_FOLLOWS_KEY), Some(Task { answer: Some(_), steps, .. })) => {
                *steps += 1;
            }
            (PageEvent::Key(NEXT_KEY), Some(_)) => self.next(cx),
            (PageEvent::CoachChanged, _) => self.deal(cx),
            _ => return None,
        }
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> Face<'a> {
        let (text, controls) = (cx.text, self.controls(cx));
        let items = match &self.task {
            Some(task) => task.items(cx),
            None => vec![
                Block::Progress(0.0).at(Place::Main),
                Block::text(TextStyle::Caption, text.looking_for_a_position()).news_at(Place::Main),
            ],
        };
        if let Some(Task { source: Source::Moment(_), .. }) = self.task {
            return Face::new(text.try_again(), items, controls);
        }
        let deck = cx.coach.journal().map(|journal| &journal.deck);
        let note = deck.map(|it| text.practice_count(it.due(cx.now.wall).count(), it.learned()));
        Face { note, ..Face::new(text.practice(), items, controls) }
    }

    fn needs(&self, cx: Context<'_>) -> Needs<'_> {
        let question = match &self.task {
            Some(task) => task.answer.as_ref().map(Verdict::question),
            None => cx.coach.journal().map(|_| Question::Puzzle(self.seed)),
        };
        Needs { question, ..Needs::default() }
    }
}
