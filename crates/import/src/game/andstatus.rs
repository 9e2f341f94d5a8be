//! A shared game of andstatus's 2048: a JSON header, and then an object for each slide and each
//! spawn. Older files have those inside the header, under the names that are aliases here.

use engine::{Board, Cell, Direction, Game, Size, Spawn, Tile};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::{GameError, playback};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    final_board: FinalBoard,
    #[serde(default)]
    players_moves: Vec<Ply>,
}

#[derive(Deserialize)]
struct FinalBoard {
    pieces: Vec<u8>,
}

#[derive(Deserialize)]
struct Ply {
    #[serde(default, alias = "moveEnum")]
    ply: PlyKind,
    #[serde(default)]
    moves: Vec<TileMove>,
    /// Only the header of another game has one.
    #[serde(rename = "finalBoard")]
    final_board: Option<IgnoredAny>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PlyKind {
    Up,
    Down,
    Left,
    Right,
    #[default]
    Place,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct TileMove {
    #[serde(rename = "move", alias = "moveName")]
    kind: Option<PlyKind>,
    first: Option<Piece>,
    /// What a merge made.
    merged: Option<Piece>,
}

#[derive(PartialEq, Deserialize)]
struct Piece {
    piece: u8,
    square: Square,
}

#[derive(PartialEq, Deserialize)]
struct Square {
    x: usize,
    y: usize,
}

/// A ply, without the paths of its tiles.
#[derive(Clone, Copy)]
enum Step {
    Slide(Direction),
    Spawn(Spawn),
    /// A slide in which a merged tile merged again, as an option of that program allows.
    ChainedMerge,
    Other,
}

impl From<Ply> for Step {
    fn from(Ply { ply, moves, .. }: Ply) -> Self {
        let is_chained =
            |pair: &[TileMove]| pair[0].merged.is_some() && pair[0].merged == pair[1].first;
        match (ply, &moves[..]) {
            _ if moves.windows(2).any(is_chained) => Self::ChainedMerge,
            (PlyKind::Up, _) => Self::Slide(Direction::Up),
            (PlyKind::Down, _) => Self::Slide(Direction::Down),
            (PlyKind::Left, _) => Self::Slide(Direction::Left),
            (PlyKind::Right, _) => Self::Slide(Direction::Right),
            (PlyKind::Place, [TileMove { kind: Some(PlyKind::Place), first: Some(first), .. }]) => {
                let at = Cell { row: first.square.y, col: first.square.x };
                let tile = Tile::from_exponent(first.piece);
                tile.map_or(Self::Other, |tile| Self::Spawn(Spawn::new(at, tile)))
            }
            _ => Self::Other,
        }
    }
}

const FINAL_BOARD: &str = "\"finalBoard\"";

pub fn is_shared_game(text: &str) -> bool {
    skip_to_header(text).is_some()
}

/// The text without any words before the game.
fn skip_to_header(text: &str) -> Option<&str> {
    let has_key = |&(at, _): &(usize, _)| text[at + 1..].trim_start().starts_with('"');
    let json = &text[text.match_indices('{').find(has_key)?.0..];
    (json.contains(FINAL_BOARD) || json.contains("org.andstatus.game2048")).then_some(json)
}

/// `None` for text with no such game in it. Words before and after one are ignored.
pub fn read(text: &str) -> Option<Result<Game, GameError>> {
    skip_to_header(text).map(|text| parse(text).and_then(|(end, steps)| play(end, &steps)))
}

fn parse(text: &str) -> Result<(Board, Vec<Step>), GameError> {
    let damaged = |error: serde_json::Error| GameError::Json(error.to_string());
    let mut headers = Deserializer::from_str(text).into_iter::<Header>();
    let Header { final_board, players_moves } =
        headers.next().ok_or(GameError::CutOff(0))?.map_err(damaged)?;
    let side = final_board.pieces.len().isqrt();
    let end = Board::from_exponents(Size::new(side, side)?, &final_board.pieces)
        .map_err(|error| GameError::Json(format!("finalBoard: {error}")))?;
    let mut steps: Vec<_> = players_moves.into_iter().map(Step::from).collect();
    // From the top again, so that an error has its line in the whole game.
    let mut plies = Deserializer::from_str(text).into_iter::<Ply>();
    plies.next().transpose().map_err(damaged)?;
    loop {
        let rest = text[plies.byte_offset()..].trim_start();
        // Moves cannot be lost among such words, since the game has to reach its last board.
        if !rest.starts_with('{') && !rest.contains(FINAL_BOARD) {
            return Ok((end, steps));
        }
        match rest.starts_with('{').then(|| plies.next()).flatten().transpose().map_err(damaged)? {
            Some(ply @ Ply { final_board: None, .. }) => steps.push(ply.into()),
            _ => {
                let slides = steps.iter().filter(|step| matches!(step, Step::Slide(_)));
                return Err(GameError::MoreFollows(slides.count() as u64));
            }
        }
    }
}

fn play(end: Board, steps: &[Step]) -> Result<Game, GameError> {
    let spawn = |step: &Step| if let Step::Spawn(spawn) = *step { Some(spawn) } else { None };
    let opening: Vec<_> = steps.iter().map_while(spawn).collect();
    match steps.first() {
        None => return Err(GameError::CutOff(0)),
        Some(Step::Other) => return Err(GameError::NotAMove(1)),
        Some(_) => {}
    }
    let mut game = playback::start(end.size(), &opening)?;
    for (number, pair) in (1..).zip(steps[opening.len()..].chunks(2)) {
        match *pair {
            [Step::Slide(direction), Step::Spawn(spawn)] => {
                playback::play(&mut game, direction, spawn)?;
            }
            [Step::ChainedMerge, ..] => return Err(GameError::ChainedMerge(number)),
            [Step::Slide(_)] => return Err(GameError::CutOff(number)),
            _ => return Err(GameError::NotAMove(number)),
        }
    }
    if *game.board() != end {
        return Err(GameError::OtherEnd { played: Box::new(*game.board()), stated: Box::new(end) });
    }
    Ok(game)
}
