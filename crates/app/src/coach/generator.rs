//! Positions for a player who has no mistake to practise: from games that a careless bot plays.

use engine::{Game, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use solver::{Depth, Solver};

use super::Puzzle;

/// One move in so many is random.
const CARELESS: u32 = 5;

#[derive(Debug)]
pub struct Generator {
    dice: ChaCha8Rng,
    game: Game,
    /// The bot plays with care until this move, so that the tiles are of all sizes.
    careful_until: u64,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let (game, careful_until) = (Game::new(dice.next_u64()), 100 + dice.next_u64() % 700);
        Self { dice, game, careful_until }
    }

    /// Does about as much work as one hint.
    pub fn step(&mut self, solver: &Solver) -> Option<Puzzle> {
        let rules = Rules::default();
        while self.game.move_count() < self.careful_until
            && let Some(best) = solver.hint(rules, self.game.board(), Depth::MIN).best()
        {
            self.game.apply(best);
        }
        let board = *self.game.board();
        let Some(puzzle) = Puzzle::new(rules, board, &solver.hint(rules, &board, None)) else {
            *self = Self::new(self.dice.next_u64());
            return None;
        };
        let random = board.legal_moves().max_by_key(|_| self.dice.next_u32());
        let is_careless = self.dice.next_u32().is_multiple_of(CARELESS);
        self.game.apply(random.filter(|_| is_careless).unwrap_or(puzzle.moves.best()));
        // It is to be no coin toss, and the tempting move is to be wrong for a reason.
        let second = puzzle.judge(puzzle.moves.moves[1].direction)?;
        let teaches = second.reason().is_some();
        (puzzle.has_a_clear_best() && board.legal_moves().count() > 2 && teaches).then_some(puzzle)
    }
}
