//! The solver's work, done a little at a time: so that the next job can take its place.

use engine::{Direction, Game, Replay};
use solver::{EndgameSolver, Hint, Level, Review, Search, Solver};
use store::journal::Comparison;

use crate::coach::{
    Answer, Findings, Generator, Question, Report, Reviewed, SearchJob, SearchResult, Ticket,
};
use crate::protocol::Done;

/// A job under way.
#[derive(Debug)]
pub struct Searcher {
    ticket: Ticket,
    solver: Solver,
    /// Whether the solver lacks the weights that the job should have.
    is_stand_in: bool,
    work: Option<Work>,
    /// The last percent that was told.
    reported: usize,
}

#[derive(Debug)]
enum Work {
    Hint(Search, Level),
    Plan { game: Box<Game>, wanted: usize, plan: Vec<Direction>, search: Search },
    Review { review: Box<Review>, replay: Replay, level: Level },
    Puzzle(Box<Generator>),
    Endgame(Box<EndgameSolver>),
}

impl Searcher {
    /// About a millisecond of work, or less.
    const NODES: u64 = 4_000;

    /// `solver` is that of the job's level, or one that stands in for it.
    pub fn new(ticket: Ticket, job: SearchJob, solver: Solver) -> Self {
        let work = match job {
            SearchJob::Hint(rules, board, _) => {
                Some(Work::Hint(solver.search(rules, &board, None), solver.level(rules)))
            }
            SearchJob::Plan { game, moves } => {
                let search = solver.search(game.rules(), game.board(), None);
                Some(Work::Plan { game, wanted: moves, plan: Vec::new(), search })
            }
            // The replay is that of a game, so each of its moves can be made.
            SearchJob::Review(replay, _) => {
                (solver.review(&replay, None).ok()).map(|review| Work::Review {
                    review: Box::new(review),
                    level: solver.level(replay.rules()),
                    replay,
                })
            }
            SearchJob::Answer(Question::Puzzle { seed, level, habit }) => {
                Some(Work::Puzzle(Box::new(Generator::new(seed, level, habit))))
            }
            SearchJob::Answer(Question::Endgame(formation)) => {
                Some(Work::Endgame(Box::new(formation.solver())))
            }
            SearchJob::Stop => None,
        };
        Self { ticket, solver, is_stand_in: false, work, reported: 0 }
    }

    #[must_use]
    pub(super) fn standing_in(self, is_stand_in: bool) -> Self {
        Self { is_stand_in, ..self }
    }

    pub fn is_finished(&self) -> bool {
        self.work.is_none()
    }

    /// Does a little of the work, and returns any news for the app.
    pub fn step(&mut self) -> Option<Done> {
        let result = match self.work.as_mut()? {
            Work::Hint(search, level) => {
                SearchResult::Hint(Comparison::new(&finish(search)?, *level))
            }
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
            Work::Review { review, replay, level } => {
                review.run(Self::NODES);
                if !review.is_finished() {
                    let percent = review.moves().len() * 100 / review.total_moves();
                    return self.report(percent);
                }
                let findings = Findings::new(replay.rules(), *level, review);
                let mistakes = findings.mistakes(replay.rules(), review);
                let Some(report) = Report::new(replay, findings) else {
                    self.work = None;
                    return None;
                };
                let is_worth_keeping = !self.is_stand_in;
                SearchResult::Review(Box::new(Reviewed { report, mistakes, is_worth_keeping }))
            }
            Work::Puzzle(generator) => {
                SearchResult::Answer(Box::new(Answer::Puzzle(generator.step(&self.solver)?)))
            }
            Work::Endgame(endgame) => match (endgame.step(), endgame.percent()) {
                (Some(solution), _) => SearchResult::Answer(Box::new(Answer::Endgame(solution))),
                (None, percent) => return self.report(percent),
            },
        };
        self.work = None;
        Some(Done::Searched(self.ticket, result))
    }

    fn report(&mut self, percent: usize) -> Option<Done> {
        let is_news = std::mem::replace(&mut self.reported, percent) != percent;
        is_news.then_some(Done::Searched(self.ticket, SearchResult::Progress(percent)))
    }
}

fn finish(search: &mut Search) -> Option<Hint> {
    search.run(Searcher::NODES);
    search.is_finished().then(|| search.hint())
}
