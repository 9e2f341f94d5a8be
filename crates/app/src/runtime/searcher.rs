//! The solver's work, done a little at a time: by a thread, or between a browser's frames.

use engine::{Direction, Game};
use solver::{Hint, Review, Search, Solver};

use crate::coach::{Report, SearchJob, SearchResult, Ticket};
use crate::protocol::Done;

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
        let result = match self.work.as_mut()? {
            Work::Hint(search) => SearchResult::Hint(finish(search)?),
            Work::Plan { game, wanted, plan, search } => {
                if let Some(best) = finish(search)?.best() {
                    game.apply(best);
                    plan.push(best);
                }
                if plan.len() < *wanted && !game.is_over() {
                    *search = self.solver.search(game.rules(), game.board(), None);
                    return None;
                }
                SearchResult::Plan(std::mem::take(plan))
            }
            Work::Review { review, reported } => {
                review.run(Self::NODES);
                if !review.is_finished() {
                    let percent = review.moves().len() * 100 / review.total_moves();
                    let is_news = std::mem::replace(reported, percent) != percent;
                    return is_news
                        .then_some(Done::Searched(self.ticket, SearchResult::Progress(percent)));
                }
                SearchResult::Review(Report::from(&**review))
            }
        };
        self.work = None;
        Some(Done::Searched(self.ticket, result))
    }
}

fn finish(search: &mut Search) -> Option<Hint> {
    search.run(Searcher::NODES);
    search.is_finished().then(|| search.hint())
}
