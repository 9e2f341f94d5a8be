//! What a front end tells the app.

use engine::{Cell, Direction, Spawn};
use store::SaveName;

use super::{Capability, ImportSource, JobResult};
use crate::prefs::Chord;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Key(Chord),
    /// The letter on the key that is where QWERTY has W, A, S or D, from a front end that can tell
    /// a key's place. The key itself follows.
    MoveKeyLetter(Direction, char),
    Swipe(Direction),
    Click(Target),
    /// Closes what is on top, as Esc does, but never quits.
    Back,
    /// The player touched the screen. Touch mode lasts until the next key.
    Touched,
    /// From line-by-line play.
    Typed(TypedLine),
    /// Text to add to the focused field. With none, it may be a game or a board to open.
    Paste(String),
    /// A file that was dropped or picked.
    Import(ImportSource),
    /// The whole text of a field, from a front end that has its own editor.
    Edit {
        field: usize,
        text: String,
    },
    /// The fragment of a link that was opened.
    Link(String),
    /// A message from the front end itself, which stays until it is closed.
    Notice(String),
    /// A brief message from the front end, for the status line.
    Status(String),
    SystemIsDark(bool),
    SystemReducesMotion(bool),
    Capability(Capability),
    /// Whether the front end has too little room to draw the view. Keys then only leave it.
    TooSmall(bool),
    /// Another program or tab may have changed what is stored.
    Reload,
    /// The player is in another window, until the next input or [`Self::Reload`].
    Unfocused,
    /// The time that the app asked to be woken at has come.
    Tick,
    /// The program is about to be stopped for a while: store the game and pause its clock.
    Suspend,
    /// Store everything, whatever is on the screen.
    Quit,
    Done(JobResult),
}

/// What a typed line asks for. It is answered by [`Request::Say`](super::Request::Say).
#[derive(Clone, Debug, PartialEq)]
pub enum TypedLine {
    Key(engine::Key),
    /// The tile that came after the slide, in a game that is followed.
    Tile(Spawn),
    New {
        seed: Option<u64>,
    },
    Save(SaveName),
    Load(SaveName),
    Hint,
    KeepHints,
    Saves,
    Stats,
    Board,
    Status,
    Result,
    Help,
    /// The line has been played, and its jobs are done: the answer can be finished.
    End,
}

/// A part of what is on top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// A button of a dialog, a page or a banner.
    Button(usize),
    /// A button beside the board in play.
    Tool(usize),
    Field(usize),
    /// An arrow of a field that has a list of values.
    Step {
        field: usize,
        by: isize,
    },
    /// One of a field's options.
    Pick {
        field: usize,
        index: usize,
    },
    /// A cell of the board.
    Cell(Cell),
    /// A row of a list, a day of the calendar, or a tile of the editor's palette.
    Row(usize),
    /// A move of the game that is being watched or reviewed.
    Seek(u64),
    /// A dialog, away from its controls.
    Inside,
    Outside,
}

/// The direction of a drag that has gone at least `threshold`, with `dy` counted downwards.
pub fn swipe(dx: f32, dy: f32, threshold: f32) -> Option<Direction> {
    let direction = match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    };
    (dx.abs().max(dy.abs()) >= threshold).then_some(direction)
}
