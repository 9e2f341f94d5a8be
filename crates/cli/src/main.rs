//! `game2048`: the game in a terminal, and the engine for scripts.

mod args;
mod commands;
mod effort;
mod json;
mod output;
mod plain;
mod tui;
mod wrap;

use std::process::ExitCode;

use app::library::Recording;
use app::native::{InputFile, Lookup};
use app::runtime::Launch;

use args::{Args, Command};
use output::{CommandError, CommandResult, Output};

fn main() -> ExitCode {
    let args = Args::read();
    let mut out = Output::new(args.folder.language());
    // What was printed before a failure comes out before its message.
    match dispatch(&args, &mut out).and(out.flush()) {
        Ok(()) | Err(CommandError::ClosedPipe) => ExitCode::SUCCESS,
        Err(CommandError::Failed(failure)) => failure.report(out.language),
    }
}

fn dispatch(args: &Args, out: &mut Output) -> CommandResult {
    let (folder, language) = (&args.folder, out.language);
    match &args.command {
        None => {
            let launch = args.play.launch(language)?;
            if !args.plain && tui::is_possible(args.play.rules.reads_standard_input()) {
                Ok(tui::play(launch, folder.folder()?, language)?)
            } else {
                plain::play(launch, folder.folder()?, out)
            }
        }
        Some(Command::Run(run)) => commands::run(run, folder, out),
        Some(Command::Games(format)) => commands::games(folder.folder()?, format.json, out),
        Some(Command::Stats(format)) => commands::stats(folder.folder()?, format.json, out),
        Some(Command::Export { file }) => commands::export(file, folder.folder()?, out),
        Some(Command::Import { games }) => commands::import(games, folder, out),
        Some(Command::Hint(hint)) => commands::hint(hint, folder, out),
        Some(Command::Auto(auto)) => commands::auto(auto, out),
        Some(Command::Judge(judge)) => commands::judge(judge, out),
        Some(Command::Review(review)) => commands::review(review, folder, out),
        Some(Command::Replay { game: path, plain }) => {
            let (game, origin) = Lookup::new(folder, language).game(path)?;
            if !plain && tui::is_possible(InputFile::is_standard_input(path)) {
                let recording = Recording { replay: game.replay(), origin };
                Ok(tui::play(Launch::Watch(recording), folder.folder()?, language)?)
            } else {
                commands::print_positions(&game, false, out)
            }
        }
    }
}
