//! `game2048 judge`: whole games by a program in any language, which never sees a seed.

mod bot;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use app::native::{Failure, on_termination};
use app::text::{Fact, Language};
use engine::{Direction, Game};
use indicatif::ProgressBar;

use super::tally::{DEFAULT_MAX_MOVES, Tally, game_facts};
use crate::args::{Judge, number};
use crate::json::{Forfeit, JudgedLine, Question};
use crate::output::{Output, Stop, note, progress_bar};
use bot::{Bot, Silence};

const DEFAULT_MOVE_MS: u64 = 1000;
/// What a program that has just been started has on top of that, to load itself.
const START_UP: Duration = Duration::from_secs(10);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn judge(args: &Judge, out: &mut Output, text: Language) -> Result<(), Stop> {
    let games = number("--games", &args.games, 1..=u64::MAX, text)?.unwrap_or(1);
    let move_ms = number("--move-ms", &args.move_ms, 1..=u32::MAX.into(), text)?;
    let max_moves = number("--max-moves", &args.max_moves, 1..=u64::MAX, text)?;
    let (first, start, mut tally) = (args.rules.game(text)?, Instant::now(), Tally::default());
    let mut table = Table {
        args,
        text,
        move_time: Duration::from_millis(move_ms.unwrap_or(DEFAULT_MOVE_MS)),
        max_moves: max_moves.unwrap_or(DEFAULT_MAX_MOVES),
        bar: progress_bar(games).with_finish(indicatif::ProgressFinish::AndClear),
        bot: None,
    };
    // The program has a process group of its own, which Ctrl+C does not reach.
    on_termination(|| INTERRUPTED.store(true, Relaxed));
    for index in 0..games {
        let mut game = first.restarted(first.seed().wrapping_add(index));
        let forfeit = table.play(&mut game)?;
        match forfeit {
            Some(_) => tally.add_forfeit(&game),
            None => tally.add(&game, false),
        }
        table.bar.inc(1);
        table.bar.suspend(|| print(&game, forfeit, args.format.json, out, text))?;
    }
    table.bar.finish_and_clear();
    let elapsed = start.elapsed();
    table.bot.into_iter().for_each(Bot::dismiss);
    tally.print(elapsed, args.format.json, out, text)
}

fn print(
    game: &Game,
    forfeit: Option<Forfeit>,
    as_json: bool,
    out: &mut Output,
    text: Language,
) -> Result<(), Stop> {
    if as_json {
        out.json(&JudgedLine { game: game.into(), forfeit })?;
    } else {
        let forfeit = forfeit.map(|it| Fact::new(text.forfeit(), it));
        out.line(text.facts(&Vec::from_iter(game_facts(game, text).into_iter().chain(forfeit))))?;
    }
    out.flush()
}

/// Where the program plays.
struct Table<'a> {
    args: &'a Judge,
    text: Language,
    move_time: Duration,
    max_moves: u64,
    bar: ProgressBar,
    /// It stays from game to game, until it forfeits one.
    bot: Option<Bot>,
}

impl Table<'_> {
    fn play(&mut self, game: &mut Game) -> Result<Option<Forfeit>, Failure> {
        let text = self.text;
        while !game.is_over() && game.move_count() < self.max_moves {
            let (bot, limit) = match self.bot.take() {
                Some(bot) => (bot, self.move_time),
                None => (self.start()?, self.move_time + START_UP),
            };
            let answer = bot.ask(Question::from(&*game).line(), limit, &INTERRUPTED);
            let (forfeit, why) = match answer.as_deref().map(str::trim) {
                Ok(answer) => match answer.parse::<Direction>() {
                    Ok(direction) if game.apply(direction).moved() => {
                        self.bot = Some(bot);
                        self.bar.set_message(text.fact(text.moves(), game.move_count()));
                        continue;
                    }
                    Ok(direction) => (Forfeit::Blocked, text.bot_was_blocked(direction)),
                    Err(_) => (Forfeit::Invalid, text.bot_said(answer)),
                },
                Err(Silence::TimeUp) => (Forfeit::Timeout, text.bot_was_silent(limit.as_millis())),
                Err(Silence::Exited) => (Forfeit::Exit, text.bot_exited().into()),
                Err(Silence::Interrupted) => return Err(Failure::Other(text.interrupted().into())),
            };
            self.bar.suspend(|| note(text.forfeited(game.seed(), game.move_count() + 1, why)));
            return Ok(Some(forfeit));
        }
        Ok(None)
    }

    fn start(&self) -> Result<Bot, Failure> {
        let (program, arguments) = self.args.command.split_first().expect("clap requires one");
        Bot::start(program, arguments)
            .map_err(|error| Failure::Input(self.text.cannot_start(program.display(), error)))
    }
}
