//! The positions that other games save.

use engine::{Board, Cell, Size, Tile};
use serde::Deserialize;

use super::{BoardError, Reading, parse_lines, words};

#[derive(Deserialize)]
struct GameState {
    grid: Grid,
}

#[derive(Deserialize)]
struct Grid {
    /// Column by column.
    cells: Vec<Vec<Option<Piece>>>,
}

#[derive(Deserialize)]
struct Piece {
    value: Tile,
}

/// The `gameState` that the original keeps in a browser. `None` for any other text.
pub fn original(text: &str) -> Option<Reading> {
    // A console escapes its quotes, and a spreadsheet doubles them. It holds no string of its own.
    let json = text[text.find('{')?..].replace('\\', "").replace("\"\"", "\"");
    json.contains("\"grid\"").then(|| {
        let state = GameState::deserialize(&mut serde_json::Deserializer::from_str(&json));
        let columns = state.map_err(|error| error.to_string()).map(|state| state.grid.cells);
        columns.and_then(|columns| from_columns(&columns)).map_err(BoardError::Json)
    })
}

fn from_columns(columns: &[Vec<Option<Piece>>]) -> Result<Board, String> {
    let size = Size::new(columns.len(), columns.len()).map_err(|error| error.to_string())?;
    if columns.iter().any(|column| column.len() != columns.len()) {
        return Err("its grid is not square".into());
    }
    let tile = |at: Cell| columns[at.col][at.row].as_ref().map(|piece| piece.value);
    (size.cells().try_fold(Board::empty(size), |board, at| board.with_tile(at, tile(at))))
        .map_err(|error| error.to_string())
}

/// GNOME 2048's: a line `ROWS COLUMNS`, the rows, and the score. `None` for any other text.
pub fn gnome(lines: &[String]) -> Option<Reading> {
    let filled: Vec<_> = (0..lines.len()).filter(|&it| !words(&lines[it]).is_empty()).collect();
    let &[sides, ref rows @ .., score] = &filled[..] else { return None };
    let size = [rows.len(), words(&lines[*rows.first()?]).len()];
    let fits = words(&lines[sides]) == size.map(|side| side.to_string())
        && matches!(words(&lines[score])[..], [points] if points.parse::<u64>().is_ok());
    let mut rows = lines[..score].to_vec();
    rows[sides].clear();
    fits.then(|| parse_lines(&rows))
}
