//! Following a game that is played elsewhere: first the slide, and then the tile that appeared.

use engine::{Board, Cell, Direction, RecordedMove, Spawn, Tile};

use super::{Action, Keystroke};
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
        let slide = self.slide(live)?;
        match (stroke.shortcut.key, stroke.direction()) {
            (Key::Char('4'), _) => return Some(self.place(slide, slide.cursor, Tile::FOUR)),
            (Key::Enter | Key::Char('2' | ' '), _) => {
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

    /// Moves the cursor to a cell, if that is empty.
    pub fn point_at(&mut self, at: Cell) {
        self.0.iter_mut().filter(|slide| slide.has_room_at(at)).for_each(|slide| slide.cursor = at);
    }

    pub fn place(&mut self, slide: Slide, at: Cell, tile: Tile) -> Vec<Action> {
        self.0 = None;
        let (direction, given) = (slide.direction, Some(Spawn::new(at, tile)));
        vec![Action::Press(Press::Recorded(RecordedMove { direction, given }))]
    }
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
