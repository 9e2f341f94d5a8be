//! The lines that `--json` prints. Fields may be added, and none may change or go.

use std::collections::BTreeMap;
use std::fmt;

use app::coach::Comparison;
use app::play::Step;
use engine::{Direction, Game, MoveOutcome, Status, Tile};
use serde::Serialize;
use solver::{Ending, Grade, Hint, Judgement, Level, Reason, Review, ReviewedMove};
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

#[derive(Serialize)]
pub struct GameLine {
    #[serde(flatten)]
    position: Position,
    replay: String,
}

impl From<&Game> for GameLine {
    fn from(game: &Game) -> Self {
        Self { position: game.into(), replay: game.replay().to_string() }
    }
}

#[derive(Serialize)]
pub struct JudgedLine {
    #[serde(flatten)]
    pub game: GameLine,
    pub forfeit: Option<Forfeit>,
    pub retries: u64,
}

/// How a bot lost a game that was not over.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Forfeit {
    Blocked,
    Invalid,
    Timeout,
    Exit,
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// All that a bot is shown by `judge`. With a seed or a replay it could work out the spawns to come.
#[derive(Serialize)]
pub struct BotPrompt {
    board: Vec<Vec<u64>>,
    score: u64,
    moves: u64,
    legal: Vec<Direction>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    walls: Vec<(usize, usize)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    evil: bool,
    /// What was wrong with the last answer, when the question is repeated.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl BotPrompt {
    pub fn new(game: &Game, error: Option<String>) -> Self {
        let Position { board, score, moves, legal, variant: Variant { walls, evil, .. }, .. } =
            game.into();
        Self { board, score, moves, legal, walls, evil, error }
    }

    pub fn line(&self) -> Vec<u8> {
        [serde_json::to_vec(self).expect("it has only numbers and words"), vec![b'\n']].concat()
    }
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
        Self {
            score_delta: outcome.score_delta(),
            merges: outcome.merges().map(|it| (it.at.row, it.at.col, it.tile.value())).collect(),
            slides: outcome
                .slides()
                .map(|it| [it.from.row, it.from.col, it.to.row, it.to.col])
                .collect(),
            spawned: outcome.spawned().map(|it| (it.at.row, it.at.col, it.tile.value())),
        }
    }
}

#[derive(Serialize)]
pub struct StoredLine<'a> {
    id: String,
    name: Option<&'a str>,
    assisted: bool,
    /// The day whose result it is.
    daily: Option<String>,
    /// From tile to milliseconds.
    splits: BTreeMap<u64, u64>,
    #[serde(flatten)]
    game: GameLine,
}

impl<'a> StoredLine<'a> {
    pub fn new(
        stored @ StoredGame { meta, game, .. }: &'a StoredGame,
        daily: Option<Daily>,
    ) -> Self {
        let mut game = GameLine::from(game);
        game.position.over = stored.is_over();
        Self {
            id: meta.id.to_string(),
            name: meta.name.as_ref().map(|name| name.as_str()),
            assisted: meta.assisted,
            daily: daily.filter(|it| !it.is_retry).map(|it| it.date.to_string()),
            splits: splits(&meta.run.splits),
            game,
        }
    }
}

fn splits(splits: &[Split]) -> BTreeMap<u64, u64> {
    splits.iter().map(|split| (split.tile.value(), split.millis)).collect()
}

#[derive(Serialize)]
pub struct StatsLine {
    size: String,
    four_percent: u32,
    chain: bool,
    walls: usize,
    evil: bool,
    time_limit: Option<u32>,
    best_score: u64,
    best_score_without_undo: u64,
    best_tile: u64,
    games: usize,
    wins: usize,
    unfinished: usize,
    fastest: BTreeMap<u64, u64>,
}

impl From<&Stats> for StatsLine {
    fn from(stats: &Stats) -> Self {
        let rules = stats.rules.rules();
        Self {
            size: rules.size().to_string(),
            four_percent: rules.four_percent(),
            chain: rules.chain(),
            walls: rules.walls(),
            evil: rules.evil(),
            time_limit: rules.time_limit(),
            best_score: stats.high_scores.score,
            best_score_without_undo: stats.high_scores.without_undo,
            best_tile: stats.best_tile.map_or(0, Tile::value),
            games: stats.games(),
            wins: stats.wins,
            unfinished: stats.unfinished,
            fastest: splits(&stats.fastest),
        }
    }
}

#[derive(Serialize)]
pub struct HintLine {
    best: Option<Direction>,
    values: BTreeMap<Direction, f64>,
    depth: u32,
    #[serde(flatten)]
    odds: Odds,
    exact: bool,
}

impl HintLine {
    pub fn new(hint: &Hint, comparison: Option<Comparison>, exact: bool) -> Self {
        let judged =
            Vec::from_iter(comparison.iter().flat_map(Comparison::legal).map(|it| it.judgement));
        Self {
            best: hint.best(),
            values: hint.values().collect(),
            depth: hint.depth().get(),
            odds: Odds::new(hint, &judged),
            exact,
        }
    }
}

#[derive(Serialize)]
struct Odds {
    goal: Option<u64>,
    chances: Option<BTreeMap<Direction, f64>>,
    points: Option<BTreeMap<Direction, u64>>,
}

impl Odds {
    /// A move that was not judged has the loss that the search gives it.
    fn new(hint: &Hint, judged: &[Judgement]) -> Self {
        let chances =
            hint.values().map(|(direction, _)| Some((direction, hint.chance(direction)?)));
        let points = judged.first().and_then(|it| it.points).map(|best| {
            let loss =
                |to| judged.iter().find(|it| it.played == to).map(|it| it.loss).or(hint.loss(to));
            let points = |to| Some((to, (best * (1.0 - loss(to)?)).round() as u64));
            Direction::ALL.into_iter().filter_map(points).collect()
        });
        Self { goal: hint.goal().map(Tile::value), chances: chances.collect(), points }
    }
}

#[derive(Serialize)]
pub struct ReviewLine {
    #[serde(rename = "move")]
    number: u64,
    played: Direction,
    best: Direction,
    loss: f64,
    grade: Grade,
    board: Vec<Vec<u64>>,
    #[serde(flatten)]
    odds: Odds,
    reason: Option<Reason>,
    seed: String,
    #[serde(flatten)]
    variant: Variant,
}

impl ReviewLine {
    pub fn new(game: &Game, reviewed: &ReviewedMove, judgement: &Judgement) -> Self {
        let &ReviewedMove { number, played, best, loss, grade, board, hint, reason, .. } = reviewed;
        Self {
            number,
            played,
            best,
            loss,
            grade,
            board: board.rows(),
            odds: Odds::new(&hint, &[*judgement]),
            reason,
            seed: game.seed().to_string(),
            variant: game.into(),
        }
    }
}

#[derive(Serialize)]
pub struct SummaryLine {
    seed: String,
    level: Level,
    accuracy: Option<f64>,
    moments: Vec<u64>,
    habit: Option<Reason>,
    ending: Option<Ending>,
}

impl SummaryLine {
    pub fn new(game: &Game, level: Level, review: &Review) -> Self {
        let story = review.story();
        Self {
            seed: game.seed().to_string(),
            level,
            accuracy: review.accuracy(),
            moments: story.moments.iter().map(|moment| moment.number).collect(),
            habit: story.habit,
            ending: story.ending,
        }
    }
}
