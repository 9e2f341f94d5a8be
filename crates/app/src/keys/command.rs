use engine::Direction;

/// What a key, a button or a menu entry asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Undo,
    Redo,
    Hint,
    Autoplay,
    Faster,
    Slower,
    Review,
    NewGame,
    Daily,
    Save,
    Load,
    Games,
    Stats,
    Share,
    CopyReplay,
    OpenReplay,
    Screenshot,
    Menu,
    Settings,
    Help,
    Window(WindowCommand),
    Quit,
}

/// What only a desktop window can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowCommand {
    AlwaysOnTop,
    Lock,
    HideFromTaskbar,
    MoreTransparent,
    LessTransparent,
}

/// Each command, its name in the settings file and its default keys, in the order of the help.
const TABLE: &[(Command, &str, &[&str])] = &[
    (Command::Move(Direction::Up), "up", &["up", "w", "k"]),
    (Command::Move(Direction::Down), "down", &["down", "s", "j"]),
    (Command::Move(Direction::Left), "left", &["left", "a", "h"]),
    (Command::Move(Direction::Right), "right", &["right", "d", "l"]),
    (Command::Undo, "undo", &["z", "backspace", "ctrl+z"]),
    (Command::Redo, "redo", &["y", "ctrl+shift+z", "ctrl+y"]),
    (Command::Hint, "hint", &["i"]),
    (Command::Autoplay, "autoplay", &["p"]),
    (Command::Faster, "faster", &["+", "="]),
    (Command::Slower, "slower", &["-"]),
    (Command::Review, "review", &["r"]),
    (Command::NewGame, "new-game", &["n", "f5", "ctrl+n"]),
    (Command::Daily, "daily", &[]),
    (Command::Save, "save", &["ctrl+s"]),
    (Command::Load, "load", &["o", "ctrl+o"]),
    (Command::Games, "games", &["g"]),
    (Command::Stats, "stats", &["t"]),
    (Command::Share, "share", &[]),
    (Command::CopyReplay, "copy-replay", &["c"]),
    (Command::OpenReplay, "open-replay", &["v"]),
    (Command::Screenshot, "screenshot", &["f6"]),
    (Command::Menu, "menu", &["m", "f10"]),
    (Command::Settings, "settings", &[","]),
    (Command::Help, "help", &["f1", "?"]),
    (Command::Window(WindowCommand::AlwaysOnTop), "always-on-top", &["f2"]),
    (Command::Window(WindowCommand::Lock), "lock-window", &["f3"]),
    (Command::Window(WindowCommand::HideFromTaskbar), "hide-from-taskbar", &["f4"]),
    (Command::Window(WindowCommand::MoreTransparent), "more-transparent", &["shift+up"]),
    (Command::Window(WindowCommand::LessTransparent), "less-transparent", &["shift+down"]),
    (Command::Quit, "quit", &["q", "esc"]),
];

impl Command {
    pub const ALL: [Self; TABLE.len()] = {
        let (mut all, mut index) = ([Self::Quit; TABLE.len()], 0);
        while index < all.len() {
            all[index] = TABLE[index].0;
            index += 1;
        }
        all
    };

    pub(crate) fn name(self) -> &'static str {
        self.row().1
    }

    pub(crate) fn default_keys(self) -> &'static [&'static str] {
        self.row().2
    }

    fn row(self) -> &'static (Self, &'static str, &'static [&'static str]) {
        TABLE.iter().find(|row| row.0 == self).expect("every command is in the table")
    }
}
