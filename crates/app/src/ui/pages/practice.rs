use engine::{Board, Direction};
use solver::{Forecast, Reason};
use store::journal::{Card, JournalEntry, Puzzle};

use super::{Page, PageEvent, PageNeeds, ShowMePage};
use crate::coach::{Analysis, Answer, MoveFeedback, Question};
use crate::prefs::Key;
use crate::protocol::{
    Block, Boards, ComparedWith, Explanation, Figure, Item, PageView, Place, TextStyle, Tone,
};
use crate::ui::{Action, Context, Control};

/// Goes on to the next position, or tries the same one again.
const NEXT_KEY: Key = Key::Char('n');
const ANSWER_KEY: Key = Key::Char('x');

/// One position at a time, in which the player is to find the best move. Only a mistake or a
/// blunder is a wrong answer, since only those have been played out.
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
    /// This many right answers after such a moment.
    Sequel(usize),
    /// The card, as the deck has it.
    Deck(Puzzle),
    Generated,
}

impl PracticePage {
    pub fn new(cx: Context<'_>) -> Self {
        let seed = cx.now.wall.as_millisecond() as u64;
        Self { task: None, habit: None, seed, skipped: Vec::new() }
    }

    /// Positions in which that habit is a mistake.
    pub fn on(habit: Reason, cx: Context<'_>) -> Self {
        Self { habit: Some(habit), ..Self::new(cx) }
    }

    /// One key moment of a review, and the few moves after it.
    pub fn again(puzzle: Puzzle, number: u64, played: Direction) -> Self {
        let task = Task::new(puzzle, PuzzleOrigin::Moment(number, played));
        Self { task: Some(task), habit: None, seed: 0, skipped: Vec::new() }
    }

    fn generation(&self, cx: Context<'_>) -> Question {
        Question::Puzzle { seed: self.seed, level: cx.level(), habit: self.habit }
    }

    /// Returns what the deck is to take note of.
    fn answer(&mut self, direction: Direction, cx: Context<'_>) -> Option<Action> {
        let task = self.task.as_mut()?;
        task.answer = cx.coach.analysis(task.puzzle)?.comparison.feedback(direction);
        let (is_right, puzzle) = (task.is_right()?, Box::new(task.card()?));
        Some(Action::Journal(JournalEntry::Answered { puzzle, is_right, at: cx.now.wall }))
    }

    /// Deals a position, if there is none and one can be had.
    fn deal(&mut self, cx: Context<'_>) {
        let (None, Some(journal)) = (&self.task, cx.coach.journal()) else { return };
        let is_wanted = |Card { puzzle, .. }: &Card| {
            !self.skipped.contains(&puzzle.board)
                && self.habit.is_none_or(|habit| puzzle.reason == Some(habit))
        };
        let card = journal.deck.next(cx.now.wall, is_wanted).map(|card| card.puzzle);
        self.task = match (card, cx.coach.answer(self.generation(cx))) {
            (Some(card), _) => {
                Some(Task::new(card.transformed(self.seed), PuzzleOrigin::Deck(card)))
            }
            (None, Some(&Answer::Puzzle(puzzle))) => {
                Some(Task::new(puzzle, PuzzleOrigin::Generated))
            }
            (None, _) => None,
        };
    }

    fn next(&mut self, cx: Context<'_>) {
        let Some(task) = self.task.take() else { return };
        if task.is_from_review() {
            self.task = task.sequel(cx).or(Some(Task::new(task.puzzle, task.origin)));
        } else {
            self.skipped.extend(task.card().filter(|_| task.answer.is_none()).map(|it| it.board));
            self.seed = self.seed.wrapping_add(1);
            self.deal(cx);
        }
    }
}

impl Task {
    fn new(puzzle: Puzzle, origin: PuzzleOrigin) -> Self {
        let task = Self { puzzle, origin, answer: None, hides_best: false };
        Self { hides_best: task.is_from_review(), ..task }
    }

    fn is_from_review(&self) -> bool {
        matches!(self.origin, PuzzleOrigin::Moment(..) | PuzzleOrigin::Sequel(_))
    }

    fn is_right(&self) -> Option<bool> {
        Some(!self.answer?.judgement.grade.is_mistake())
    }

    /// The position that a right answer in a review leads to, unless it was the last.
    fn sequel(&self, cx: Context<'_>) -> Option<Self> {
        let answered = if let PuzzleOrigin::Sequel(count) = self.origin { count + 1 } else { 1 };
        let analysis = cx.coach.analysis(self.puzzle)?;
        let &(_, board) = analysis.line(self.answer?.judgement.played).first()?;
        let puzzle = Puzzle { board, reason: None, ..self.puzzle };
        (self.is_right()? && answered < Forecast::LINE && !board.is_stuck())
            .then(|| Self::new(puzzle, PuzzleOrigin::Sequel(answered)))
    }

    /// What an answer is noted for.
    fn card(&self) -> Option<Puzzle> {
        let reason = self.answer.and_then(|it| it.judgement.reason).or(self.puzzle.reason);
        match self.origin {
            PuzzleOrigin::Deck(card) => Some(card),
            // A review has just shown the answer, so only a miss says anything of the player.
            _ if self.is_from_review() && self.is_right()? => None,
            _ => Some(Puzzle { reason, ..self.puzzle }),
        }
    }

    /// The mistake that a right answer is set beside: the game's, one for the puzzle's reason, or
    /// else the most tempting that has a reason.
    fn avoided(&self, analysis: &Analysis) -> Option<MoveFeedback> {
        analysis.comparison.mistakes().min_by_key(|MoveFeedback { judgement: it, .. }| {
            let was_played = matches!(self.origin, PuzzleOrigin::Moment(_, to) if to == it.played);
            (!was_played, it.reason.is_none(), it.reason != self.puzzle.reason)
        })
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let language = cx.language;
        let mistake = self.answer.map(|it| it.judgement).filter(|it| it.grade.is_mistake());
        let (label, has_next) = match (self.answer, mistake, self.is_from_review()) {
            (None, _, false) => (language.skip(), true),
            (_, Some(_), true) => (language.try_again(), true),
            (_, None, true) => (language.next_position(), self.sequel(cx).is_some()),
            _ => (language.next_position(), true),
        };
        let show_me = mistake.map(|it| ShowMePage::open(self.puzzle, it));
        let second = match mistake {
            Some(_) if self.hides_best => Control::for_key(language.show_the_answer(), ANSWER_KEY),
            _ => Control::optional(language.show_me(), show_me),
        };
        let legal = self.puzzle.board.legal_mask();
        let moves = cx.moves(|to| self.answer.is_none() && legal.contains(to));
        let first = Control::for_key(label, NEXT_KEY).enabled_if(has_next).main();
        [first, second, cx.close()].into_iter().chain(moves).collect()
    }

    fn question(&self, habit: Option<Reason>, cx: Context<'_>) -> Vec<Item<'static>> {
        let language = cx.language;
        let habit = habit.and_then(|habit| language.reason_name(habit));
        let caption = match (self.origin, habit) {
            (PuzzleOrigin::Moment(number, _), _) => language.from_this_game(number),
            (PuzzleOrigin::Sequel(answered), _) => {
                language.game_goes_on(answered + 1, Forecast::LINE)
            }
            (PuzzleOrigin::Deck(_), _) => language.from_your_deck().into(),
            (PuzzleOrigin::Generated, Some(habit)) => language.beware_of(habit),
            (PuzzleOrigin::Generated, None) => language.from_a_made_game(self.puzzle.level),
        };
        vec![
            Block::text(TextStyle::Heading(Tone::Plain), language.find_the_best_move())
                .announced_at(Place::Main),
            Block::Boards(Boards::new(vec![Figure::new(&self.puzzle.board)])).at(Place::Main),
            Block::text(TextStyle::Caption, caption).announced_at(Place::Side),
        ]
    }

    fn result(&self, feedback: MoveFeedback, cx: Context<'_>) -> Vec<Item<'static>> {
        let (language, judgement) = (cx.language, feedback.judgement);
        let title = match judgement.grade.is_error() {
            true => {
                language.fact(language.direction(judgement.played), language.grade(judgement.grade))
            }
            false => language.right_answer().into(),
        };
        let (beside, sentences) = if judgement.grade.is_mistake() {
            let comes_back = match self.origin {
                PuzzleOrigin::Deck(_) => language.comes_back_soon(),
                _ => language.now_in_practice(),
            };
            let beside = if self.hides_best { ComparedWith::Nothing } else { ComparedWith::Best };
            let text = language.feedback(&feedback, !self.hides_best);
            (beside, [Some(text), Some(comes_back.into()), None])
        } else {
            let avoided = cx.coach.analysis(self.puzzle).and_then(|it| self.avoided(it));
            let mut cards = cx.coach.journal().into_iter().flat_map(|journal| &journal.deck.0);
            let is_learned = cards.any(|it| it.is_learned() && self.card() == Some(it.puzzle));
            let sentences = [
                Some(language.feedback(&feedback, true)),
                avoided.and_then(|mistake| language.fault(&mistake, true)),
                is_learned.then(|| language.now_learned().into()),
            ];
            (avoided.map_or(ComparedWith::Best, ComparedWith::Error), sentences)
        };
        let text = language.sentences(sentences.into_iter().flatten());
        Explanation { feedback, beside }.items((title, text), Place::Side, language)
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
        let Some(task) = self.task.as_ref().filter(|_| !cx.coach.lacks_data()) else {
            let text = language.looking_for_a_position().into();
            return super::waiting(language.practice(), 0, text, cx);
        };
        let items = match task.answer {
            Some(feedback) => task.result(feedback, cx),
            None => task.question(self.habit, cx),
        };
        if task.is_from_review() {
            return PageView::new(language.try_again(), items, task.controls(cx));
        }
        let deck = cx.coach.journal().map(|journal| &journal.deck);
        let note =
            deck.map(|it| language.practice_count(it.due(cx.now.wall).count(), it.learned()));
        PageView::new(language.practice(), items, task.controls(cx)).with_note(note)
    }

    fn needs(&self, cx: Context<'_>) -> PageNeeds<'_> {
        let question = match &self.task {
            Some(task) => Some(Question::Analysis(task.puzzle)),
            None => cx.coach.journal().map(|_| self.generation(cx)),
        };
        PageNeeds { question, ..PageNeeds::default() }
    }
}
