use std::collections::BTreeMap;

use engine::{Board, Direction, Replay, Rules, Tile};
use serde::{Deserialize, Serialize};
use solver::Reason;
use store::Meta;
use store::journal::ReviewNote;

use super::{Chart, Moment, MoveFeedback, ReviewResult};

/// A finished review: the findings, with their game's boards. It has at least one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    rules: Rules,
    findings: ReviewResult,
    /// Before each move, and at the end.
    boards: Vec<Board>,
    played: Vec<Direction>,
    /// The score and the largest tile at the end.
    result: (u64, Tile),
    /// How many errors had the habit of the findings.
    habit_count: usize,
    chart: Chart,
}

/// How the game went on after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaterOutcome {
    /// The move's goal was made anyway, by the move with that number.
    Made(Tile, u64),
    /// The game was lost, this many moves later.
    Lost(u64),
}

impl Report {
    /// `None` if the findings do not fit that game.
    pub fn new(replay: &Replay, findings: ReviewResult) -> Option<Self> {
        let mut game = replay.opening();
        let mut boards = vec![*game.board()];
        for recorded in replay.recorded_moves() {
            game.follow(recorded).ok()?;
            boards.push(*game.board());
        }
        let peak = findings.ending.map(|(_, peak)| peak);
        let mut numbers = findings.moments.iter().map(|it| it.number).chain(peak);
        let fits = game.move_count() > 0
            && game.move_count() == findings.moves.len() as u64
            && numbers.all(|number| (1..=game.move_count()).contains(&number));
        let chart = fits.then(|| Chart::new(&findings.moves, &boards))?;
        let (rules, played) = (replay.rules(), replay.moves().collect());
        let (result, habit) = ((game.score(), game.max_tile()), findings.habit);
        let report = Self { rules, findings, boards, played, result, habit_count: 0, chart };
        let habit_count = report.all_feedback().filter(|it| it.reason() == habit).count();
        Some(Self { habit_count, ..report })
    }

    pub fn findings(&self) -> &ReviewResult {
        &self.findings
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The number of its last move.
    pub fn length(&self) -> u64 {
        self.played.len() as u64
    }

    /// The score and the largest tile at the end.
    pub fn result(&self) -> (u64, Tile) {
        self.result
    }

    /// The costliest habit, and how many errors had it.
    pub fn habit(&self) -> Option<(Reason, usize)> {
        Some((self.findings.habit?, self.habit_count))
    }

    /// `number` is from 1 to the length, as it is for the methods below.
    pub fn feedback(&self, number: u64) -> MoveFeedback {
        let index = number as usize - 1;
        let graded = self.findings.moves[index];
        MoveFeedback {
            rules: self.rules,
            board: self.boards[index],
            played: self.played[index],
            best: graded.best,
            grade: graded.grade,
            chances: graded.chances,
        }
    }

    pub fn all_feedback(&self) -> impl Iterator<Item = MoveFeedback> {
        (1..=self.length()).map(|number| self.feedback(number))
    }

    /// What it adds to the statistics.
    pub fn note(&self, meta: &Meta) -> ReviewNote {
        let mut reasons = BTreeMap::new();
        for reason in self.all_feedback().filter_map(|feedback| feedback.reason()) {
            *reasons.entry(reason).or_default() += 1;
        }
        ReviewNote {
            id: meta.id,
            rules: self.rules.into(),
            played: meta.updated,
            level: self.findings.level,
            accuracy: self.findings.accuracy.filter(|_| meta.is_unaided()),
            reasons,
        }
    }

    pub fn moment(&self, number: u64) -> Option<&Moment> {
        self.findings.moments.iter().find(|moment| moment.number == number)
    }

    /// The number of errors from that move on, inclusive.
    pub fn errors_from(&self, number: u64) -> usize {
        self.findings.moves[number as usize - 1..].iter().filter(|it| it.grade.is_error()).count()
    }

    /// `None` for a game that goes on, and has not made that move's goal.
    pub fn later_outcome(&self, number: u64) -> Option<LaterOutcome> {
        let made = self.feedback(number).chances.and_then(|chances| {
            let lacks_goal = |board: &Board| board.max_tile() < Some(chances.goal);
            let first = self.boards.partition_point(lacks_goal) as u64;
            (first <= self.length()).then_some(LaterOutcome::Made(chances.goal, first))
        });
        made.or(self.findings.ending.map(|_| LaterOutcome::Lost(self.length() - number)))
    }
}
