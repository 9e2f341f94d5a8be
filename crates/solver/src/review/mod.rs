mod reviewed_move;
mod story;

use engine::{Game, RecordedMove, Replay, ReplayError};

pub use reviewed_move::ReviewedMove;
pub use story::{Ending, KeyMoment, Story};

use crate::{Depth, Grade, Judgement, Search, Solver};

const COSTLIEST: usize = 5;
/// What grading a move counts as. Some moves need no search, and must still use up the budget.
const NODES_PER_MOVE: u64 = 50;
/// What playing a move out counts as.
const NODES_PER_CHECK: u64 = 20_000;

/// A review that grades a game's moves incrementally, from [`Solver::review`].
///
/// Summaries such as [`Self::accuracy`] cover only the moves graded so far.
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
    judgements: Vec<Judgement>,
    prospects: Vec<f64>,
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
            judgements: Vec::new(),
            prospects: Vec::new(),
            game,
            search,
        })
    }

    /// Searches about `nodes` more boards, like [`Search::run`]. This may grade many moves or none.
    /// Pass `u64::MAX` to finish the review.
    pub fn run(&mut self, mut nodes: u64) {
        while nodes > 0 && !self.is_finished() {
            let before = self.search.nodes();
            self.search.run(nodes);
            nodes = nodes.saturating_sub(self.search.nodes() - before);
            if self.search.is_finished() {
                let loss = self.grade_next().and_then(|it| it.hint.loss(it.played));
                let was_checked = loss.is_some_and(|loss| Grade::of(loss).is_mistake());
                let grading = if was_checked { NODES_PER_CHECK } else { NODES_PER_MOVE };
                // The next search may have done its work as it was created.
                nodes = nodes.saturating_sub(grading + self.search.nodes());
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
        let (hint, score) = (self.search.hint(), self.game.score());
        let judgement = self.solver.judge(self.game.rules(), &board, &hint, played.direction);
        let spawn = self.game.follow(played).ok().and_then(|outcome| outcome.spawned());
        let (judgement, spawn) = judgement.zip(spawn).expect("the replay was checked");
        self.graded.push(ReviewedMove::new(number, board, hint, judgement, spawn));
        self.judgements.push(judgement);
        self.prospects.push(judgement.points.map_or(hint.best_value(), |it| it + score as f64));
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

    /// The judgement of each move that is graded, with its cost in points and its consequence.
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// How well the game stood before each move that is graded. At the levels below the coach, it
    /// is about the final score that the player was heading for. Otherwise it is the move's
    /// [outlook](ReviewedMove::outlook).
    pub fn prospects(&self) -> &[f64] {
        &self.prospects
    }

    /// The accuracy of play, from 0 to 1. It is 1 when no move was an error, and 0 when the errors
    /// lost as much as those of random moves would have on the same boards. `None` until there is a
    /// position where some legal move is an error.
    pub fn accuracy(&self) -> Option<f64> {
        let at_random = |it: &ReviewedMove| {
            it.penalty_at_random(|to| self.solver.search_loss(self.game.rules(), &it.hint, to))
        };
        let at_random: f64 = self.graded.iter().map(at_random).sum();
        let penalty: f64 = self.graded.iter().map(ReviewedMove::penalty).sum();
        (at_random > 0.0).then(|| (1.0 - penalty / at_random).max(0.0))
    }

    /// The key moments, the player's habit, and whether play or luck lost the game.
    pub fn story(&self) -> Story {
        Story::new(self, self.solver.level(self.game.rules()), self.game.is_over())
    }

    /// The five moves with the largest loss, largest first. Moves graded best are left out, so
    /// there may be fewer.
    pub fn costliest(&self) -> Vec<&ReviewedMove> {
        let mut costly: Vec<_> = self.graded.iter().filter(|graded| graded.loss > 0.0).collect();
        costly.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        costly.truncate(COSTLIEST);
        costly
    }
}
