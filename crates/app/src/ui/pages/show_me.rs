use std::time::Duration;

use engine::{Board, Direction, Game};
use solver::{Forecast, Judgement};
use store::journal::Puzzle;

use super::{Page, PageEvent, PageNeeds};
use crate::coach::{Analysis, Question};
use crate::play::{BoardView, LastMove};
use crate::prefs::Key;
use crate::protocol::{Block, Boards, Figure, PageView, Place, TextStyle, Tone};
use crate::ui::{Action, Context, Control};

const AGAIN_KEY: Key = Key::Char('n');
/// Long enough to look at both boards.
const PAUSE: Duration = Duration::from_millis(1400);

/// Plays the next few moves after an error, and after the best move, side by side.
#[derive(Debug)]
pub struct ShowMePage {
    puzzle: Puzzle,
    error: Judgement,
    /// How many moves have been made.
    step: usize,
    /// The uptime of the next move, or `None` once the player steps by hand.
    next_move: Option<Duration>,
    animations: [Option<LastMove>; 2],
}

impl ShowMePage {
    pub(super) fn open(puzzle: Puzzle, error: Judgement) -> Action {
        let page = Self { puzzle, error, step: 0, next_move: None, animations: [None; 2] };
        Action::open(page)
    }

    fn lines<'a>(&self, analysis: &'a Analysis) -> [&'a [(Direction, Board)]; 2] {
        [self.error.played, self.error.best].map(|first| analysis.line(first))
    }

    /// A line that has ended stays on its last board.
    fn board(&self, line: &[(Direction, Board)]) -> Board {
        line[..self.step.min(line.len())].last().map_or(self.puzzle.board, |&(_, board)| board)
    }

    fn forward(&mut self, analysis: &Analysis, cx: Context<'_>) {
        self.animations = self.lines(analysis).map(|line| {
            let (before, &(direction, after)) = (self.board(line), line.get(self.step)?);
            let (slid, _) = self.puzzle.rules.slide(&before, direction)?;
            let mut spawns = self.puzzle.rules.spawns(&slid).map(|(spawn, _)| spawn);
            let spawn = spawns.find(|it| slid.with_tile(it.at, it.tile) == Ok(after))?;
            let mut game = Game::from_board(before, self.puzzle.rules, 0).ok()?;
            let outcome = game.apply_with(direction, spawn).ok()?;
            LastMove::new(outcome, 2 * cx.prefs.slide_time(), cx.now.uptime)
        });
        self.step = (self.step + 1).min(Forecast::LINE);
    }
}

impl Page for ShowMePage {
    fn handle(&mut self, event: PageEvent, cx: Context<'_>) -> Option<Vec<Action>> {
        let analysis = cx.coach.analysis(self.puzzle)?;
        let later = Some(cx.now.uptime + PAUSE);
        match event {
            PageEvent::Opened | PageEvent::CoachChanged if self.step == 0 => self.next_move = later,
            PageEvent::Key(AGAIN_KEY) => {
                (self.step, self.next_move, self.animations) = (0, later, [None; 2]);
            }
            PageEvent::Tick if self.next_move.is_some_and(|due| due <= cx.now.uptime) => {
                self.forward(analysis, cx);
                self.next_move = later.filter(|_| self.step < Forecast::LINE);
            }
            PageEvent::Key(Key::Arrow(Direction::Right)) => {
                self.forward(analysis, cx);
                self.next_move = None;
            }
            PageEvent::Key(Key::Arrow(Direction::Left)) => {
                self.step = self.step.saturating_sub(1);
                (self.next_move, self.animations) = (None, [None; 2]);
            }
            _ => return None,
        }
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let language = cx.language;
        let Some(analysis) = cx.coach.analysis(self.puzzle) else {
            return super::waiting(language.show_me(), 0, language.thinking().into(), cx);
        };
        let [played, best] = [self.error.played, self.error.best].map(|to| language.direction(to));
        let captions = [
            (language.after_played(played), Tone::of(self.error.grade)),
            (language.after_best(best), Tone::Good),
        ];
        let sides = self.lines(analysis).into_iter().zip(&self.animations).zip(captions);
        let figures = sides.map(|((line, animation), (caption, tone))| {
            let board = BoardView::at(&self.board(line), *animation, cx.now);
            let arrows = Vec::from_iter(line.get(self.step).map(|&(next, _)| (next, tone)));
            Figure { arrows, ..Figure::new(board).captioned(caption, tone) }
        });
        let items = vec![
            Block::Boards(Boards::new(figures.collect())).announced_at(Place::Main),
            Block::text(TextStyle::Caption, language.how_lines_go()).announced_at(Place::Main),
        ];
        let [back, forward] = cx.steps();
        let again = Control::for_key(language.start_over(), AGAIN_KEY).main();
        let controls = vec![cx.close(), back, forward, again];
        let note = format!("{} / {}", self.step, Forecast::LINE);
        PageView::new(language.show_me(), items, controls).with_note(note)
    }

    fn needs(&self, cx: Context<'_>) -> PageNeeds<'_> {
        PageNeeds {
            tick: self.next_move.filter(|_| cx.coach.analysis(self.puzzle).is_some()),
            question: Some(Question::Analysis(self.puzzle)),
            ..PageNeeds::default()
        }
    }
}
