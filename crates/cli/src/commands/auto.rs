//! `game2048 auto`: whole games by the solver or a level's model, on every core.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use app::native::{Failure, read_flag};
use app::text::Language;
use engine::{Game, Tile};
use indicatif::ProgressBar;
use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};
use solver::Player;

use super::tally::{DEFAULT_MAX_MOVES, Tally, game_facts};
use crate::args::{Auto, number};
use crate::effort::Effort;
use crate::json;
use crate::output::{CommandResult, Output, progress_bar};

const MAX_THREADS: u64 = 1024;

pub fn auto(args: &Auto, out: &mut Output) -> CommandResult {
    let language = out.language;
    let games = number("--games", &args.games, 1..=u64::MAX, language)?.unwrap_or(1);
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get) as u64;
    let threads =
        number("--threads", &args.threads, 1..=MAX_THREADS, language)?.unwrap_or_else(cores);
    let max_moves = number("--max-moves", &args.max_moves, 1..=u64::MAX, language)?;
    let read_tile = |text: &str| {
        let number = language.read_number::<u64>(text)?;
        Tile::new(number).map_err(|_| language.not_a_tile(number))
    };
    let run = &Run {
        effort: Effort::read(&args.effort, language)?,
        max_moves: max_moves.unwrap_or(DEFAULT_MAX_MOVES),
        stop_at: read_flag("--stop-at", &args.stop_at, language, read_tile)?,
        first: args.rules.game(language)?,
        moves: AtomicU64::new(0),
        abandoned: AtomicBool::new(false),
    };
    run.effort.check(run.first.rules(), language)?;
    let pool = ThreadPoolBuilder::new().num_threads(threads.min(games) as usize).build();
    let pool = pool.map_err(|error| Failure::Other(language.no_threads(error)))?;

    let (start, bar) = (Instant::now(), progress_bar(games));
    let mut tally = Tally::default();
    let (sender, finished) = mpsc::sync_channel(256);
    pool.in_place_scope(|scope| {
        // `par_bridge` starts the games in order, so few wait for their turn to be printed.
        let play = move |index| sender.send((index, run.play(index))).map_err(drop);
        scope.spawn(move |_| _ = (0..games).par_bridge().try_for_each(play));
        let result = run.collect(finished, &bar, language, |game| {
            tally.add(game, run.has_reached_tile(game));
            bar.suspend(|| print(game, args, out))
        });
        run.abandoned.store(true, Relaxed);
        bar.finish_and_clear();
        result
    })?;
    tally.print(start.elapsed(), args.format.json, out)
}

fn print(game: &Game, args: &Auto, out: &mut Output) -> CommandResult {
    if args.each {
        super::print_positions(game, args.format.json, out)?;
    } else if args.format.json {
        out.json(&json::game(game))?;
    } else {
        out.line(out.language.facts(&game_facts(game, out.language)))?;
    }
    out.flush()
}

/// What the threads share.
struct Run {
    effort: Effort,
    max_moves: u64,
    stop_at: Option<Tile>,
    first: Game,
    /// Roughly, for the progress bar.
    moves: AtomicU64,
    /// Nobody is reading any more.
    abandoned: AtomicBool,
}

impl Run {
    fn has_reached_tile(&self, game: &Game) -> bool {
        self.stop_at.is_some_and(|tile| game.max_tile() >= tile)
    }

    fn play(&self, index: u64) -> Game {
        const COUNT_EVERY: u64 = 64;
        let mut game = self.first.restarted(self.first.seed().wrapping_add(index));
        let (mut model, mut coach) = (self.effort.level.player(game.seed()), self.effort.player());
        let mut choose = |game: &Game| match &mut model {
            Some(model) => model.choose(game.rules(), game.board()),
            None => coach.choose(game.rules(), game.board()),
        };
        while game.move_count() < self.max_moves
            && !self.has_reached_tile(&game)
            && !self.abandoned.load(Relaxed)
            && let Some(best) = choose(&game)
        {
            game.apply(best);
            if game.move_count().is_multiple_of(COUNT_EVERY) {
                self.moves.fetch_add(COUNT_EVERY, Relaxed);
            }
        }
        game
    }

    /// Hands the games on in the order of their seeds.
    fn collect(
        &self,
        finished: Receiver<(u64, Game)>,
        bar: &ProgressBar,
        language: Language,
        mut take: impl FnMut(&Game) -> CommandResult,
    ) -> CommandResult {
        let (mut waiting, mut next) = (BTreeMap::new(), 0);
        loop {
            match finished.recv_timeout(Duration::from_millis(100)) {
                Ok((index, game)) => {
                    waiting.insert(index, game);
                    bar.inc(1);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            bar.set_message(language.fact(language.moves(), self.moves.load(Relaxed)));
            while let Some(game) = waiting.remove(&next) {
                take(&game)?;
                next += 1;
            }
        }
    }
}
