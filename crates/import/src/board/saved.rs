//! The positions that other games save.

use engine::{Board, Cell, Size, Tile};
use serde::Deserialize;

use super::table::{self, Row};
use super::{BoardError, Line};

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
pub fn original(text: &str) -> Option<Result<Board, BoardError>> {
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
pub fn gnome(lines: &[Line<'_>]) -> Option<Result<Board, BoardError>> {
    let row = |&(line, text): &Line<'_>| {
        Row::new(line, text.split([' ', '\t', ',', ';']).filter(|field| !field.is_empty()))
    };
    let [sides, rows @ .., score] = &lines.iter().map(row).collect::<Vec<_>>()[..] else {
        return None;
    };
    let fits = sides.fields == [rows.len(), rows.first()?.fields.len()].map(|it| it.to_string())
        && matches!(&score.fields[..], [points] if points.parse::<u64>().is_ok());
    fits.then(|| Ok(table::build(rows)?))
}
