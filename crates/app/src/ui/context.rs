use engine::{Direction, Game, MoveOutcome, Rules, Tile};
use jiff::civil::Date;
use solver::Level;
use store::{Daily, GameId, StoredGame, Summary};

use super::{Action, Command, Control, PageEvent};
use crate::coach::{Coach, level_for};
use crate::library::Library;
use crate::play::{LastMove, LiveGame, Opening, Play};
use crate::prefs::{Chord, Key, MoveKeys, Prefs};
use crate::protocol::{Capabilities, Icon, Role};
use crate::text::Language;
use crate::time::{Now, Zone};

/// The other parts, for a screen to read.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub language: Language,
    pub capabilities: Capabilities,
    pub zone: Zone,
    pub now: Now,
    pub prefs: &'a Prefs,
    /// `None` in a program that was started only to watch a game.
    pub play: Option<&'a Play>,
    pub coach: &'a Coach,
    pub library: &'a Library,
    /// Whether the last input was a touch, in which case no key names are shown.
    pub is_touched: bool,
}

/// A key, and the command that it gives.
#[derive(Clone, Copy)]
pub(super) struct Keystroke {
    /// As it was typed.
    pub chord: Chord,
    /// As a shortcut: normalized, and in the Latin alphabet.
    pub shortcut: Chord,
    pub command: Option<Command>,
}

impl Keystroke {
    /// The arrows navigate a screen, and so do the other keys that move tiles.
    pub fn direction(self) -> Option<Direction> {
        match (self.chord.key, self.command) {
            (_, Some(Command::Window(_))) => None,
            (Key::Arrow(direction), _) | (_, Some(Command::Move(direction))) => Some(direction),
            _ => None,
        }
    }

    /// The direction in which Tab moves the focus.
    pub fn tab_step(self) -> isize {
        if self.chord.shift { -1 } else { 1 }
    }
}

impl<'a> Context<'a> {
    pub fn is_bound(&self, chord: Chord) -> bool {
        self.keystroke(chord).command.is_some()
    }

    /// The level at which a game is advised on.
    pub fn level_for(&self, game: &Game) -> Level {
        let choice = self.prefs.settings().level;
        level_for(choice, self.library.catalog(), game.rules(), game.max_tile())
    }

    /// The player's level in a new classic game.
    pub(super) fn level(&self) -> Level {
        level_for(self.prefs.settings().level, self.library.catalog(), Rules::default(), Tile::TWO)
    }

    pub(super) fn live(&self) -> Option<&'a LiveGame> {
        self.play.map(Play::live)
    }

    /// The keys that give a command here.
    pub(super) fn keys(&self, command: Command) -> Vec<Chord> {
        let mut keys = self.prefs.settings().keys.keys(command.bindable(), self.prefs.move_keys());
        let is_reserved = |chord: &Chord| {
            (self.capabilities.reserved_keys.iter())
                .any(|&(key, ctrl)| key == chord.key && (chord.ctrl || !ctrl))
        };
        keys.retain(|chord| command.is_available(self.capabilities) && !is_reserved(chord));
        keys
    }

    pub(super) fn keystroke(&self, chord: Chord) -> Keystroke {
        let find = |chord| Command::all().find(|&command| self.keys(command).contains(&chord));
        let command = |chord| find(chord).or_else(|| find(Chord { shift: false, ..chord }));
        let shortcut = chord.on_qwerty().unwrap_or(chord).normalized();
        let command = command(chord.normalized()).or_else(|| command(shortcut));
        Keystroke { chord, shortcut, command }
    }

    /// The key to name for a command. In a window that is not Z or Q if there is another, since on
    /// AZERTY those will turn out to move tiles.
    pub(super) fn hint(&self, command: Command) -> Option<Chord> {
        let is_ambiguous =
            |&key: &Chord| self.capabilities.graphics && MoveKeys::ZQSD.contains(key);
        self.keys(command).into_iter().min_by_key(is_ambiguous)
    }

    /// A button for a command.
    pub(super) fn control(&self, command: Command) -> Control {
        let mut control = Control::new(command.label(self.language), Action::Command(command));
        control.button.key = self.hint(command);
        control
    }

    /// Whether a browser may clear games that would be missed.
    pub(super) fn is_storage_at_risk(&self) -> bool {
        !self.capabilities.persistent_storage && self.library.is_worth_keeping()
    }

    /// A button for a command that the page on top has its own use for.
    pub(super) fn page_control(&self, command: Command) -> Control {
        Control { action: Action::ToPage(PageEvent::Command(command)), ..self.control(command) }
    }

    pub(super) fn animate(&self, outcome: MoveOutcome) -> Option<LastMove> {
        LastMove::new(outcome, self.prefs.slide_time(), self.now.uptime)
    }

    pub(super) fn today(&self) -> Date {
        self.zone.date(self.now.wall)
    }

    /// Begins a day's game afresh.
    pub(super) fn daily_opening(&self, date: Date) -> Opening {
        Opening::Daily(date, self.zone.offset(self.now.wall))
    }

    /// What is stored of a game, or is about to be.
    pub(super) fn summary(&self, id: GameId) -> Option<Summary> {
        let open = self.play.and_then(|play| play.find(id)).map(StoredGame::summary);
        open.or_else(|| self.library.catalog().summary(id).cloned())
    }

    pub(super) fn daily(&self, id: GameId) -> Option<Daily> {
        self.library.daily(&self.summary(id)?)
    }

    pub(super) fn close(&self) -> Control {
        Control::new(self.language.close(), Action::Close).with_key(Key::Esc).with_role(Role::Back)
    }

    /// The buttons for a page's four moves.
    pub(super) fn moves(&self, is_enabled: impl Fn(Direction) -> bool) -> [Control; 4] {
        Direction::ALL.map(|to| {
            let control = Control::for_key(self.language.direction(to), Key::Arrow(to));
            control.with_role(Role::Move(to)).enabled_if(is_enabled(to))
        })
    }

    /// The buttons that step through a game.
    pub(super) fn steps(&self) -> [Control; 2] {
        let step = |label, to, icon| Control::for_key(label, Key::Arrow(to)).with_icon(icon);
        [
            step(self.language.back(), Direction::Left, Icon::PREVIOUS),
            step(self.language.forward(), Direction::Right, Icon::NEXT),
        ]
    }

    pub(super) fn badge(&self, is_assisted: bool) -> Option<&'static str> {
        is_assisted.then_some(self.language.assisted())
    }
}
