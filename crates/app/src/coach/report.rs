use std::collections::BTreeMap;

use engine::{Board, Replay, Rules, Tile};
use serde::{Deserialize, Serialize};
use solver::Reason;
use store::journal::{Journal, Puzzle, ReviewNote};
use store::{GameId, Meta};

use super::{Chart, MoveFeedback, ReviewResult};

/// A habit is found in this many reviews, at most.
const RECENT_REVIEWS: usize = 10;

/// A finished review: the findings, with their game's boards. It has at least one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    rules: Rules,
    findings: ReviewResult,
    /// Before each move, and at the end.
    boards: Vec<Board>,
    /// The score and the largest tile at the end.
    result: (u64, Tile),
    chart: Chart,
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
        let mut numbers = findings.moments.iter().chain(&findings.peak);
        let fits = game.move_count() > 0
            && game.move_count() == findings.moves.len() as u64
            && numbers.all(|number| (1..=game.move_count()).contains(number));
        let chart = fits.then(|| Chart::new(&findings.moves, &boards, game.score()))?;
        let result = (game.score(), game.max_tile());
        Some(Self { rules: replay.rules(), findings, boards, result, chart })
    }

    pub fn findings(&self) -> &ReviewResult {
        &self.findings
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The number of its last move.
    pub fn length(&self) -> u64 {
        self.findings.moves.len() as u64
    }

    /// The score and the largest tile at the end.
    pub fn result(&self) -> (u64, Tile) {
        self.result
    }

    /// The player's habit, and how many mistakes had it. If this is a review of the player's own
    /// game, which has that id, their other recent reviews at its level count too.
    pub fn habit(&self, own: Option<(GameId, &Journal)>) -> Option<(Reason, u32)> {
        let (mut counts, like) = (self.reasons(), (self.rules.into(), self.findings.level));
        let others = own.into_iter().flat_map(|(id, journal)| {
            journal.notes.iter().rev().filter(move |it| it.id != id && (it.rules, it.level) == like)
        });
        for (&reason, &count) in others.take(RECENT_REVIEWS - 1).flat_map(|it| &it.reasons) {
            let total = counts.entry(reason).or_default();
            *total = total.saturating_add(count);
        }
        self.findings.level.habit(&counts).map(|habit| (habit, counts[&habit]))
    }

    fn reasons(&self) -> BTreeMap<Reason, u32> {
        let mut reasons = BTreeMap::new();
        for reason in self.findings.moves.iter().filter_map(|(it, _)| it.reason) {
            *reasons.entry(reason).or_default() += 1;
        }
        reasons
    }

    /// `number` is from 1 to the length, as it is for the methods below.
    pub fn feedback(&self, number: u64) -> MoveFeedback {
        let (board, (judgement, _)) =
            (self.boards[number as usize - 1], self.findings.moves[number as usize - 1]);
        MoveFeedback { rules: self.rules, board, judgement }
    }

    /// The position before that move.
    pub fn puzzle(&self, number: u64) -> Puzzle {
        let MoveFeedback { rules, board, judgement } = self.feedback(number);
        Puzzle { rules, board, level: self.findings.level, reason: judgement.reason }
    }

    /// The final score that the player was heading for before that move, if the level can tell.
    pub fn heading_for(&self, number: u64) -> Option<f64> {
        let (judgement, prospect) = self.findings.moves[number as usize - 1];
        judgement.points.map(|_| prospect.into())
    }

    /// The number of mistakes and blunders from that move on, inclusive.
    pub fn mistakes_from(&self, number: u64) -> usize {
        let grades = (number..=self.length()).map(|it| self.feedback(it).judgement.grade);
        grades.filter(|grade| grade.is_mistake()).count()
    }

    pub fn all_feedback(&self) -> impl Iterator<Item = MoveFeedback> {
        (1..=self.length()).map(|number| self.feedback(number))
    }

    /// What it adds to the statistics.
    pub fn note(&self, meta: &Meta) -> ReviewNote {
        ReviewNote {
            id: meta.id,
            rules: self.rules.into(),
            played: meta.updated,
            level: self.findings.level,
            accuracy: self.findings.accuracy.filter(|_| meta.is_unaided()),
            reasons: self.reasons(),
        }
    }
}
