//! Animation is only a view of a move that has already been made.

use std::time::Duration;

use engine::{Board, Cell, MoveOutcome, Size, Tile};

use crate::time::Now;

/// A tile as it is to be drawn at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub tile: Tile,
    /// In cells, and between two while the tile slides.
    pub row: f32,
    pub col: f32,
    /// 1 at rest: less as a new tile grows in, more as a merged one pops.
    pub scale: f32,
}

/// A board at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// Where the tiles will come to rest.
    pub position: Board,
    /// The move that led to it, for as long as that is animated.
    pub last_move: Option<LastMove>,
}

/// Tiles slide, and then for as long again, merged tiles pop and the new one grows in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LastMove {
    pub outcome: MoveOutcome,
    pub slide_time: Duration,
    /// The uptime of the move, which tells it from the one before.
    pub start: Duration,
    /// From 0 to 1 while the tiles slide, and then to 2.
    pub phase: f32,
}

impl BoardView {
    pub(crate) fn at(position: &Board, last_move: Option<LastMove>, now: Now) -> Self {
        let phase =
            |it: LastMove| now.uptime.saturating_sub(it.start).div_duration_f32(it.slide_time);
        let last_move = last_move.map(|it| LastMove { phase: phase(it), ..it });
        Self { position: *position, last_move: last_move.filter(|it| it.phase < 2.0) }
    }
    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// For a front end that draws its own frames. Later sprites cover earlier ones.
    pub fn sprites(&self) -> Vec<Sprite> {
        match self.last_move {
            None => self.position.tiles().map(|(cell, tile)| at_rest(cell, tile)).collect(),
            Some(last) if last.phase < 1.0 => last.sliding(last.phase),
            Some(last) => last.settling(&self.position, last.phase - 1.0),
        }
    }
}

impl From<&Board> for BoardView {
    fn from(board: &Board) -> Self {
        Self { position: *board, last_move: None }
    }
}

fn at_rest(cell: Cell, tile: Tile) -> Sprite {
    Sprite { tile, row: cell.row as f32, col: cell.col as f32, scale: 1.0 }
}

impl LastMove {
    /// `None` if moves are not animated.
    pub fn new(outcome: MoveOutcome, slide_time: Duration, start: Duration) -> Option<Self> {
        (!slide_time.is_zero()).then_some(Self { outcome, slide_time, start, phase: 0.0 })
    }
    /// Whether the tile that ends in this cell was made by a merge.
    pub fn has_merged(&self, cell: Cell, tile: Tile) -> bool {
        // Not `merges()`, whose tiles may slide on under `chain`.
        self.outcome.slides().any(|slide| slide.to == cell && slide.tile != tile)
    }

    fn sliding(&self, progress: f32) -> Vec<Sprite> {
        let slides: Vec<_> = self.outcome.slides().collect();
        let part =
            |from: usize, to: usize| from as f32 + (to as f32 - from as f32) * ease(progress);
        let before = self.outcome.before();
        let staying = before.tiles().filter(|(cell, _)| slides.iter().all(|s| s.from != *cell));
        let moving = slides.iter().map(|slide| Sprite {
            tile: slide.tile,
            row: part(slide.from.row, slide.to.row),
            col: part(slide.from.col, slide.to.col),
            scale: 1.0,
        });
        staying.map(|(cell, tile)| at_rest(cell, tile)).chain(moving).collect()
    }

    fn settling(&self, after: &Board, progress: f32) -> Vec<Sprite> {
        let spawned = self.outcome.spawned().map(|spawn| spawn.at);
        let sprite = |(cell, tile)| {
            let scale = match (spawned == Some(cell), self.has_merged(cell, tile)) {
                (true, _) => ease(progress),
                (_, true) => 1.0 + 0.16 * (progress * std::f32::consts::PI).sin(),
                _ => 1.0,
            };
            Sprite { scale, ..at_rest(cell, tile) }
        };
        after.tiles().map(sprite).collect()
    }
}

/// Quick at first, so that a key press shows in the very next frame.
fn ease(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(2)
}
