use engine::Direction;
use store::journal::JournalEntry;

use super::{Page, PageEvent};
use crate::coach::{Attempt, AttemptState, Lesson};
use crate::play::{BoardView, LastMove};
use crate::prefs::Key;
use crate::protocol::{Block, Boards, Figure, PageView, Place, TextStyle, Tone};
use crate::text::Fact;
use crate::ui::{Action, Command, Context, Control};

const NEXT_KEY: Key = Key::Char('n');

/// One lesson, played a position at a time.
#[derive(Debug)]
pub struct LessonPage {
    lesson: Lesson,
    /// The place of the position among the lesson's.
    index: usize,
    attempt: Attempt,
    /// Once it has been asked for: the move to make, if the goal can still be reached.
    hint: Option<Option<Direction>>,
    animation: Option<LastMove>,
}

impl LessonPage {
    pub(super) fn open(lesson: Lesson) -> Action {
        Action::open(Self::at(lesson, 0))
    }

    fn at(lesson: Lesson, index: usize) -> Self {
        let attempt = Attempt::new(lesson.exercises()[index]);
        Self { lesson, index, attempt, hint: None, animation: None }
    }

    fn is_finished(&self) -> bool {
        self.attempt.stage() == AttemptState::Solved
            && self.index + 1 == self.lesson.exercises().len()
    }

    /// Returns what the journal is to take note of.
    fn play(&mut self, direction: Direction, cx: Context<'_>) -> Option<Action> {
        (self.hint, self.animation) = (None, cx.animate(self.attempt.play(direction)?));
        self.is_finished()
            .then_some(Action::Journal(JournalEntry::FinishedLesson(self.lesson as u8)))
    }

    /// The heading, and the words under the board.
    fn words(&self, cx: Context<'_>) -> ((String, Tone), String) {
        let (language, top) = (cx.language, self.attempt.game().max_tile());
        let heading = match self.attempt.stage() {
            AttemptState::Playing => {
                (language.lesson_goal(self.attempt.exercise().goal, top), Tone::Plain)
            }
            AttemptState::Solved => (language.exercise_solved().into(), Tone::Good),
            AttemptState::LeftCorner => (language.left_the_corner(top), Tone::Bad),
            AttemptState::OutOfMoves => (language.out_of_moves().into(), Tone::Bad),
        };
        let words = match self.hint {
            Some(Some(direction)) => language.try_this(direction),
            Some(None) => language.no_way_from_here().into(),
            None if self.is_finished() => language.lesson_solved().into(),
            None => language.lesson_words(self.lesson).1.into(),
        };
        (heading, words)
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let language = cx.language;
        let undo = |label| cx.page_control(Command::Undo).with_label(label);
        let first = match self.attempt.stage() {
            AttemptState::Playing => cx.page_control(Command::Hint),
            AttemptState::Solved if !self.is_finished() => {
                Control::for_key(language.next_position(), NEXT_KEY)
            }
            AttemptState::Solved => Control::for_key(language.next_lesson(), NEXT_KEY)
                .enabled_if(self.lesson.next().is_some()),
            AttemptState::LeftCorner | AttemptState::OutOfMoves => undo(language.try_again()),
        };
        let is_playing = self.attempt.stage() == AttemptState::Playing;
        let again = undo(language.start_over()).enabled_if(is_playing);
        [first.main(), again, cx.close()].into_iter().chain(cx.moves(|_| is_playing)).collect()
    }
}

impl Page for LessonPage {
    fn handle(&mut self, event: PageEvent, cx: Context<'_>) -> Option<Vec<Action>> {
        match (event, self.attempt.stage()) {
            (PageEvent::Key(Key::Arrow(direction)) | PageEvent::Swipe(direction), _) => {
                return Some(Vec::from_iter(self.play(direction, cx)));
            }
            (PageEvent::Command(Command::Hint), AttemptState::Playing) => {
                self.hint = Some(self.attempt.hint());
            }
            (PageEvent::Command(Command::Undo), _) => *self = Self::at(self.lesson, self.index),
            (PageEvent::Key(NEXT_KEY), _) if self.is_finished() => {
                *self = Self::at(self.lesson.next()?, 0);
            }
            (PageEvent::Key(NEXT_KEY), AttemptState::Solved) => {
                *self = Self::at(self.lesson, self.index + 1);
            }
            _ => return None,
        }
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let (language, ((heading, tone), words)) = (cx.language, self.words(cx));
        let board = BoardView::at(self.attempt.game().board(), self.animation, cx.now);
        let arrows = Vec::from_iter(self.hint.flatten().map(|direction| (direction, Tone::Good)));
        let moves = vec![Fact::new(language.moves_left(), self.attempt.moves_left())];
        let items = vec![
            Block::text(TextStyle::Heading(tone), heading).announced_at(Place::Main),
            Block::Boards(Boards::new(vec![Figure { arrows, ..Figure::new(board) }]))
                .at(Place::Main),
            Block::Facts(moves).announced_at(Place::Side),
            Block::text(TextStyle::Caption, words).announced_at(Place::Side),
            Block::text(TextStyle::Legend, language.lesson_spawns()).at(Place::Side),
        ];
        PageView::new(language.lesson_words(self.lesson).0, items, self.controls(cx))
            .with_note(format!("{} / {}", self.index + 1, self.lesson.exercises().len()))
    }
}
