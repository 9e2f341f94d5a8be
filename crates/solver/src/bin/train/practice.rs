//! The games that the network learns from.

use std::iter::{self, Sum};

use engine::{Board4, Tile};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::learner::Learner;

/// A rescue spoils one of a game's boards by random moves, and plays on from there.
const MOVES_PER_RESCUE: usize = 500;
const RESCUE_LENGTH: usize = 50;
const MOST_RANDOM_MOVES: usize = 30;

/// What the games that began at an opening came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub moves: u64,
    pub reached_16384: u64,
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |a, b| Self {
            games: a.games + b.games,
            moves: a.moves + b.moves,
            reached_16384: a.reached_16384 + b.reached_16384,
        })
    }
}

/// One thread's source of games.
pub struct Practice(ChaCha8Rng);

impl Practice {
    /// `Game` draws from stream 0, so no game that is played here is that of any seed.
    pub fn new(seed: u64, round: u32, thread: u16) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(1 << 63 | u64::from(round) << 16 | u64::from(thread));
        Self(random)
    }

    /// Plays and learns from whole games and their restarts, until they add up to `moves`.
    pub fn run(&mut self, learner: &Learner, moves: u64, restarts: u8) -> Tally {
        let (mut tally, mut restarted) = (Tally::default(), 0);
        while tally.moves + restarted < moves {
            // The next spawn makes this the opening of a game.
            let one_tile = self.spawn(Board4::default());
            let mut game = self.play(learner, one_tile, usize::MAX);
            let top = game.last().and_then(Board4::max_tile);
            tally.games += 1;
            tally.moves += game.len() as u64;
            tally.reached_16384 += u64::from(top.is_some_and(|tile| tile.value() >= 16384));

            // People ask for hints on boards that good play never reaches.
            for _ in 0..game.len() / MOVES_PER_RESCUE {
                let tidy = game[self.below(game.len())];
                let messy = self.mess_up(tidy);
                self.play(learner, messy, RESCUE_LENGTH);
            }

            // Games are decided late, on boards that few of them reach.
            for _ in 0..restarts {
                game = self.play(learner, game[game.len() / 2], usize::MAX);
                restarted += game.len() as u64;
            }
        }
        tally
    }

    /// Plays on from a board that awaits its spawn, and learns. Returns each such board.
    fn play(&mut self, learner: &Learner, start: Board4, limit: usize) -> Vec<Board4> {
        let mut boards =
            iter::successors(Some(start), |&at| learner.best_slide(self.spawn(at))).fuse();
        let game: Vec<_> = boards.by_ref().take(limit).collect();
        learner.learn(&game, boards.next());
        game
    }

    /// The board after some random moves.
    fn mess_up(&mut self, mut board: Board4) -> Board4 {
        for _ in 0..=self.below(MOST_RANDOM_MOVES) {
            let slides: Vec<_> = self.spawn(board).slide_all().into_iter().flatten().collect();
            let Some(&(after, _)) = slides.get(self.below(slides.len())) else { break };
            board = after;
        }
        board
    }

    fn spawn(&mut self, board: Board4) -> Board4 {
        let tile = if self.below(10) == 0 { Tile::FOUR } else { Tile::TWO };
        let mut empty = board.empty_cells();
        let cell = empty.nth(self.below(empty.len())).expect("a slide leaves an empty cell");
        board.with_tile(cell, tile).expect("the cell is on the board")
    }

    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }
}
