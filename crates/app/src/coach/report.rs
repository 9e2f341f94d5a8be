use engine::{Board, Direction, Replay, Rules, Spawn};
use solver::{Foresight, Grade};

use super::{Chart, Findings, Moment, Verdict};

/// A finished review: the findings, beside the game that they are of. It has at least one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    rules: Rules,
    findings: Findings,
    /// Before each move, and at the end.
    boards: Vec<Board>,
    played: Vec<(Direction, Spawn)>,
    chart: Chart,
}

impl Report {
    /// `None` if the findings cannot be of that game.
    pub fn new(replay: &Replay, findings: Findings) -> Option<Self> {
        let mut game = replay.opening();
        let (mut boards, mut played) = (vec![*game.board()], Vec::new());
        for recorded in replay.recorded_moves() {
            played.push((recorded.direction, game.follow(recorded).ok()?.spawned()?));
            boards.push(*game.board());
        }
        let mut numbers = findings.moments.iter().map(|it| it.number).chain(findings.first);
        let fits = !played.is_empty()
            && played.len() == findings.moves.len()
            && numbers.all(|number| (1..=game.move_count()).contains(&number));
        let chart = fits.then(|| Chart::new(&findings.moves, &boards))?;
        Some(Self { rules: replay.rules(), findings, boards, played, chart })
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The number of its last move.
    pub fn length(&self) -> u64 {
        self.played.len() as u64
    }

    /// The move to open on: the last, if nothing went wrong.
    pub fn first(&self) -> u64 {
        self.findings.first.unwrap_or(self.length())
    }

    /// `number` is from 1 to the length, as it is for the methods below.
    pub fn verdict(&self, number: u64) -> Verdict {
        let index = number as usize - 1;
        let (graded, board, played) =
            (self.findings.moves[index], self.boards[index], self.played[index].0);
        Verdict {
            rules: self.rules,
            board,
            played,
            best: graded.best,
            grade: graded.grade,
            risks: graded.risks,
        }
    }

    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        (1..=self.length()).map(|number| self.verdict(number))
    }

    pub fn moment(&self, number: u64) -> Option<&Moment> {
        self.findings.moments.iter().find(|moment| moment.number == number)
    }

    pub fn spawn(&self, number: u64) -> Spawn {
        self.played[number as usize - 1].1
    }

    /// That move and the next few, as a [`Foresight::line`] has them.
    pub fn sequel(&self, number: u64) -> Vec<(Direction, Board)> {
        let moves = self.played[number as usize - 1..].iter().map(|&(direction, _)| direction);
        moves.zip(self.boards[number as usize..].iter().copied()).take(Foresight::LINE).collect()
    }

    /// How many moves had each grade.
    pub fn grades(&self) -> [(Grade, usize); Grade::ALL.len()] {
        let count = |grade| self.findings.moves.iter().filter(|it| it.grade == grade).count();
        Grade::ALL.map(|grade| (grade, count(grade)))
    }
}
