//! The lines that `--json` prints. Fields may be added, and none may change or go.

use std::collections::BTreeMap;

use app::coach::Comparison;
use app::play::Step;
use engine::{Direction, Game, MoveOutcome, Slide, Status, Tile};
use serde::Serialize;
use serde_json::{Value, json};
use solver::{Hint, Judgement, Level, Review, ReviewedMove};
use store::{Daily, Split, Stats, StoredGame};

#[derive(Serialize)]
struct Position {
    /// A string, since JavaScript would round it.
    seed: String,
    board: Vec<Vec<u64>>,
    score: u64,
    moves: u64,
    max_tile: u64,
    status: Status,
    over: bool,
    legal: Vec<Direction>,
    #[serde(flatten)]
    variant: Variant,
}

/// The rules that a board does not show, and that `hint --each` needs.
#[derive(Serialize)]
struct Variant {
    four_percent: u32,
    chain: bool,
    walls: Vec<(usize, usize)>,
    evil: bool,
    time_limit: Option<u32>,
}

impl From<&Game> for Variant {
    fn from(game: &Game) -> Self {
        let rules = game.rules();
        Self {
            four_percent: rules.four_percent(),
            chain: rules.chain(),
            walls: game.board().walls().map(|at| (at.row, at.col)).collect(),
            evil: rules.evil(),
            time_limit: rules.time_limit(),
        }
    }
}

impl From<&Game> for Position {
    fn from(game: &Game) -> Self {
        Self {
            seed: game.seed().to_string(),
            board: game.board().rows(),
            score: game.score(),
            moves: game.move_count(),
            max_tile: game.max_tile().value(),
            status: game.status(),
            over: game.is_over(),
            legal: game.board().legal_moves().collect(),
            variant: game.into(),
        }
    }
}

/// One object with the fields of each, in order. Of two with one name, the later value stays.
fn joined<const N: usize>(objects: [Value; N]) -> Value {
    let fields = |object| if let Value::Object(fields) = object { Some(fields) } else { None };
    objects.into_iter().filter_map(fields).flatten().collect()
}

pub fn game(game: &Game) -> Value {
    joined([json!(Position::from(game)), json!({ "replay": game.replay().to_string() })])
}

/// How a bot lost a game that was not over.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Forfeit {
    Blocked,
    Invalid,
    Timeout,
    Exit,
}

pub fn judged_game(played: &Game, forfeit: Option<Forfeit>, retries: u64) -> Value {
    let forfeit = forfeit.map(|it| it.to_string());
    joined([game(played), json!({ "forfeit": forfeit, "retries": retries })])
}

/// All that a bot is shown by `judge`. With a seed or a replay it could work out the spawns to come.
/// `error` says what was wrong with the last answer, when the question is repeated.
pub fn bot_prompt(game: &Game, error: Option<String>) -> Vec<u8> {
    let Position { board, score, moves, legal, variant, .. } = game.into();
    let mut line = json!({ "board": board, "score": score, "moves": moves, "legal": legal });
    if !variant.walls.is_empty() {
        line["walls"] = json!(variant.walls);
    }
    if variant.evil {
        line["evil"] = true.into();
    }
    if let Some(error) = error {
        line["error"] = error.into();
    }
    format!("{line}\n").into()
}

#[derive(Serialize)]
pub struct StepLine {
    #[serde(flatten)]
    position: Position,
    key: Option<String>,
    moved: bool,
    #[serde(flatten)]
    events: Option<Events>,
}

impl StepLine {
    /// `game` is the game after the step. An opening has none.
    pub fn new(game: &Game, step: Option<&Step>) -> Self {
        Self {
            position: game.into(),
            key: step.and_then(|step| match step {
                Step::Move(outcome) => Some(outcome.direction().letter().to_string()),
                Step::Undo(_) => Some("undo".into()),
                Step::Redo(_) => Some("redo".into()),
                Step::Refused => None,
            }),
            moved: step.is_some_and(Step::changed),
            events: match step {
                Some(Step::Move(outcome)) => Some(outcome.into()),
                _ => None,
            },
        }
    }
}

#[derive(Serialize)]
struct Events {
    score_delta: u64,
    merges: Vec<(usize, usize, u64)>,
    slides: Vec<[usize; 4]>,
    spawned: Option<(usize, usize, u64)>,
}

impl From<&MoveOutcome> for Events {
    fn from(outcome: &MoveOutcome) -> Self {
        let path = |Slide { from, to, .. }| [from.row, from.col, to.row, to.col];
        Self {
            score_delta: outcome.score_delta(),
            merges: outcome.merges().map(|it| (it.at.row, it.at.col, it.tile.value())).collect(),
            slides: outcome.slides().map(path).collect(),
            spawned: outcome.spawned().map(|it| (it.at.row, it.at.col, it.tile.value())),
        }
    }
}

pub fn stored_game(stored: &StoredGame, daily: Option<Daily>) -> Value {
    let about = json!({
        "id": stored.meta.id.to_string(),
        "name": stored.meta.name.as_ref().map(|name| name.as_str()),
        "assisted": stored.meta.assisted,
        "daily": daily.filter(|it| !it.is_retry).map(|it| it.date.to_string()),
        "splits": splits(&stored.meta.run.splits),
    });
    joined([about, game(&stored.game), json!({ "over": stored.is_over() })])
}

/// From tile to milliseconds.
fn splits(splits: &[Split]) -> BTreeMap<u64, u64> {
    splits.iter().map(|split| (split.tile.value(), split.millis)).collect()
}

pub fn stats(stats: &Stats) -> Value {
    let rules = stats.rules.rules();
    json!({
        "size": rules.size().to_string(),
        "four_percent": rules.four_percent(),
        "chain": rules.chain(),
        "walls": rules.walls(),
        "evil": rules.evil(),
        "time_limit": rules.time_limit(),
        "best_score": stats.high_scores.score,
        "best_score_without_undo": stats.high_scores.without_undo,
        "best_tile": stats.best_tile.map_or(0, Tile::value),
        "games": stats.games(),
        "wins": stats.wins,
        "unfinished": stats.unfinished,
        "fastest": splits(&stats.fastest),
    })
}

pub fn hint(hint: &Hint, comparison: Option<Comparison>, is_exact: bool) -> Value {
    let judged = comparison.iter().flat_map(Comparison::legal).map(|it| it.judgement);
    let values = BTreeMap::from_iter(hint.values());
    let search = json!({ "best": hint.best(), "values": values, "depth": hint.depth().get() });
    joined([search, odds(hint, &Vec::from_iter(judged)), json!({ "exact": is_exact })])
}

/// A move that was not judged has the loss that the search gives it.
fn odds(hint: &Hint, judged: &[Judgement]) -> Value {
    let chances: Option<BTreeMap<_, _>> =
        hint.values().map(|(to, _)| Some((to, hint.chance(to)?))).collect();
    let loss = |to| judged.iter().find(|it| it.played == to).map(|it| it.loss).or(hint.loss(to));
    let points = judged.first().and_then(|it| it.points).map(|best| {
        let points = |to| Some((to, (best * (1.0 - loss(to)?)).round() as u64));
        BTreeMap::from_iter(Direction::ALL.into_iter().filter_map(points))
    });
    json!({ "goal": hint.goal().map(Tile::value), "chances": chances, "points": points })
}

pub fn reviewed_move(game: &Game, reviewed: &ReviewedMove, judgement: &Judgement) -> Value {
    let graded = json!({
        "move": reviewed.number,
        "played": reviewed.played,
        "best": reviewed.best,
        "loss": reviewed.loss,
        "grade": reviewed.grade,
        "board": reviewed.board.rows(),
    });
    let rest = json!({ "reason": reviewed.reason, "seed": game.seed().to_string() });
    joined([graded, odds(&reviewed.hint, &[*judgement]), rest, json!(Variant::from(game))])
}

pub fn review_summary(game: &Game, level: Level, review: &Review) -> Value {
    let story = review.story();
    json!({
        "seed": game.seed().to_string(),
        "level": level,
        "accuracy": review.accuracy(),
        "moments": Vec::from_iter(story.moments.iter().map(|moment| moment.number)),
        "habit": story.habit,
        "ending": story.ending,
    })
}
