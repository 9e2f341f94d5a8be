//! The flags that both programs take. Values are checked after clap, in the player's language.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::LazyLock;

use clap::{Arg, ArgAction, Args, Parser};
use engine::{Board, Game, Rules, RulesError};
use store::Store;
use store::backend::Folder;

use super::system::system_language;
use super::{Failure, InputFile};
use crate::chars::printable;
use crate::runtime::{Launch, read_settings};
use crate::text::Language;

const FOLDER_VARIABLE: &str = "GAME2048_DATA_DIR";

/// The language of the help, which has to be chosen before `--data-dir` is known.
pub fn flag_language() -> Language {
    static LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
        let folder = FolderFlag::default().folder_or(system_language());
        folder.map_or_else(|_| system_language(), language_in)
    });
    *LANGUAGE
}

fn language_in(folder: Folder) -> Language {
    read_settings(&Store::new(folder)).0.language.0.unwrap_or_else(system_language)
}

/// Reads the program's arguments. clap returns the help and the version as errors too.
pub fn read_flags<Flags: Parser>() -> Result<Flags, clap::Error> {
    let parse = |args: Vec<std::ffi::OsString>| {
        Flags::from_arg_matches(&localised(Flags::command()).try_get_matches_from(args)?)
    };
    parse(std::env::args_os().collect()).map_err(|error| {
        // clap quotes arguments verbatim, so the error comes from a parse of sanitised copies.
        let harmless =
            std::env::args_os().map(|arg| printable(&arg.to_string_lossy()).as_ref().into());
        parse(harmless.collect()).err().unwrap_or(error)
    })
}

/// Translates the headings and flags that clap adds to the help.
pub fn localised(command: clap::Command) -> clap::Command {
    let language = flag_language();
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let version = version.help(language.flag_version());
    let command = command.next_help_heading(None).disable_version_flag(true).arg(version);
    localised_help(command)
        .mut_subcommands(localised_help)
        .subcommand_help_heading(language.commands())
}

fn localised_help(command: clap::Command) -> clap::Command {
    let language = flag_language();
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let heading = |arg: Arg| match arg.get_help_heading() {
        Some(_) => arg,
        None if arg.is_positional() => arg.help_heading(language.arguments()),
        None => arg.help_heading(language.options()),
    };
    command
        .next_help_heading(None)
        .disable_help_flag(true)
        .arg(help.help(language.flag_help()))
        .mut_args(heading)
        .help_template(format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", language.usage()))
}

#[derive(Args, Clone, Debug, Default)]
pub struct FolderFlag {
    #[arg(long, global = true, value_name = "FOLDER", help = flag_language().flag_data_dir())]
    data_dir: Option<PathBuf>,
}

impl FolderFlag {
    pub fn folder(&self) -> Result<Folder, Failure> {
        self.folder_or(flag_language())
    }

    pub fn language(&self) -> Language {
        self.data_dir.as_ref().map_or_else(flag_language, |path| language_in(Folder::at(path)))
    }

    fn folder_or(&self, language: Language) -> Result<Folder, Failure> {
        let variable = std::env::var_os(FOLDER_VARIABLE).filter(|value| !value.is_empty());
        let chosen = self.data_dir.clone().or(variable.map(PathBuf::from));
        let folder = chosen.map(Folder::at).or_else(Folder::usual);
        folder.ok_or(Failure::Other(language.no_data_folder().into()))
    }
}

#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[group(id = "rules")]
#[command(next_help_heading = flag_language().rules_label())]
pub struct RulesFlags {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = flag_language().flag_seed())]
    seed: Option<String>,
    #[arg(long, value_name = "WxH", allow_negative_numbers = true, help = flag_language().flag_size())]
    size: Option<String>,
    #[arg(long, value_name = "P", allow_negative_numbers = true, help = flag_language().flag_four_percent())]
    four_percent: Option<String>,
    #[arg(long, value_name = "TILE", allow_negative_numbers = true, help = flag_language().flag_target())]
    target: Option<String>,
    #[arg(long, help = flag_language().flag_chain())]
    chain: bool,
    #[arg(long, value_name = "N", allow_negative_numbers = true, conflicts_with_all = ["board", "board_file"], help = flag_language().flag_walls())]
    walls: Option<String>,
    #[arg(long, help = flag_language().flag_evil())]
    evil: bool,
    #[arg(long, value_name = "S", allow_negative_numbers = true, help = flag_language().flag_time_limit())]
    time_limit: Option<String>,
    // A board may begin with `-`, for an empty cell.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = flag_language().flag_board())]
    board: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "board", help = flag_language().flag_board_file())]
    board_file: Option<PathBuf>,
}

impl RulesFlags {
    pub fn reads_standard_input(&self) -> bool {
        self.board_file.as_deref().is_some_and(InputFile::is_standard_input)
    }

    pub fn has_seed(&self) -> bool {
        self.seed.is_some()
    }

    /// The game that the flags describe, with a fresh seed if they give none.
    pub fn game(&self, language: Language) -> Result<Game, Failure> {
        let rules = self.rules(language)?;
        let seed = read_flag("--seed", &self.seed, language, |seed| language.read_seed(seed))?;
        let seed = seed.unwrap_or_else(engine::fresh_seed);
        let Some(board) = self.board(language)? else { return Ok(Game::with_rules(rules, seed)) };
        Game::from_board(board, rules, seed)
            .map_err(|_| Failure::Input(language.board_is_empty().into()))
    }

    fn rules(&self, language: Language) -> Result<Rules, Failure> {
        let rules = Rules::default().with_chain(self.chain).with_evil(self.evil);
        let size = read_flag("--size", &self.size, language, |size| language.read_size(size))?;
        let rules = size.map_or(rules, |size| rules.with_size(size));
        let rules =
            set(rules, "--four-percent", &self.four_percent, Rules::with_four_percent, language)?;
        let rules = set(rules, "--target", &self.target, Rules::with_target, language)?;
        let rules = set(rules, "--walls", &self.walls, Rules::with_walls, language)?;
        set::<u32>(rules, "--time-limit", &self.time_limit, Rules::with_time_limit, language)
    }

    fn board(&self, language: Language) -> Result<Option<Board>, Failure> {
        let parse =
            |board: &str| import::read_board(board).map_err(|it| language.pasted_board_error(&it));
        let Some(path) = &self.board_file else {
            return read_flag("--board", &self.board, language, parse);
        };
        let mut source = InputFile::open(path, language)?;
        let text = source.text(Board::MAX_TEXT_LEN)?;
        parse(&text).map(Some).map_err(|message| source.invalid(message))
    }
}

/// The rules with a flag's number, if it was given.
fn set<N: FromStr>(
    rules: Rules,
    name: &str,
    value: &Option<String>,
    with: fn(Rules, N) -> Result<Rules, RulesError>,
    language: Language,
) -> Result<Rules, Failure> {
    let read =
        |it: &str| with(rules, language.read_number(it)?).map_err(|it| language.rules_error(&it));
    Ok(read_flag(name, value, language, read)?.unwrap_or(rules))
}

/// Reads a flag's value, and names the flag if that fails.
pub fn read_flag<T>(
    name: &str,
    value: &Option<String>,
    language: Language,
    read: impl FnOnce(&str) -> Result<T, String>,
) -> Result<Option<T>, Failure> {
    let result = value.as_deref().map(read).transpose();
    result.map_err(|message| Failure::Input(language.fact(name, message)))
}

#[derive(Args, Clone, Debug, Default)]
pub struct PlayFlags {
    #[arg(long, conflicts_with = "rules", help = flag_language().flag_daily())]
    pub daily: bool,
    #[command(flatten)]
    pub rules: RulesFlags,
}

impl PlayFlags {
    pub fn launch(&self, language: Language) -> Result<Launch, Failure> {
        Ok(match self.daily {
            true => Launch::Daily,
            false if self.rules == RulesFlags::default() => Launch::Resume,
            false => Launch::New(Box::new(self.rules.game(language)?)),
        })
    }
}

// The command line of the window. It is here so that the manual pages can be made without it.
#[derive(Debug, Parser)]
#[command(name = "game2048-gui", version, about = flag_language().about_window())]
pub struct WindowFlags {
    #[command(flatten)]
    pub folder: FolderFlag,
    #[command(flatten)]
    pub play: PlayFlags,
}
