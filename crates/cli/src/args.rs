//! The command line.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use app::native::{
    Failure, FolderFlag, InputFile, Lookup, PlayFlags, RulesFlags, flag_language, localised,
    read_flag, read_flags,
};
use app::text::Language;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use engine::Game;

#[derive(Debug, Parser)]
#[command(name = "game2048", version, about = flag_language().about_terminal())]
#[command(disable_help_subcommand = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(long, help = flag_language().flag_plain())]
    pub plain: bool,
    #[command(flatten)]
    pub folder: FolderFlag,
    #[command(flatten)]
    pub play: PlayFlags,
}

impl Args {
    /// Exits on an error, and after printing the help.
    pub fn read() -> Self {
        let args: Self = read_flags().unwrap_or_else(|error| error.exit());
        // They would be ignored, and `--seed 1 run` would quietly play another game.
        let for_play = args.plain || args.play.daily || args.play.rules != RulesFlags::default();
        if args.command.is_some() && for_play {
            let message = flag_language().flags_before_command();
            localised(Self::command()).error(ErrorKind::ArgumentConflict, message).exit();
        }
        args
    }
}

#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(about = flag_language().about_run())]
    Run(Run),
    #[command(about = flag_language().about_games())]
    Games(Format),
    #[command(about = flag_language().about_stats())]
    Stats(Format),
    #[command(about = flag_language().about_replay())]
    Replay {
        #[arg(help = flag_language().flag_game())]
        game: PathBuf,
        #[arg(long, help = flag_language().flag_plain_replay())]
        plain: bool,
    },
    #[command(about = flag_language().about_export())]
    Export {
        #[arg(help = flag_language().flag_export())]
        file: PathBuf,
    },
    #[command(about = flag_language().about_import())]
    Import {
        #[arg(required = true, value_name = "FILE", help = flag_language().flag_import())]
        games: Vec<PathBuf>,
    },
    #[command(about = flag_language().about_hint())]
    Hint(Hint),
    #[command(about = flag_language().about_auto())]
    Auto(Auto),
    #[command(about = flag_language().about_review())]
    Review(Review),
    #[command(about = flag_language().about_judge())]
    Judge(Judge),
}

#[derive(Debug, clap::Args)]
pub struct Format {
    #[arg(long, help = flag_language().flag_json())]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct Run {
    #[arg(long, help = flag_language().flag_moves())]
    pub moves: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "moves", help = flag_language().flag_moves_file())]
    pub moves_file: Option<PathBuf>,
    #[arg(long, help = flag_language().flag_each())]
    pub each: bool,
    #[command(flatten)]
    pub format: Format,
    #[command(flatten)]
    pub position: Position,
}

#[derive(Debug, clap::Args)]
pub struct Hint {
    #[arg(long, conflicts_with_all = ["replay", "board", "board_file"], help = flag_language().flag_each_board())]
    pub each: bool,
    #[command(flatten)]
    pub effort: EffortFlags,
    #[command(flatten)]
    pub format: Format,
    #[command(flatten)]
    pub position: Position,
}

#[derive(Debug, clap::Args)]
pub struct Auto {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = flag_language().flag_games())]
    pub games: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = flag_language().flag_threads())]
    pub threads: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = flag_language().flag_max_moves())]
    pub max_moves: Option<String>,
    #[arg(long, value_name = "TILE", allow_negative_numbers = true, help = flag_language().flag_stop_at())]
    pub stop_at: Option<String>,
    #[arg(long, help = flag_language().flag_each_position())]
    pub each: bool,
    #[command(flatten)]
    pub effort: EffortFlags,
    #[command(flatten)]
    pub format: Format,
    #[command(flatten)]
    pub rules: RulesFlags,
}

#[derive(Debug, clap::Args)]
pub struct Judge {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = flag_language().flag_games())]
    pub games: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = flag_language().flag_move_ms())]
    pub move_ms: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = flag_language().flag_retries())]
    pub retries: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = flag_language().flag_max_moves())]
    pub max_moves: Option<String>,
    #[command(flatten)]
    pub format: Format,
    #[command(flatten)]
    pub rules: RulesFlags,
    #[arg(last = true, required = true, help = flag_language().flag_bot())]
    pub command: Vec<OsString>,
}

#[derive(Debug, clap::Args)]
pub struct Review {
    #[arg(help = flag_language().flag_game())]
    pub game: PathBuf,
    #[arg(long, help = flag_language().flag_summary())]
    pub summary: bool,
    #[command(flatten)]
    pub effort: EffortFlags,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Debug, clap::Args)]
pub struct EffortFlags {
    #[arg(long, help = flag_language().flag_level())]
    pub level: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = flag_language().flag_depth())]
    pub depth: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, conflicts_with = "depth", help = flag_language().flag_time())]
    pub time_ms: Option<String>,
    #[arg(long, value_name = "FILE", help = flag_language().flag_weights())]
    pub weights: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = flag_language().flag_table())]
    pub table: Vec<PathBuf>,
}

/// Parses a flag's number, and checks its range. The error is in the player's language.
pub fn number(
    flag: &str,
    value: &Option<String>,
    range: RangeInclusive<u64>,
    language: Language,
) -> Result<Option<u64>, Failure> {
    read_flag(flag, value, language, |value| match language.read_number(value)? {
        number if range.contains(&number) => Ok(number),
        number => Err(language.out_of_range(range.start(), range.end(), number)),
    })
}

// A new game under some rules, or a game that has been played.
#[derive(Debug, clap::Args)]
pub struct Position {
    #[arg(long, value_name = "GAME", conflicts_with = "rules", help = flag_language().flag_game())]
    pub replay: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RulesFlags,
}

impl Position {
    pub fn reads_standard_input(&self) -> bool {
        self.rules.reads_standard_input()
            || self.replay.as_deref().is_some_and(InputFile::is_standard_input)
    }

    pub fn game(&self, folder: &FolderFlag, language: Language) -> Result<Game, Failure> {
        match &self.replay {
            Some(argument) => Ok(Lookup::new(folder, language).game(argument)?.0),
            None => self.rules.game(language),
        }
    }
}
