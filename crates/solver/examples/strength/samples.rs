//! Playing many games, and summing them up.

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use cpu_time::ThreadTime;
use engine::{Board, Game};
use solver::{Player, play};

use crate::Bench;

impl Bench {
    /// What `work` gives for each seed, in their order.
    pub fn each_seed<T: Send>(&self, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
        self.each(self.options.games, work)
    }

    /// What `work` gives for each number below `count`, in their order.
    pub fn each<T: Send>(&self, count: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
        let next = AtomicU64::new(0);
        let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&seed| seed < count);
        let share = || std::iter::from_fn(take).map(|seed| (seed, work(seed))).collect::<Vec<_>>();
        let mut all: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> = (0..self.options.threads).map(|_| scope.spawn(share)).collect();
            threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
        });
        all.sort_by_key(|&(seed, _)| seed);
        all.into_iter().map(|(_, result)| result).collect()
    }

    /// Lets the solver or its level's model play until it has made the goal of the game's position, or lost.
    pub fn makes_goal(&self, game: &mut Game) -> bool {
        let goal = self.solver.hint(game.rules(), game.board(), solver::Depth::MIN).goal();
        let mut player: Box<dyn Player> = match self.solver.level(game.rules()).player(game.seed())
        {
            Some(model) => Box::new(model),
            None => Box::new(self.solver.player(self.depth)),
        };
        timed(
            game,
            &mut |rules, board: &Board| {
                player.choose(rules, board).filter(|_| board.max_tile() < goal)
            },
            u64::MAX,
        );
        Some(game.max_tile()) >= goal
    }
}

/// Plays at most `moves` more moves, and returns the time that took.
pub fn timed(game: &mut Game, player: &mut dyn Player, moves: u64) -> Duration {
    let (start, mut allowed) = (ThreadTime::now(), 0..moves);
    let mut capped =
        |rules, board: &Board| allowed.next().and_then(|_| player.choose(rules, board));
    play(&mut capped, game).expect("no player here chooses a blocked move");
    start.elapsed()
}

/// The mean and its standard error.
pub fn mean_and_error(samples: impl IntoIterator<Item = f64>) -> (f64, f64) {
    let samples = Vec::from_iter(samples);
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}

/// A game as it was after so many moves.
pub fn cut(game: &Game, moves: u64) -> Game {
    let (replay, mut game) = (game.replay(), game.replay().opening());
    replay.moves().take(moves as usize).for_each(|direction| _ = game.apply(direction));
    game
}
