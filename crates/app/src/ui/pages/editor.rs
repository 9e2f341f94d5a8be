use engine::{Board, Cell, Direction, Game, Rules, Size, Tile};

use super::{Page, PageEvent};
use crate::lists::wrapping_step;
use crate::play::{Opening, SetUpMode};
use crate::prefs::Key;
use crate::protocol::{Block, Boards, Figure, Mark, PageView, Piece, Place, Target, TextStyle};
use crate::ui::{Action, Context, Control, Dialog};

/// The key of each exponent. A tile up to 64 has its first digit, as 512 does. The largest run
/// along the bottom row of letters, none of which moves the cursor. The last is a wall's.
const KEYS: &str = "0248136795xcvbnm#";
/// Those that other programs have, as width and height. A pasted board may have any.
const SIZES: [(usize, usize); 7] = [(4, 4), (3, 3), (4, 3), (4, 2), (5, 5), (6, 6), (8, 8)];
const DOUBLE_KEY: Key = Key::Char('+');
const SIZE_KEY: Key = Key::Char('z');

/// A board that is set up a cell at a time, with one key or tap for each.
#[derive(Debug)]
pub struct EditorPage {
    board: Board,
    /// The pieces that a smaller size has no room for. They come back with a larger one.
    outside: Vec<(Cell, Piece)>,
    is_edited: bool,
    /// In row order.
    cursor: usize,
    /// The cell that was set last, which is the one to double.
    last: Option<Cell>,
}

/// The piece of the key at this place in [`KEYS`].
fn piece_of(key: usize) -> Piece {
    match Tile::from_exponent(key as u8) {
        _ if key + 1 == KEYS.len() => Piece::Wall,
        tile => tile.map_or(Piece::Empty, Piece::Tile),
    }
}

impl Default for EditorPage {
    fn default() -> Self {
        Self::with(Board::empty(Size::CLASSIC))
    }
}

impl EditorPage {
    pub fn with(board: Board) -> Self {
        Self { board, outside: Vec::new(), is_edited: false, cursor: 0, last: None }
    }

    fn cell(&self) -> Cell {
        let width = self.board.size().width();
        Cell { row: self.cursor / width, col: self.cursor % width }
    }

    fn go(&mut self, by: isize) {
        (self.cursor, self.last) = (wrapping_step(self.cursor, by, self.board.size().area()), None);
    }

    fn set(&mut self, at: Cell, piece: Piece) {
        let changed = match piece {
            Piece::Empty => self.board.with_tile(at, None),
            Piece::Tile(tile) => self.board.with_tile(at, tile),
            Piece::Wall => self.board.with_wall(at),
        };
        self.board = changed.unwrap_or(self.board);
        self.is_edited = true;
    }

    fn put(&mut self, key: usize) {
        let at = self.cell();
        self.set(at, piece_of(key));
        self.go(1);
        self.last = Some(at);
    }

    fn double(&mut self) {
        let at = self.last.unwrap_or(self.cell());
        let exponent = self.board.get(at).map_or(0, Tile::exponent);
        self.set(at, Piece::Tile(Tile::from_exponent(exponent + 1).unwrap_or(Tile::MAX)));
    }

    fn resize(&mut self) {
        let sizes: Vec<_> =
            SIZES.iter().filter_map(|&(width, height)| Size::new(width, height).ok()).collect();
        let next =
            sizes.iter().position(|&size| size == self.board.size()).map_or(0, |index| index + 1);
        let old = std::mem::replace(self, Self::with(Board::empty(sizes[next % sizes.len()])));
        let inside = old.board.size().cells().map(|at| (at, Piece::at(&old.board, at)));
        for (at, piece) in inside.chain(old.outside).filter(|it| it.1 != Piece::Empty) {
            self.set(at, piece);
            self.outside.extend((!self.board.size().contains(at)).then_some((at, piece)));
        }
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let language = cx.language;
        let start = |label, mode| match Game::from_board(self.board, Rules::default(), 0) {
            Ok(game) => Control::new(label, Action::Start(Opening::SetUp(Box::new(game), mode))),
            Err(_) => Control::new(label, Action::SetStatus(language.board_needs_tile().into())),
        };
        vec![
            start(language.analyse(), SetUpMode::Analyse).main(),
            start(language.follow(), SetUpMode::Follow),
            start(language.play_board(), SetUpMode::Play),
            Control::for_key(language.double(), DOUBLE_KEY),
            Control::for_key(language.size(), SIZE_KEY),
            Control::for_key(language.clear(), Key::Delete),
            Control { action: Action::ToPage(PageEvent::Key(Key::Esc)), ..cx.close() },
        ]
    }

    /// `None` for a key that it has no use for.
    fn key(&mut self, key: Key) -> Option<()> {
        let width = self.board.size().width() as isize;
        match key {
            Key::Arrow(Direction::Left) => self.go(-1),
            Key::Arrow(Direction::Right) => self.go(1),
            Key::Arrow(Direction::Up) => self.go(-width),
            Key::Arrow(Direction::Down) => self.go(width),
            Key::Backspace => {
                self.go(-1);
                self.set(self.cell(), Piece::Empty);
            }
            Key::Delete => *self = Self::with(Board::empty(self.board.size())),
            DOUBLE_KEY | Key::Char('=') => self.double(),
            SIZE_KEY => self.resize(),
            Key::Char(' ' | '.' | '-') => self.put(0),
            Key::Char(c) => self.put(KEYS.find(c)?),
            _ => return None,
        }
        Some(())
    }
}

impl Page for EditorPage {
    fn handle(&mut self, event: PageEvent, _: Context<'_>) -> Option<Vec<Action>> {
        let size = self.board.size();
        let has_tiles = self.board.max_tile().is_some() || !self.outside.is_empty();
        match event {
            PageEvent::Key(Key::Esc) if self.is_edited && has_tiles => {
                return Some(vec![Action::OpenDialog(Dialog::DiscardBoard)]);
            }
            PageEvent::Key(key) => self.key(key)?,
            PageEvent::Click(Target::Cell(at)) if size.contains(at) => {
                (self.cursor, self.last) = (at.row * size.width() + at.col, None);
            }
            PageEvent::Click(Target::Row(key)) if key < KEYS.len() => self.put(key),
            _ => return None,
        }
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let figure = Figure { marks: vec![Mark::Cursor(self.cell())], ..Figure::new(&self.board) };
        let items = vec![
            Block::Boards(Boards { is_clickable: true, ..Boards::new(vec![figure]) })
                .announced_at(Place::Main),
            Block::Palette((0..).map(piece_of).zip(KEYS.to_uppercase().chars()).collect())
                .at(Place::Side),
            Block::text(TextStyle::Legend, cx.language.editor_help()).at(Place::Side),
        ];
        PageView::new(cx.language.set_up_board(), items, self.controls(cx))
            .with_note(self.board.size().to_string())
    }
}
