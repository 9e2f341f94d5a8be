//! The solver's work, done a little at a time: by a thread, or between a browser's frames.

use engine::{Board, Direction, Game, Replay, Rules};
use solver::{Grade, Hint, Review, ReviewedMove, Search, Solver};

use crate::effect::Done;

/// Pairs a result with the job that asked for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

impl Ticket {
    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Each takes the place of the one before it.
#[derive(Clone, Debug, PartialEq)]
pub enum SearchJob {
    Hint(Rules, Board),
    /// The next moves of autoplay. They are made on this copy, and the solver sees only its boards.
    Plan {
        game: Box<Game>,
        moves: usize,
    },
    Review(Replay),
    Stop,
}

impl SearchJob {
    /// Whether the solver would use its weights.
    pub fn needs_weights(&self) -> bool {
        let rules = match self {
            Self::Hint(rules, _) => *rules,
            Self::Plan { game, .. } => game.rules(),
            Self::Review(replay) => replay.rules(),
            Self::Stop => return false,
        };
        rules.size() == Rules::default().size() && !rules.chain()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    Hint(Hint),
    Plan(Vec<Direction>),
    /// How far a review has got, in percent.
    Progress(usize),
    Review(Report),
}

/// A finished review.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub moves: Vec<ReviewedMove>,
    pub accuracy: Option<f64>,
    /// How many moves had each of [`Grade::ALL`].
    pub counts: [usize; Grade::ALL.len()],
    pub turning_points: Vec<ReviewedMove>,
    pub costliest: Vec<ReviewedMove>,
}

impl From<&Review> for Report {
    fn from(review: &Review) -> Self {
        let moves = review.moves();
        Self {
            moves: moves.into(),
            accuracy: review.accuracy(),
            counts: Grade::ALL.map(|grade| moves.iter().filter(|it| it.grade == grade).count()),
            turning_points: review.turning_points().into_iter().copied().collect(),
            costliest: review.costliest().into_iter().copied().collect(),
        }
    }
}

/// A job under way.
#[derive(Debug)]
pub struct Searcher {
    ticket: Ticket,
    solver: Solver,
    work: Option<Work>,
}

#[derive(Debug)]
enum Work {
    Hint(Search),
    Plan { game: Box<Game>, wanted: usize, plan: Vec<Direction>, search: Search },
    Review { review: Box<Review>, reported: usize },
}

impl Searcher {
    /// About a millisecond of work, or less.
    const NODES: u64 = 4_000;

    pub fn new(ticket: Ticket, job: SearchJob, solver: Solver) -> Self {
        let work = match job {
            SearchJob::Hint(rules, board) => Some(Work::Hint(solver.search(rules, &board, None))),
            SearchJob::Plan { game, moves } => {
                let search = solver.search(game.rules(), game.board(), None);
                Some(Work::Plan { game, wanted: moves, plan: Vec::new(), search })
            }
            // The replay is that of a game, so none of its moves is blocked.
            SearchJob::Review(replay) => (solver.review(&replay, None).ok())
                .map(|review| Work::Review { review: Box::new(review), reported: 0 }),
            SearchJob::Stop => None,
        };
        Self { ticket, solver, work }
    }

    pub fn is_finished(&self) -> bool {
        self.work.is_none()
    }

    /// Does a little of the work, and returns any news for the app.
    pub fn step(&mut self) -> Option<Done> {
        let found = match self.work.as_mut()? {
            Work::Hint(search) => Found::Hint(finish(search)?),
            Work::Plan { game, wanted, plan, search } => {
                if let Some(best) = finish(search)?.best() {
                    game.apply(best);
                    plan.push(best);
                }
                if plan.len() < *wanted && !game.is_over() {
                    *search = self.solver.search(game.rules(), game.board(), None);
                    return None;
                }
                Found::Plan(std::mem::take(plan))
            }
            Work::Review { review, reported } => {
                review.run(Self::NODES);
                if !review.is_finished() {
                    let percent = review.moves().len() * 100 / review.total_moves();
                    let is_news = std::mem::replace(reported, percent) != percent;
                    return is_news
                        .then_some(Done::Searched(self.ticket, Found::Progress(percent)));
                }
                Found::Review(Report::from(&**review))
            }
        };
        self.work = None;
        Some(Done::Searched(self.ticket, found))
    }
}

fn finish(search: &mut Search) -> Option<Hint> {
    search.run(Searcher::NODES);
    search.is_finished().then(|| search.hint())
}
