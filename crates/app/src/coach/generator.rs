//! Puzzles for a player with no mistakes to practise, from games by their level's simulated player.

use engine::{Board, Game, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use solver::{Grade, Level, Player, Reason, Solver};
use store::journal::Puzzle;

use super::Comparison;
use super::comparison::has_one_good_move;

/// The first moves of a game decide nothing.
const OPENING: u64 = 40;
/// How many boards are tried from one game.
const TRIES_PER_GAME: u32 = 50;
/// After this many, a position about any habit will do.
const TRIES_FOR_HABIT: u32 = 2_000;

#[derive(Debug)]
pub struct PuzzleGenerator {
    rng: ChaCha8Rng,
    level: Level,
    habit: Option<Reason>,
    /// The boards of the last simulated game.
    boards: Vec<Board>,
    tries: u32,
}

impl PuzzleGenerator {
    pub fn new(seed: u64, level: Level, habit: Option<Reason>) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), level, habit, boards: Vec::new(), tries: 0 }
    }

    /// Does about as much work as one hint.
    pub fn step(&mut self, solver: &Solver) -> Option<Puzzle> {
        if self.tries.is_multiple_of(TRIES_PER_GAME) {
            self.boards = self.play()?;
        }
        self.tries += 1;
        let index = (self.rng.next_u32() as usize).checked_rem(self.boards.len())?;
        let (rules, board) = (Rules::default(), self.boards[index]);
        let hint = solver.hint(rules, &board, None);
        let habit = self.habit.filter(|_| self.tries <= TRIES_FOR_HABIT);
        // A guess must be unlikely to succeed, and each wrong move must have a consequence.
        (hint.values().count() > 2 && has_one_good_move(&hint, Grade::Mistake)).then_some(())?;
        let comparison = Comparison::new(solver, rules, board, &hint)?;
        let wrong = || comparison.legal().skip(1).map(|it| it.judgement);
        let mut blunders = wrong().filter(|it| it.grade == Grade::Blunder);
        let reason =
            blunders.find_map(|it| it.reason.filter(|&it| habit.is_none_or(|habit| it == habit)));
        let is_explained = reason.is_some() && wrong().all(|it| it.consequence.is_some());
        is_explained.then_some(Puzzle { rules, board, level: comparison.level, reason })
    }

    /// The coach's own games have few boards with anything at stake, so it uses the level below.
    fn play(&mut self) -> Option<Vec<Board>> {
        let seed = self.rng.next_u64();
        let mut player = self.level.min(Level::Strong).player(seed)?;
        let (mut game, mut boards) = (Game::new(seed), Vec::new());
        while let Some(direction) = player.choose(game.rules(), game.board()) {
            boards.extend((game.move_count() >= OPENING).then(|| *game.board()));
            game.apply(direction);
        }
        Some(boards)
    }
}
