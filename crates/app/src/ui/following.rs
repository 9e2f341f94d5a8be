//! Following a game that is played elsewhere: first the slide, and then the tile that appeared.

use engine::{Board, Cell, Direction, Key as GameKey, RecordedMove, Spawn, Tile};

use super::action::Action;
use super::context::Keystroke;
use crate::lists::wrapping_step;
use crate::play::{LiveGame, Press};
use crate::prefs::Key;

#[derive(Debug, Default)]
pub(super) struct Following(Option<Slide>);

/// A slide that awaits its tile. The game itself has not changed yet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slide {
    before: Board,
    direction: Direction,
    pub after: Board,
    /// An empty cell of `after`.
    pub cursor: Cell,
}

impl Slide {
    pub fn has_room_at(&self, at: Cell) -> bool {
        self.after.empty_cells().any(|cell| cell == at)
    }
}

impl Following {
    /// `None` also if the game has changed under it.
    pub fn slide(&self, live: &LiveGame) -> Option<Slide> {
        self.0.filter(|slide| live.is_followed() && slide.before == *live.game().board())
    }

    /// A blocked move begins nothing.
    pub fn begin(&mut self, direction: Direction, live: &LiveGame) {
        let before = *live.game().board();
        self.0 = live.game().rules().slide(&before, direction).and_then(|(after, _)| {
            Some(Slide { before, direction, after, cursor: after.empty_cells().next()? })
        });
    }

    /// Returns whether there was a slide to take back.
    pub fn cancel_slide(&mut self) -> bool {
        self.0.take().is_some()
    }

    /// `None` for a key that is not about the new tile.
    pub fn key(&mut self, stroke: Keystroke, live: &LiveGame) -> Option<Vec<Action>> {
        let tile = match stroke.chord.normalized().key {
            Key::Char('2') => Some(Tile::TWO),
            Key::Char('4') => Some(Tile::FOUR),
            _ => None,
        };
        let Some(slide) = self.slide(live) else {
            return tile.and_then(|tile| amend(live, |spawn| Some(Spawn::new(spawn.at, tile))));
        };
        match (stroke.chord.key, tile, stroke.direction()) {
            (_, Some(tile), _) => return Some(self.place(slide, slide.cursor, tile)),
            (Key::Enter | Key::Char(' '), ..) => {
                return Some(self.place(slide, slide.cursor, Tile::TWO));
            }
            (Key::Esc, ..) => self.0 = None,
            (.., Some(direction)) => {
                self.0 = Some(Slide { cursor: next_cell(slide, direction), ..slide });
            }
            _ => return None,
        }
        Some(Vec::new())
    }

    /// A click on an empty cell puts a 2 there, and one on the newest tile makes it the other kind.
    pub fn click(&mut self, at: Cell, live: &LiveGame) -> Vec<Action> {
        let other = |tile| if tile == Tile::TWO { Tile::FOUR } else { Tile::TWO };
        match self.slide(live) {
            Some(slide) if slide.has_room_at(at) => self.place(slide, at, Tile::TWO),
            Some(_) => Vec::new(),
            None => {
                amend(live, |spawn| (spawn.at == at).then(|| Spawn::new(at, other(spawn.tile))))
                    .unwrap_or_default()
            }
        }
    }

    pub fn place(&mut self, slide: Slide, at: Cell, tile: Tile) -> Vec<Action> {
        self.0 = None;
        vec![move_with_spawn(slide.direction, Spawn::new(at, tile))]
    }
}

/// Makes the last move again with another spawn, if `change` gives one.
fn amend(live: &LiveGame, change: impl FnOnce(Spawn) -> Option<Spawn>) -> Option<Vec<Action>> {
    let game = Some(live.game()).filter(|game| live.is_followed() && game.undos_left() > 0)?;
    let last = game.replay().recorded_moves().next_back()?;
    let undo = Action::Press(GameKey::Undo.into());
    Some(vec![undo, move_with_spawn(last.direction, change(last.given?)?)])
}

fn move_with_spawn(direction: Direction, spawn: Spawn) -> Action {
    Action::Press(Press::Recorded(RecordedMove { direction, given: Some(spawn) }))
}

/// Left and right go through the empty cells in row order. Up and down go to the nearest in
/// the next row that has one.
fn next_cell(Slide { after, cursor, .. }: Slide, direction: Direction) -> Cell {
    let (cells, height): (Vec<_>, _) = (after.empty_cells().collect(), after.size().height());
    let by = if matches!(direction, Direction::Up | Direction::Left) { -1 } else { 1 };
    if matches!(direction, Direction::Left | Direction::Right) {
        return cells[wrapping_step(cells.partition_point(|&cell| cell < cursor), by, cells.len())];
    }
    let rows_away =
        |cell: &Cell| wrapping_step(0, by * (cell.row as isize - cursor.row as isize) - 1, height);
    let distance = |cell: &Cell| (rows_away(cell), cell.col.abs_diff(cursor.col));
    cells.into_iter().min_by_key(distance).unwrap_or(cursor)
}
