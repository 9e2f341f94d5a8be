//! Every command: its name, its keys, where it is offered and what it does.

use engine::Direction::{self, Down, Left, Right, Up};
use engine::Key;

use self::Command::Window;
use super::dialogs::{Dialog, Menu, NewGameForm, TextEntry};
use super::pages::{
    CalendarPage, DeletedPage, EditorPage, EndgamesPage, GamesPage, HelpPage, LessonsPage,
    ListKind, PracticePage, StatsPage,
};
use super::tools::previous_game;
use super::{Action, Context, GameUse, lines};
use crate::coach::Help;
use crate::play::LiveGame;
use crate::prefs::Bindable;
use crate::protocol::WindowCommand::{self, *};
use crate::protocol::{Capabilities, OpenPurpose, Request};
use crate::text::Language;

/// What a key, a button or a menu entry asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Move(Direction),
    Undo,
    Redo,
    Hint,
    KeepHints,
    Autoplay,
    Faster,
    Slower,
    Review,
    Practice,
    Lessons,
    Endgames,
    NewGame,
    Daily,
    Calendar,
    Save,
    Load,
    Games,
    Deleted,
    Stats,
    Share,
    CopyResult,
    CopyReplay,
    Open,
    SetUp,
    Screenshot,
    Export,
    Import,
    Menu,
    Settings,
    Help,
    Window(WindowCommand),
    Quit,
}

type Row = (Command, &'static str, &'static [&'static str], fn(Language) -> &'static str);

/// Each command, its name in the settings file, its default keys and its label, in the order of
/// the help.
const TABLE: &[Row] = &[
    (Command::Move(Up), "up", &["up", "w", "k"], Language::up),
    (Command::Move(Down), "down", &["down", "s", "j"], Language::down),
    (Command::Move(Left), "left", &["left", "a", "h"], Language::left),
    (Command::Move(Right), "right", &["right", "d", "l"], Language::right),
    (Command::Undo, "undo", &["z", "ctrl+z", "backspace"], Language::undo),
    (Command::Redo, "redo", &["y", "ctrl+shift+z", "ctrl+y"], Language::redo),
    (Command::Hint, "hint", &["i"], Language::hint),
    (Command::KeepHints, "keep-hints", &["u"], Language::keep_hints),
    (Command::Autoplay, "autoplay", &["p"], Language::autoplay),
    (Command::Faster, "faster", &["+", "="], Language::faster),
    (Command::Slower, "slower", &["-"], Language::slower),
    (Command::Review, "review", &["r"], Language::review),
    (Command::Practice, "practice", &["e"], Language::practice),
    (Command::Lessons, "lessons", &[], Language::lessons),
    (Command::Endgames, "endgames", &[], Language::endgames),
    (Command::NewGame, "new-game", &["n", "f5", "ctrl+n"], Language::new_game),
    (Command::Daily, "daily", &[], Language::daily),
    (Command::Calendar, "calendar", &[], Language::calendar),
    (Command::Save, "save", &["ctrl+s"], Language::save_game),
    (Command::Load, "load", &["o", "ctrl+o"], Language::load_game),
    (Command::Games, "games", &["g"], Language::earlier_games),
    (Command::Deleted, "deleted", &[], Language::deleted_games),
    (Command::Stats, "stats", &["t"], Language::stats),
    (Command::Share, "share", &[], Language::share),
    (Command::CopyResult, "copy-result", &[], Language::copy_result),
    (Command::CopyReplay, "copy-replay", &["c"], Language::copy_replay),
    (Command::Open, "open-replay", &["v"], Language::open_game),
    (Command::SetUp, "set-up-board", &["b"], Language::set_up_board),
    (Command::Screenshot, "screenshot", &["f6"], Language::screenshot),
    (Command::Export, "export", &[], Language::export),
    (Command::Import, "import", &[], Language::import),
    (Command::Menu, "menu", &["m", "f10"], Language::menu),
    (Command::Settings, "settings", &[","], Language::settings),
    (Command::Help, "help", &["f1", "?"], Language::help),
    (Window(AlwaysOnTop), "always-on-top", &["f2"], Language::always_on_top),
    (Window(Lock), "lock-window", &["f3"], Language::lock_window),
    (Window(HideFromTaskbar), "hide-from-taskbar", &["f4"], Language::hide_from_taskbar),
    (Window(MoreTransparent), "more-transparent", &["shift+up"], Language::more_transparent),
    (Window(LessTransparent), "less-transparent", &["shift+down"], Language::less_transparent),
    (Command::Quit, "quit", &["q", "esc"], Language::quit),
];

/// The commands, as the settings file knows them.
pub fn commands() -> Vec<Bindable> {
    Command::all().map(Command::bindable).collect()
}

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    pub fn bindable(self) -> Bindable {
        Bindable { name: self.row().1, default_keys: self.row().2 }
    }

    pub fn label(self, language: Language) -> &'static str {
        self.row().3(language)
    }

    pub fn is_available(self, capabilities: Capabilities) -> bool {
        match self {
            Self::Window(_) => capabilities.window_commands,
            Self::Quit => capabilities.quit,
            _ => true,
        }
    }

    /// `in_play` is the game in play, if nothing covers it. Most commands need that.
    pub fn action(self, in_play: Option<&LiveGame>, cx: Context<'_>) -> Option<Action> {
        Some(match (self, in_play) {
            (Self::Help, _) => Action::open(HelpPage),
            (Self::Window(command), _) => Action::Request(Request::Window(command)),
            (Self::Quit, _) => Action::Quit,
            (Self::Review, _) => Action::OnShown(GameUse::Review),
            (Self::Share, _) => Action::OnShown(GameUse::Share),
            (Self::CopyReplay, _) => Action::OnShown(GameUse::CopyReplay),
            (Self::CopyResult, _) => Action::OnShown(GameUse::CopyResult),
            (Self::Screenshot, _) => Action::OnShown(GameUse::Screenshot),
            (_, None) => return None,
            (Self::Move(direction), Some(live)) if live.is_followed() => Action::Slide(direction),
            (Self::Move(direction), _) => Action::Press(Key::Move(direction).into()),
            (Self::Undo, Some(live)) => match previous_game(live, cx) {
                Some(id) => Action::OpenStored(id, OpenPurpose::Resume),
                None => Action::Press(Key::Undo.into()),
            },
            (Self::Redo, _) => Action::Press(Key::Redo.into()),
            (Self::Hint, Some(live)) => ask_for(Help::Hint, live, cx),
            (Self::KeepHints, Some(live)) if live.meta().keeps_hints => Action::All(vec![
                Action::StopHints,
                Action::SetStatus(cx.language.hints_are_off().into()),
            ]),
            (Self::KeepHints, Some(live)) => ask_for(Help::Hints, live, cx),
            (Self::Autoplay, Some(live)) if live.is_followed() => {
                Action::SetStatus(cx.language.no_autoplay_when_following().into())
            }
            (Self::Autoplay, Some(live)) => ask_for(Help::Autoplay, live, cx),
            (Self::Faster, _) => Action::ChangePace(1),
            (Self::Slower, _) => Action::ChangePace(-1),
            (Self::NewGame, Some(live)) => {
                Action::OpenDialog(Dialog::NewGame(NewGameForm::new(live.game().rules())))
            }
            (Self::Daily, _) => Action::Daily(cx.today()),
            (Self::Calendar, _) => Action::open(CalendarPage::new(cx)),
            (Self::Export, _) => Action::Export,
            (Self::Import, _) if cx.capabilities.graphics => Action::Request(Request::PickFile),
            (Self::Save, _) => Action::OpenDialog(Dialog::SaveAs(TextEntry::default())),
            (Self::Load, _) => Action::open(GamesPage::new(ListKind::Saves, cx)),
            (Self::Games, _) => Action::open(GamesPage::new(ListKind::Games, cx)),
            (Self::Deleted, _) => Action::open(DeletedPage::default()),
            (Self::Stats, Some(live)) => {
                Action::open(StatsPage::new(live.game().rules().into(), cx))
            }
            (Self::Open | Self::Import, _) => {
                Action::OpenDialog(Dialog::Open(TextEntry::default()))
            }
            (Self::SetUp, _) => Action::open(EditorPage::default()),
            (Self::Practice, _) => Action::open(PracticePage::new(cx)),
            (Self::Lessons, _) => Action::open(LessonsPage::default()),
            (Self::Endgames, _) => Action::open(EndgamesPage::default()),
            (Self::Menu, _) => Action::OpenDialog(Dialog::Menu(Menu::Main)),
            (Self::Settings, _) => Action::OpenDialog(Dialog::Settings),
        })
    }

    fn row(self) -> &'static Row {
        TABLE.iter().find(|row| row.0 == self).expect("every command is in the table")
    }
}

/// The first help ends a game's chance of a record, so the player is asked, or else told.
fn ask_for(help: Help, live: &LiveGame, cx: Context<'_>) -> Action {
    let give = Action::Help(help);
    if live.is_over() {
        Action::SetStatus(cx.language.aim(&live.stored))
    } else if live.meta().assisted {
        give
    } else if !cx.capabilities.screen {
        Action::All(vec![lines::say(cx.language.now_assisted()), give])
    } else {
        Action::OpenDialog(Dialog::Assist(help))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prefs::Chord;

    #[test]
    fn every_default_key_is_a_key_and_serves_one_command() {
        let keys: Vec<_> =
            TABLE.iter().flat_map(|row| row.2).map(|key| Chord::parse(key).unwrap()).collect();
        for key in &keys {
            assert_eq!(keys.iter().filter(|other| *other == key).count(), 1, "{key}");
        }
    }
}
