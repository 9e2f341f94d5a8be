//! The games that the network learns from.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use solver::Level;
use solver::internals::Moves;
use trainer::sampler::{Sampler, afterstate_of};

use crate::learner::ValueLearner;

/// A recovery disorders one of a game's boards by random moves, and plays on from there.
const MOVES_PER_RECOVERY: usize = 500;
const RECOVERY_LENGTH: usize = 50;
/// A formation is played until its smallest tile could be doubled, and then for this many moves.
const EXTRA_FORMATION_MOVES: usize = 200;
/// A lost game is undone by some moves and replayed until it lasts, up to this many times.
const RETRIES: usize = 4;
const UNDONE_MOVES: Range<usize> = 10..70;
const RETRY_LENGTH: usize = 300;
/// On a large board a game may never end.
const MAX_GAME_LENGTH: usize = 200_000;
/// Moves are learned from this many at a time, while their weights are still in the cache.
const BATCH: usize = 64;
/// When a simulated player plays, the network makes this percentage of the moves, so that it learns
/// the results of the moves that it prefers.
const NETWORK_MOVES_PERCENT: usize = 15;
/// A board from another level's game is played on for this long.
const SAMPLE_LENGTH: usize = 100;

/// One thread's share of a round.
pub struct SelfPlay<'a, M> {
    pub learner: &'a ValueLearner,
    pub sampler: Sampler,
    /// Each game has one of these, which differ in their chance of a 4.
    pub rules: &'a [M],
    /// The share of the moves that start from formations.
    pub formations: f32,
    /// After a game, play goes on from its middle, then from the middle of that, this many times.
    pub restarts: u8,
    pub rate: f32,
}

impl<M: Moves> SelfPlay<'_, M> {
    /// Plays and learns until the threads that share `by_all` have made `total` moves.
    /// Returns the length of each game that was played from an opening.
    pub fn run(&mut self, by_all: &AtomicU64, total: u64) -> Vec<usize> {
        let (mut lengths, mut done, mut from_formations, mut counted) = (Vec::new(), 0, 0, 0);
        while by_all.fetch_add(done - counted, Relaxed) + done - counted < total {
            counted = done;
            let moves = self.rules[self.sampler.below(self.rules.len())];
            if (from_formations as f32) < self.formations * done as f32 {
                let made = match self.learner.spec.level {
                    Level::Coach => self.formation(&moves),
                    _ => self.simulated_boards(&moves),
                };
                (done, from_formations) = (done + made, from_formations + made);
                continue;
            }
            let start = self.sampler.opening(&moves);
            let mut game = self.play(&moves, start, MAX_GAME_LENGTH);
            lengths.push(game.len());
            done += game.len() as u64 + self.recovery(&moves, &game);
            // Games are decided late, on boards that few of them reach.
            for _ in 0..self.restarts {
                game = self.play(&moves, game[game.len() / 2], MAX_GAME_LENGTH);
                done += game.len() as u64 + self.retry(&moves, game.clone(), MAX_GAME_LENGTH);
            }
        }
        lengths
    }

    /// Returns the moves made, as the next three do.
    fn formation(&mut self, moves: &M) -> u64 {
        let (start, smallest) = self.sampler.formation(moves);
        let limit = smallest.value() as usize / 2 + EXTRA_FORMATION_MOVES;
        let game = self.play(moves, start, limit);
        game.len() as u64 + self.recovery(moves, &game) + self.retry(moves, game, limit)
    }

    /// A level trains on these in place of formations. Half of the boards are disordered first.
    fn simulated_boards(&mut self, moves: &M) -> u64 {
        let boards = self.sampler.simulated_boards(moves).into_iter();
        let play = |board| {
            let is_disordered = self.sampler.below(2) == 0;
            let start =
                if is_disordered { self.sampler.play_randomly(moves, board) } else { board };
            self.play(moves, start, SAMPLE_LENGTH).len() as u64
        };
        boards.map(play).sum()
    }

    /// A lost game was decided in its last moves, so there is most to learn from replaying those.
    fn retry(&mut self, moves: &M, mut game: Vec<M::Board>, limit: usize) -> u64 {
        let (mut made, mut is_lost) = (0, game.len() < limit);
        for _ in 0..RETRIES {
            if !is_lost {
                break;
            }
            let back = UNDONE_MOVES.start + self.sampler.below(UNDONE_MOVES.len());
            let at = game.len().saturating_sub(back);
            let again = self.play(moves, game[at], RETRY_LENGTH);
            (made, is_lost) = (made + again.len() as u64, again.len() < RETRY_LENGTH);
            game.splice(at.., again);
        }
        made
    }

    /// People ask for hints on boards that good play never reaches.
    fn recovery(&mut self, moves: &M, game: &[M::Board]) -> u64 {
        let count = (game.len() + self.sampler.below(MOVES_PER_RECOVERY)) / MOVES_PER_RECOVERY;
        let mut recovery = || {
            let tidy = game[self.sampler.below(game.len())];
            let messy = self.sampler.play_randomly(moves, tidy);
            self.play(moves, messy, RECOVERY_LENGTH).len() as u64
        };
        (0..count).map(|_| recovery()).sum()
    }

    /// Plays on from an afterstate, and learns. Returns each afterstate.
    fn play(&mut self, moves: &M, start: M::Board, limit: usize) -> Vec<M::Board> {
        let (mut game, mut next, mut learned) = (Vec::new(), Some(start), 0);
        let mut model = self.sampler.simulated_player(self.learner.spec.level);
        while let Some(board) = next.filter(|_| game.len() < limit) {
            game.push(board);
            let spawned = self.sampler.spawn(moves, &board);
            next = match model.as_mut().filter(|_| self.sampler.below(100) >= NETWORK_MOVES_PERCENT)
            {
                Some(model) => afterstate_of(model, moves, &spawned),
                None => self.learner.best_slide(moves, &spawned),
            };
            if next.is_none() || game.len() == limit || game.len() - learned == BATCH {
                self.learner.learn::<M>(&game[learned..], next, self.rate);
                learned = game.len();
            }
        }
        game
    }
}
