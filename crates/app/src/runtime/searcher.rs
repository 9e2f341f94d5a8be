//! The solver's work, done a little at a time: so that the next job can take its place.

use engine::{Board, Direction, Game, Replay, Rules};
use solver::{EndgameSolver, Hint, Review, Search, Solver};
use store::journal::Puzzle;

use crate::coach::{
    Analysis, Answer, Comparison, PuzzleGenerator, Question, Report, ReviewResult, SearchId,
    SearchJob, SearchResult,
};

/// A job under way.
#[derive(Debug)]
pub struct Searcher {
    search_id: SearchId,
    solver: Solver,
    work: Option<Work>,
    /// The last percent that was told.
    reported: usize,
}

#[derive(Debug)]
enum Work {
    Hint(Search, Rules, Board),
    Plan { game: Box<Game>, wanted: usize, plan: Vec<Direction>, search: Search },
    Review(Box<Review>, Replay),
    Puzzle(Box<PuzzleGenerator>),
    Analysis(Puzzle),
    Endgame(Box<EndgameSolver>),
    NoData(Box<SearchJob>),
}

impl Work {
    fn new(job: SearchJob, solver: &Solver) -> Option<Self> {
        Some(match job {
            SearchJob::Hint(rules, board, _) => {
                Self::Hint(solver.search(rules, &board, None), rules, board)
            }
            SearchJob::Plan(game, wanted) => {
                let search = solver.search(game.rules(), game.board(), None);
                Self::Plan { game, wanted, plan: Vec::new(), search }
            }
            // The replay is that of a game, so each of its moves can be made.
            SearchJob::Review(replay, _) => {
                Self::Review(solver.review(&replay, None).ok()?.into(), replay)
            }
            SearchJob::Answer(Question::Puzzle { seed, level, habit }) => {
                Self::Puzzle(PuzzleGenerator::new(seed, level, habit).into())
            }
            SearchJob::Answer(Question::Analysis(puzzle)) => Self::Analysis(puzzle),
            SearchJob::Answer(Question::Endgame(it)) => Self::Endgame(it.solver().into()),
            SearchJob::Stop => return None,
        })
    }
}

impl Searcher {
    /// About a millisecond of work, or less.
    const NODES: u64 = 4_000;

    /// `solver` is that of the job's level.
    pub fn new(search_id: SearchId, job: SearchJob, solver: Solver) -> Self {
        let work = Work::new(job, &solver);
        Self { search_id, solver, work, reported: 0 }
    }

    /// It only reports that the job cannot be done. Grades from a weaker solver would be wrong.
    pub(super) fn without_data(search_id: SearchId, job: SearchJob) -> Self {
        let work = Some(Work::NoData(Box::new(job)));
        Self { search_id, solver: Solver::hand_written(), work, reported: 0 }
    }

    pub fn is_finished(&self) -> bool {
        self.work.is_none()
    }

    /// Does a little of the work, and returns any news for the app.
    pub fn step(&mut self) -> Option<(SearchId, SearchResult)> {
        let result = match self.work.as_mut()? {
            Work::Hint(search, rules, board) => {
                let comparison = Comparison::new(&self.solver, *rules, *board, &finish(search)?);
                SearchResult::Hint(comparison.map(Box::new))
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
            Work::Review(review, replay) => {
                review.run(Self::NODES);
                if !review.is_finished() {
                    let percent = review.moves().len() * 100 / review.total_moves();
                    return self.report(percent);
                }
                let findings = ReviewResult::new(self.solver.level(replay.rules()), review);
                let mistakes = findings.puzzles(replay.rules(), review);
                let Some(report) = Report::new(replay, findings) else {
                    self.work = None;
                    return None;
                };
                SearchResult::Review(Box::new(report), mistakes)
            }
            Work::Puzzle(generator) => {
                SearchResult::Answer(Box::new(Answer::Puzzle(generator.step(&self.solver)?)))
            }
            Work::Analysis(puzzle) => {
                let analysis = Analysis::new(&self.solver, puzzle.rules, puzzle.board);
                let analysis = Box::new(analysis.expect("a puzzle has a move"));
                SearchResult::Answer(Box::new(Answer::Analysis(analysis)))
            }
            Work::NoData(job) => SearchResult::NoData(job.clone()),
            Work::Endgame(endgame) => match (endgame.step(), endgame.percent()) {
                (Some(solution), _) => SearchResult::Answer(Box::new(Answer::Endgame(solution))),
                (None, percent) => return self.report(percent),
            },
        };
        self.work = None;
        Some((self.search_id, result))
    }

    fn report(&mut self, percent: usize) -> Option<(SearchId, SearchResult)> {
        let is_news = std::mem::replace(&mut self.reported, percent) != percent;
        is_news.then_some((self.search_id, SearchResult::Progress(percent)))
    }
}

fn finish(search: &mut Search) -> Option<Hint> {
    search.run(Searcher::NODES);
    search.is_finished().then(|| search.hint())
}
