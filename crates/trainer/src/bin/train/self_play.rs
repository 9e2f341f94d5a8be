//! The games that the network learns from.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use solver::Level;
use solver::internals::Moves;
use trainer::sampler::{Dealer, slide_of};

use crate::learner::Learner;

/// A rescue spoils one of a game's boards by random moves, and plays on from there.
const MOVES_PER_RESCUE: usize = 500;
const RESCUE_LENGTH: usize = 50;
/// A formation is played until its smallest tile could be doubled, and then for this many moves.
const SETTLING: usize = 200;
/// A lost game is taken back by some moves and played again, until it lasts or so many times.
const RETRIES: usize = 4;
const TAKEN_BACK: Range<usize> = 10..70;
const RETRY_LENGTH: usize = 300;
/// On a large board a game may never end.
const LONGEST_GAME: usize = 200_000;
/// Moves are learned from this many at a time, while their weights are still in the cache.
const BATCH: usize = 64;
/// Where a level's model plays, the network makes this percentage of the moves. So it finds
/// out what comes of the moves that it likes.
const OWN_MOVES: usize = 15;
/// A board from another level's game is played on for this long.
const BORROWED_LENGTH: usize = 100;

/// One thread's share of a round.
pub struct Practice<'a, M> {
    pub learner: &'a Learner,
    pub dealer: Dealer,
    /// Each game has one of these, which differ in their chance of a 4.
    pub rules: &'a [M],
    /// The share of the moves that start from formations.
    pub formations: f32,
    /// After a game, play goes on from its middle, then from the middle of that, so many times.
    pub restarts: u8,
    pub rate: f32,
}

impl<M: Moves> Practice<'_, M> {
    /// Plays and learns until the threads that share `by_all` have made `total` moves.
    /// Returns the length of each game that was played from an opening.
    pub fn run(&mut self, by_all: &AtomicU64, total: u64) -> Vec<usize> {
        let (mut lengths, mut done, mut from_formations, mut counted) = (Vec::new(), 0, 0, 0);
        while by_all.fetch_add(done - counted, Relaxed) + done - counted < total {
            counted = done;
            let moves = self.rules[self.dealer.below(self.rules.len())];
            if (from_formations as f32) < self.formations * done as f32 {
                let made = match self.learner.design.level {
                    Level::Coach => self.formation(&moves),
                    _ => self.borrowed(&moves),
                };
                (done, from_formations) = (done + made, from_formations + made);
                continue;
            }
            let start = self.dealer.opening(&moves);
            let mut game = self.play(&moves, start, LONGEST_GAME);
            lengths.push(game.len());
            done += game.len() as u64 + self.rescue(&moves, &game);
            // Games are decided late, on boards that few of them reach.
            for _ in 0..self.restarts {
                game = self.play(&moves, game[game.len() / 2], LONGEST_GAME);
                done += game.len() as u64 + self.retry(&moves, game.clone(), LONGEST_GAME);
            }
        }
        lengths
    }

    /// Returns the moves made, as the next three do.
    fn formation(&mut self, moves: &M) -> u64 {
        let (start, smallest) = self.dealer.formation(moves);
        let limit = smallest.value() as usize / 2 + SETTLING;
        let game = self.play(moves, start, limit);
        game.len() as u64 + self.rescue(moves, &game) + self.retry(moves, game, limit)
    }

    /// What a level has in place of formations. Half of the boards are spoiled.
    fn borrowed(&mut self, moves: &M) -> u64 {
        let boards = self.dealer.borrowed(moves).into_iter();
        let play = |board| {
            let is_spoiled = self.dealer.below(2) == 0;
            let start = if is_spoiled { self.dealer.mess_up(moves, board) } else { board };
            self.play(moves, start, BORROWED_LENGTH).len() as u64
        };
        boards.map(play).sum()
    }

    /// A game that ended short of its limit was decided in its last moves, and most is learned there.
    fn retry(&mut self, moves: &M, mut game: Vec<M::Board>, limit: usize) -> u64 {
        let (mut made, mut is_lost) = (0, game.len() < limit);
        for _ in 0..RETRIES {
            if !is_lost {
                break;
            }
            let back = TAKEN_BACK.start + self.dealer.below(TAKEN_BACK.len());
            let at = game.len().saturating_sub(back);
            let again = self.play(moves, game[at], RETRY_LENGTH);
            (made, is_lost) = (made + again.len() as u64, again.len() < RETRY_LENGTH);
            game.splice(at.., again);
        }
        made
    }

    /// People ask for hints on boards that good play never reaches.
    fn rescue(&mut self, moves: &M, game: &[M::Board]) -> u64 {
        let count = (game.len() + self.dealer.below(MOVES_PER_RESCUE)) / MOVES_PER_RESCUE;
        let mut rescue = || {
            let tidy = game[self.dealer.below(game.len())];
            let messy = self.dealer.mess_up(moves, tidy);
            self.play(moves, messy, RESCUE_LENGTH).len() as u64
        };
        (0..count).map(|_| rescue()).sum()
    }

    /// Plays on from a board that awaits its spawn, and learns. Returns each such board.
    fn play(&mut self, moves: &M, start: M::Board, limit: usize) -> Vec<M::Board> {
        let (mut game, mut next, mut learned) = (Vec::new(), Some(start), 0);
        let mut model = self.dealer.model(self.learner.design.level);
        while let Some(board) = next.filter(|_| game.len() < limit) {
            game.push(board);
            let spawned = self.dealer.spawn(moves, &board);
            next = match model.as_mut().filter(|_| self.dealer.below(100) >= OWN_MOVES) {
                Some(model) => slide_of(model, moves, &spawned),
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
