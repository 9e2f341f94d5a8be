//! The solver's work, done a little at a time: so that the next job can take its place.

use engine::{Board, Direction, Game, Replay, Rules};
use solver::{EndgameSolver, Hint, Level, Review, Search, Solver};
use store::journal::Puzzle;

use crate::coach::{
    Analysis, Answer, Comparison, PuzzleGenerator, Question, Report, ReviewResult, SearchId,
    SearchJob, SearchResult,
};
use crate::protocol::JobResult;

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
    Review { review: Box<Review>, replay: Replay, level: Level },
    Puzzle(Box<PuzzleGenerator>),
    Analysis(Puzzle),
    Endgame(Box<EndgameSolver>),
    NoData(Box<SearchJob>),
}

impl Searcher {
    /// About a millisecond of work, or less.
    const NODES: u64 = 4_000;

    /// `solver` is that of the job's level.
    pub fn new(search_id: SearchId, job: SearchJob, solver: Solver) -> Self {
        let work = match job {
            SearchJob::Hint(rules, board, _) => {
                Some(Work::Hint(solver.search(rules, &board, None), rules, board))
            }
            SearchJob::Plan { game, moves } => {
                let search = solver.search(game.rules(), game.board(), None);
                Some(Work::Plan { game, wanted: moves, plan: Vec::new(), search })
            }
            // The replay is that of a game, so each of its moves can be made.
            SearchJob::Review(replay, _) => {
                let level = solver.level(replay.rules());
                let review = solver.review(&replay, None).ok();
                review.map(|it| Work::Review { review: Box::new(it), replay, level })
            }
            SearchJob::Answer(Question::Puzzle { seed, level, habit }) => {
                Some(Work::Puzzle(Box::new(PuzzleGenerator::new(seed, level, habit))))
            }
            SearchJob::Answer(Question::Analysis(puzzle)) => Some(Work::Analysis(puzzle)),
            SearchJob::Answer(Question::Endgame(formation)) => {
                Some(Work::Endgame(Box::new(formation.solver())))
            }
            SearchJob::Stop => None,
        };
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
    pub fn step(&mut self) -> Option<JobResult> {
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
            Work::Review { review, replay, level } => {
                review.run(Self::NODES);
                if !review.is_finished() {
                    let percent = review.moves().len() * 100 / review.total_moves();
                    return self.report(percent);
                }
                let findings = ReviewResult::new(*level, review);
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
        Some(JobResult::Searched(self.search_id, result))
    }

    fn report(&mut self, percent: usize) -> Option<JobResult> {
        let is_news = std::mem::replace(&mut self.reported, percent) != percent;
        is_news.then_some(JobResult::Searched(self.search_id, SearchResult::Progress(percent)))
    }
}

fn finish(search: &mut Search) -> Option<Hint> {
    search.run(Searcher::NODES);
    search.is_finished().then(|| search.hint())
}
