//! `game2048 judge`: whole games by a program in any language, which never sees a seed.

mod bot;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use app::native::{Failure, flag_termination};
use app::text::{Fact, Language};
use engine::{Direction, Game};
use indicatif::ProgressBar;

use super::tally::{DEFAULT_MAX_MOVES, Tally, game_facts};
use crate::args::{Judge, number};
use crate::json::{self, Forfeit};
use crate::output::{CommandResult, Output, print_stderr, progress_bar};
use bot::{AskError, Bot};

const DEFAULT_MOVE_MS: u64 = 1000;
/// Extra time for the first move of a bot that has just been started.
const STARTUP_GRACE: Duration = Duration::from_secs(10);

pub fn judge(args: &Judge, out: &mut Output) -> CommandResult {
    let language = out.language;
    let games = number("--games", &args.games, 1..=u64::MAX, language)?.unwrap_or(1);
    let move_ms = number("--move-ms", &args.move_ms, 1..=u32::MAX.into(), language)?;
    let max_moves = number("--max-moves", &args.max_moves, 1..=u64::MAX, language)?;
    let max_retries = number("--retries", &args.retries, 0..=u64::MAX, language)?.unwrap_or(0);
    let (first, start, mut tally) = (args.rules.game(language)?, Instant::now(), Tally::default());
    let mut referee = Referee {
        args,
        language,
        move_time: Duration::from_millis(move_ms.unwrap_or(DEFAULT_MOVE_MS)),
        max_moves: max_moves.unwrap_or(DEFAULT_MAX_MOVES),
        max_retries,
        interrupted: Arc::default(),
        bar: progress_bar(games).with_finish(indicatif::ProgressFinish::AndClear),
        bot: None,
    };
    // The program has a process group of its own, which Ctrl+C does not reach.
    flag_termination(&referee.interrupted);
    let mut has_played = false;
    for index in 0..games {
        let mut game = first.restarted(first.seed().wrapping_add(index));
        let verdict @ (forfeit, _) = referee.play(&mut game)?;
        has_played |= forfeit.is_none() || game.move_count() > 0;
        match forfeit {
            Some(_) => tally.add_forfeit(&game),
            None => tally.add(&game, false),
        }
        referee.bar.inc(1);
        referee.bar.suspend(|| referee.print(&game, verdict, out))?;
    }
    referee.bar.finish_and_clear();
    let elapsed = start.elapsed();
    referee.bot.into_iter().for_each(Bot::shut_down);
    tally.print(elapsed, args.format.json, out)?;
    if has_played { Ok(()) } else { Err(Failure::Other(language.bot_never_moved().into()).into()) }
}

/// How the bot forfeited, if it did, and how many times it answered again.
type Verdict = (Option<Forfeit>, u64);

/// Plays games with the bot, and decides when it forfeits.
struct Referee<'a> {
    args: &'a Judge,
    language: Language,
    move_time: Duration,
    max_moves: u64,
    /// For each move.
    max_retries: u64,
    interrupted: Arc<AtomicBool>,
    bar: ProgressBar,
    /// The bot keeps running from game to game, until it forfeits one.
    bot: Option<Bot>,
}

impl Referee<'_> {
    fn play(&mut self, game: &mut Game) -> Result<Verdict, Failure> {
        let language = self.language;
        let (mut retries, mut retries_left, mut error) = (0, self.max_retries, None);
        while !game.is_over() && game.move_count() < self.max_moves {
            let (mut bot, limit) = match self.bot.take() {
                Some(bot) => (bot, self.move_time),
                None => (self.start()?, self.move_time + STARTUP_GRACE),
            };
            let answer = bot.ask(json::bot_prompt(game, error.take()), limit, &self.interrupted);
            let (forfeit, reason) = match answer.as_deref() {
                Ok(answer) => match answer.parse::<Direction>() {
                    Ok(direction) if game.apply(direction).moved() => {
                        (self.bot, retries_left) = (Some(bot), self.max_retries);
                        self.bar.set_message(language.fact(language.moves(), game.move_count()));
                        continue;
                    }
                    wrong if retries_left > 0 => {
                        // It is for a program to read, and so is never translated.
                        error = Some(match wrong {
                            Ok(direction) => format!("{direction} is blocked"),
                            Err(_) => format!("{answer:?} is not a direction"),
                        });
                        (self.bot, retries, retries_left) =
                            (Some(bot), retries + 1, retries_left - 1);
                        continue;
                    }
                    Ok(direction) => (Forfeit::Blocked, language.bot_was_blocked(direction)),
                    Err(_) => (Forfeit::Invalid, language.bot_said(answer)),
                },
                Err(AskError::Timeout) => {
                    (Forfeit::Timeout, language.bot_was_silent(limit.as_millis()))
                }
                Err(AskError::Exited) => (Forfeit::Exit, language.bot_exited().into()),
                Err(AskError::Interrupted) => {
                    return Err(Failure::Other(language.interrupted().into()));
                }
            };
            let message = language.forfeited(game.seed(), game.move_count() + 1, reason);
            self.bar.suspend(|| print_stderr(message));
            return Ok((Some(forfeit), retries));
        }
        Ok((None, retries))
    }

    fn print(&self, game: &Game, (forfeit, retries): Verdict, out: &mut Output) -> CommandResult {
        if self.args.format.json {
            out.json(&json::judged_game(game, forfeit, retries))?;
        } else {
            let mut facts = Vec::from_iter(game_facts(game, self.language));
            let retries = Fact::new(self.language.retries(), retries);
            facts.extend((self.max_retries > 0).then_some(retries));
            facts.extend(forfeit.map(|it| Fact::new(self.language.forfeit(), it)));
            out.line(self.language.facts(&facts))?;
        }
        out.flush()
    }

    fn start(&self) -> Result<Bot, Failure> {
        let (program, arguments) = self.args.command.split_first().expect("clap requires one");
        Bot::start(program, arguments)
            .map_err(|error| Failure::Input(self.language.cannot_start(program.display(), error)))
    }
}
