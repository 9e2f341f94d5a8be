mod grade;
mod reason;
mod reviewed_move;
mod slumps;
mod story;

use engine::{Game, RecordedMove, Replay, ReplayError};

pub use grade::{Grade, ParseGradeError};
pub use reason::Reason;
pub use reviewed_move::ReviewedMove;
pub use story::{Ending, KeyMoment, Story};

use crate::{Depth, Search, Solver};

const COSTLIEST: usize = 5;

/// A game's moves, graded a few at a time, from [`Solver::review`].
///
/// Every summary covers the moves that are graded so far.
///
/// ```
/// # use solver::Solver;
/// # let (solver, mut game) = (Solver::hand_written(), engine::Game::new(42));
/// # game.apply(engine::Direction::Left);
/// let mut review = solver.review(&game.replay(), None)?;
/// while !review.is_finished() {
///     review.run(50_000);
///     println!("{} of {}", review.moves().len(), review.total_moves());
/// }
/// for costly in review.costliest() {
///     println!("move {}: {} was better than {}", costly.number, costly.best, costly.played);
/// }
/// # Ok::<(), engine::ReplayError>(())
/// ```
#[derive(Debug)]
pub struct Review {
    solver: Solver,
    depth: Option<Depth>,
    played: Vec<RecordedMove>,
    graded: Vec<ReviewedMove>,
    /// The game before the first move that is not graded, and the search of its board.
    game: Game,
    search: Search,
}

impl Review {
    pub(crate) fn new(
        solver: Solver,
        replay: &Replay,
        depth: Option<Depth>,
    ) -> Result<Self, ReplayError> {
        Game::from_replay(replay)?;
        let game = replay.opening();
        let search = solver.search(game.rules(), game.board(), depth);
        Ok(Self {
            solver,
            depth,
            played: replay.recorded_moves().collect(),
            graded: Vec::new(),
            game,
            search,
        })
    }

    /// Does as much work as [`Search::run`] would, which may grade many moves or none.
    /// `u64::MAX` finishes the review.
    pub fn run(&mut self, mut nodes: u64) {
        while nodes > 0 && !self.is_finished() {
            let before = self.search.nodes();
            self.search.run(nodes);
            nodes = nodes.saturating_sub(self.search.nodes() - before);
            if self.search.is_finished() {
                self.grade_next();
            }
        }
    }

    /// Grades the next move by what its search has found so far, and returns it. `None` when every
    /// move is graded.
    ///
    /// [`Self::run`] does this whenever a search finishes. To limit the time for each move, review
    /// at [`Depth::MAX`], and call this when a move's time is up.
    pub fn grade_next(&mut self) -> Option<&ReviewedMove> {
        let played = *self.played.get(self.graded.len())?;
        let (number, board) = (self.game.move_count() + 1, *self.game.board());
        let graded = self.game.follow(played).ok().and_then(|outcome| {
            let made = (played.direction, outcome.spawned()?);
            ReviewedMove::new(number, (self.game.rules(), board), made, self.search.hint())
        });
        self.graded.push(graded.expect("the replay was checked"));
        self.search = self.solver.search(self.game.rules(), self.game.board(), self.depth);
        self.graded.last()
    }

    /// Whether every move is graded.
    pub fn is_finished(&self) -> bool {
        self.graded.len() == self.played.len()
    }

    /// The number of moves in the game.
    pub fn total_moves(&self) -> usize {
        self.played.len()
    }

    /// The moves that are graded, first to last.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.graded
    }

    /// From 0 to 1, and 1 when every move was the best. It is the mean of a credit for each move's
    /// grade, weighted by the root of what the worst move would give away. `None` while no move has
    /// mattered.
    pub fn accuracy(&self) -> Option<f64> {
        let (possible, earned) =
            self.graded.iter().fold((0.0, 0.0), |(possible, earned), graded| {
                // The root keeps the last few moves of a lost game from outweighing all the rest.
                let weight = graded.at_stake().sqrt();
                (possible + weight, earned + weight * graded.grade.credit())
            });
        (possible > 0.0).then(|| earned / possible)
    }

    /// The key moments, and whether play or luck lost the game.
    pub fn story(&self) -> Story {
        let rules = self.game.rules();
        Story::new(&self.graded, self.game.is_over(), |graded| {
            let Some((after, _)) = rules.slide(&graded.board, graded.played) else { return false };
            let hazards = self.solver.hazards(rules, &after, &graded.hint, graded.played);
            // It is no bad luck if every spawn was as bad.
            let all = rules.spawns(&after).count();
            hazards.len() < all && hazards.iter().any(|hazard| hazard.spawn == graded.spawn)
        })
    }

    /// Where the game turned for the worse, by play or by luck, first to last: for each slump in
    /// the [`outlook`](ReviewedMove::outlook), the move after which it fell the most.
    pub fn turning_points(&self) -> Vec<&ReviewedMove> {
        let lost = self.game.is_over().then_some(0.0);
        let chart: Vec<_> = self.graded.iter().map(|graded| graded.outlook).chain(lost).collect();
        slumps::steepest_falls(&chart).into_iter().map(|n| &self.graded[n]).collect()
    }

    /// The five moves with the largest loss, the largest first. There are fewer only when all the
    /// others were best.
    pub fn costliest(&self) -> Vec<&ReviewedMove> {
        let mut costly: Vec<_> = self.graded.iter().filter(|graded| graded.loss > 0.0).collect();
        costly.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        costly.truncate(COSTLIEST);
        costly
    }
}
