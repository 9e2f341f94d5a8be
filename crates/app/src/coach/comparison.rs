//! The moves of one position, each beside the best one.

use engine::{Board, Direction, Rules, Tile};
use serde::{Deserialize, Serialize};
use solver::{Evidence, Grade, Hint, Judgement, Level, Solver};

/// A goal with less chance than this is too far off to speak of.
const MIN_CHANCE: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub rules: Rules,
    pub board: Board,
    /// The best first, and blocked ones last.
    pub moves: [(Direction, Option<Judgement>); 4],
    /// The next big tile and the best move's chance of it, if it is within reach.
    pub chance: Option<(Tile, f64)>,
    /// Whose chance it is.
    pub level: Level,
}

/// One move compared with the best one, in a review or in practice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveFeedback {
    pub rules: Rules,
    /// Before the move.
    pub board: Board,
    pub judgement: Judgement,
}

impl Comparison {
    /// `hint` is the solver's for this board. `None` when no move is left.
    pub fn new(solver: &Solver, rules: Rules, board: Board, hint: &Hint) -> Option<Self> {
        let (best, rules) = (hint.best()?, rules.for_board(&board));
        let mut moves = Direction::ALL.map(|to| (to, solver.judge(rules, &board, hint, to)));
        let rank = |&(to, judgement): &(Direction, Option<Judgement>)| match judgement {
            _ if to == best => f64::MIN,
            judgement => judgement.map_or(f64::MAX, |it| it.loss),
        };
        moves.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        let chance = hint.goal().zip(hint.chance(best).filter(|&it| it >= MIN_CHANCE));
        Some(Self { rules, board, moves, chance, level: solver.level(rules) })
    }

    pub fn best(&self) -> Direction {
        self.moves[0].0
    }

    /// The legal moves, the best first.
    pub fn legal(&self) -> impl Iterator<Item = MoveFeedback> + use<> {
        let Self { rules, board, moves, .. } = *self;
        let judgements = moves.into_iter().filter_map(|(_, judgement)| judgement);
        judgements.map(move |judgement| MoveFeedback { rules, board, judgement })
    }

    /// `None` for a blocked move.
    pub fn feedback(&self, played: Direction) -> Option<MoveFeedback> {
        self.legal().find(|it| it.judgement.played == played)
    }

    /// The mistakes and blunders, the least bad first.
    pub fn mistakes(&self) -> impl Iterator<Item = MoveFeedback> + use<> {
        self.legal().filter(|it| it.judgement.grade.is_mistake())
    }
}

impl MoveFeedback {
    /// Whether its loss can be told as a share of the game still to come. The hand-written
    /// evaluation only ranks moves, and no network has been checked against a mode.
    pub fn has_figure(&self) -> bool {
        let is_exact = Solver::hand_written().is_exact(self.rules, &self.board);
        !self.rules.has_mode() && (is_exact || Solver::weights_file(self.rules).is_some())
    }

    pub fn evidence(&self) -> Option<Evidence> {
        self.judgement.evidence(self.rules, &self.board)
    }
}

/// A position with all that practice needs to know of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub comparison: Comparison,
    /// For each of [`Direction::ALL`], its [line](solver::Forecast::line).
    lines: [Vec<(Direction, Board)>; 4],
}

impl Analysis {
    /// `None` when no move is left.
    pub(crate) fn new(solver: &Solver, rules: Rules, board: Board) -> Option<Self> {
        let comparison = Comparison::new(solver, rules, board, &solver.hint(rules, &board, None))?;
        let line = |to| solver.foresee(rules, &board, to).map_or(Vec::new(), |it| it.line);
        Some(Self { comparison, lines: Direction::ALL.map(line) })
    }

    /// This move and the coach's next few, each with the board that it leads to.
    pub fn line(&self, first: Direction) -> &[(Direction, Board)] {
        &self.lines[first as usize]
    }
}

/// Whether the search finds every move but one to be at least this bad.
pub(super) fn has_one_good_move(hint: &Hint, others: Grade) -> bool {
    let losses = hint.values().filter_map(|(to, _)| hint.loss(to));
    losses.filter(|&loss| Grade::of(loss) < others).count() == 1
}
