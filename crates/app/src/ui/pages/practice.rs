use engine::{Board, Direction};
use solver::Reason;
use store::journal::{Card, JournalEntry, Puzzle};

use super::{Page, PageEvent, PageNeeds};
use crate::coach::{Answer, Moment, MoveFeedback, Question, tests_habit};
use crate::prefs::Key;
use crate::protocol::{
    Block, Boards, ComparedWith, Explanation, Figure, Item, PageView, Place, TextStyle, Tone,
};
use crate::ui::Context;
use crate::ui::action::{Action, Control};

/// Goes on to the next position, or tries the same one again.
const NEXT_KEY: Key = Key::Char('n');
const ANSWER_KEY: Key = Key::Char('x');

/// One position at a time, in which the player is to find the best move.
#[derive(Debug)]
pub struct PracticePage {
    /// `None` while the journal is read, or a position is generated.
    task: Option<Task>,
    /// What the positions are to be about.
    habit: Option<Reason>,
    /// For generating and turning the next position.
    seed: u64,
    /// The boards that were skipped in this sitting.
    skipped: Vec<Board>,
}

#[derive(Debug)]
struct Task {
    /// As it is shown.
    puzzle: Puzzle,
    origin: PuzzleOrigin,
    answer: Option<MoveFeedback>,
    /// Whether a wrong answer is shown without the right one.
    hides_best: bool,
}

#[derive(Clone, Copy, Debug)]
enum PuzzleOrigin {
    /// The number of a move in the review under this page, and how it was played.
    Moment(u64, Direction),
    /// The card, as the deck has it.
    Deck(Puzzle),
    Generated,
}

impl PracticePage {
    pub fn new(cx: Context<'_>) -> Self {
        let seed = cx.now.wall.as_millisecond() as u64;
        Self { task: None, habit: None, seed, skipped: Vec::new() }
    }

    /// Positions in which that habit is an error.
    pub fn on(habit: Reason, cx: Context<'_>) -> Self {
        Self { habit: Some(habit), ..Self::new(cx) }
    }

    /// One key moment of a review.
    pub fn again(Moment { number, puzzle }: Moment, played: Direction) -> Self {
        let task = Task::new(puzzle, PuzzleOrigin::Moment(number, played));
        Self { task: Some(task), habit: None, seed: 0, skipped: Vec::new() }
    }

    fn question(&self, cx: Context<'_>) -> Question {
        Question::Puzzle { seed: self.seed, level: cx.level(), habit: self.habit }
    }

    /// Returns what the deck is to take note of.
    fn answer(&mut self, direction: Direction, cx: Context<'_>) -> Option<Action> {
        let task = self.task.as_mut().filter(|task| task.answer.is_none())?;
        task.answer = MoveFeedback::of(&task.puzzle, direction);
        let (is_right, puzzle) = (!task.answer?.is_error(), Box::new(task.card()?));
        Some(Action::Journal(JournalEntry::Answered { puzzle, is_right, at: cx.now.wall }))
    }

    /// Deals a position, if there is none and one can be had.
    fn deal(&mut self, cx: Context<'_>) {
        let (None, Some(journal)) = (&self.task, cx.coach.journal()) else { return };
        let is_wanted = |Card { puzzle, .. }: &Card| {
            !self.skipped.contains(&puzzle.board)
                && self.habit.is_none_or(|it| tests_habit(puzzle, it))
        };
        let card = journal.deck.next(cx.now.wall, is_wanted).map(|card| card.puzzle);
        self.task = match (card, cx.coach.answer(self.question(cx))) {
            (Some(card), _) => {
                Some(Task::new(card.transformed(self.seed), PuzzleOrigin::Deck(card)))
            }
            (None, Some(&Answer::Puzzle(puzzle))) => {
                Some(Task::new(puzzle, PuzzleOrigin::Generated))
            }
            (None, _) => None,
        };
    }

    fn controls(task: &Task, cx: Context<'_>) -> Vec<Control> {
        let (language, is_moment) = (cx.language, matches!(task.origin, PuzzleOrigin::Moment(..)));
        let again = Control::for_key(language.try_again(), NEXT_KEY);
        match task.answer {
            Some(feedback) if feedback.is_error() && task.hides_best => {
                vec![again, Control::for_key(language.show_the_answer(), ANSWER_KEY), cx.close()]
            }
            Some(_) if is_moment => vec![cx.close(), again],
            Some(_) => vec![Control::for_key(language.next_position(), NEXT_KEY), cx.close()],
            None => {
                // Enter presses the first, so that is no move.
                let skip = (!is_moment).then(|| Control::for_key(language.skip(), NEXT_KEY));
                let moves = task.puzzle.board.legal_moves();
                let moves =
                    moves.map(|to| Control::for_key(language.direction(to), Key::Arrow(to)));
                skip.into_iter().chain([cx.close()]).chain(moves).collect()
            }
        }
    }

    fn next(&mut self, cx: Context<'_>) {
        match self.task.take() {
            Some(Task { puzzle, origin: origin @ PuzzleOrigin::Moment(..), .. }) => {
                self.task = Some(Task::new(puzzle, origin));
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
    fn new(puzzle: Puzzle, origin: PuzzleOrigin) -> Self {
        Self {
            puzzle,
            origin,
            answer: None,
            hides_best: matches!(origin, PuzzleOrigin::Moment(..)),
        }
    }

    /// What an answer is noted for.
    fn card(&self) -> Option<Puzzle> {
        match self.origin {
            // Its answer has just been shown, so only a miss says anything of the player.
            PuzzleOrigin::Moment(..) => self.answer?.is_error().then_some(self.puzzle),
            PuzzleOrigin::Deck(card) => Some(card),
            PuzzleOrigin::Generated => Some(self.puzzle),
        }
    }

    /// The error that a right answer is set beside: the game's, one of the habit, or else the most
    /// tempting that has a reason.
    fn avoided(&self, habit: Option<Reason>) -> Option<MoveFeedback> {
        if let PuzzleOrigin::Moment(_, played) = self.origin {
            return MoveFeedback::of(&self.puzzle, played);
        }
        let errors = MoveFeedback::errors(&self.puzzle);
        errors.min_by_key(|error| (error.reason().is_none(), error.reason() != habit))
    }

    fn question(&self, habit: Option<Reason>, cx: Context<'_>) -> Vec<Item<'static>> {
        let language = cx.language;
        let habit = habit.and_then(|habit| language.reason_name(habit));
        let words = match (self.origin, habit) {
            (PuzzleOrigin::Moment(number, _), _) => language.from_this_game(number),
            (PuzzleOrigin::Deck(_), _) => language.from_your_deck().into(),
            (PuzzleOrigin::Generated, Some(habit)) => language.beware_of(habit),
            (PuzzleOrigin::Generated, None) => language.from_a_made_game(cx.level()),
        };
        vec![
            Block::text(TextStyle::Heading(Tone::Plain), language.find_the_best_move())
                .announced_at(Place::Main),
            Block::Boards(Boards::new(vec![Figure::new(&self.puzzle.board)])).at(Place::Main),
            Block::text(TextStyle::Caption, words).announced_at(Place::Side),
        ]
    }

    fn items(&self, habit: Option<Reason>, cx: Context<'_>) -> Vec<Item<'static>> {
        let (language, Some(feedback)) = (cx.language, self.answer) else {
            return self.question(habit, cx);
        };
        let mut cards = cx.coach.journal().into_iter().flat_map(|journal| &journal.deck.0);
        let is_learned = |it: &Card| it.is_learned() && self.card() == Some(it.puzzle);
        let graded =
            language.fact(language.direction(feedback.played), language.grade(feedback.grade));
        let (title, beside, sentences) = if !feedback.is_error() {
            let avoided = self.avoided(habit);
            let learned = cards.any(is_learned).then(|| language.now_learned().into());
            let why = avoided.map(|error| language.fault(&error));
            let sentences = [Some(language.feedback(&feedback)), why, learned];
            (
                language.right_answer().into(),
                avoided.map_or(ComparedWith::Best, ComparedWith::Error),
                sentences,
            )
        } else if self.hides_best {
            (
                graded,
                ComparedWith::Nothing,
                [Some(language.feedback_without_answer(&feedback)), None, None],
            )
        } else {
            let comes_back = match self.origin {
                PuzzleOrigin::Moment(..) => language.now_in_practice(),
                PuzzleOrigin::Deck(_) | PuzzleOrigin::Generated => language.comes_back_soon(),
            };
            (
                graded,
                ComparedWith::Best,
                [Some(language.feedback(&feedback)), Some(comes_back.into()), None],
            )
        };
        let words = language.sentences(&Vec::from_iter(sentences.into_iter().flatten()));
        Explanation { feedback, beside }.items((title, words), Place::Side, language)
    }
}

impl Page for PracticePage {
    fn handle(&mut self, event: PageEvent, cx: Context<'_>) -> Option<Vec<Action>> {
        match (event, &mut self.task) {
            (PageEvent::Opened, _) => {
                self.deal(cx);
                return Some(vec![Action::ReadLibrary]);
            }
            (
                PageEvent::Key(Key::Arrow(direction)) | PageEvent::Swipe(direction),
                Some(Task { answer: None, .. }),
            ) => return Some(Vec::from_iter(self.answer(direction, cx))),
            (PageEvent::Key(ANSWER_KEY), Some(Task { answer: Some(_), hides_best, .. })) => {
                *hides_best = false;
            }
            (PageEvent::Key(NEXT_KEY), Some(_)) => self.next(cx),
            (PageEvent::CoachChanged, _) => self.deal(cx),
            _ => return None,
        }
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let language = cx.language;
        let Some(task) = &self.task else {
            return super::waiting(
                language.practice(),
                0,
                language.looking_for_a_position().into(),
                cx,
            );
        };
        let (items, controls) = (task.items(self.habit, cx), Self::controls(task, cx));
        if let PuzzleOrigin::Moment(..) = task.origin {
            return PageView::new(language.try_again(), items, controls);
        }
        let deck = cx.coach.journal().map(|journal| &journal.deck);
        let note =
            deck.map(|it| language.practice_count(it.due(cx.now.wall).count(), it.learned()));
        PageView::new(language.practice(), items, controls).with_note(note)
    }

    fn needs(&self, cx: Context<'_>) -> PageNeeds<'_> {
        let is_waiting = self.task.is_none() && cx.coach.journal().is_some();
        PageNeeds { question: is_waiting.then(|| self.question(cx)), ..PageNeeds::default() }
    }
}
