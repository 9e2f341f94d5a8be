use engine::{Board4, Direction, Game, MoveOutcome, Rules};
use solver::EndgameSolution;

use super::Formation;

/// A chance in thousandths. It is 0 or 1,000 only where that is certain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Permille(pub u32);

impl Permille {
    const CERTAIN: Self = Self(1000);

    fn new(chance: f64) -> Self {
        let rounded = (1000.0 * chance).round() as u32;
        Self(if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 999) } else { rounded })
    }
}

/// One attempt at a formation.
#[derive(Debug)]
pub struct EndgameAttempt {
    game: Game,
    moves: Vec<EndgameMove>,
}

/// A move that was made, and the chance after each of `Direction::ALL` before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndgameMove {
    pub played: Direction,
    pub chances: [Option<Permille>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndgameState {
    /// In progress, with the chance of the best move.
    Open(Permille),
    Made,
    /// No move that leaves the wall intact has a chance.
    Lost,
}

impl EndgameMove {
    /// The best move. Of equal moves, it is the one that was played.
    pub fn best(&self) -> Direction {
        let rank = |&to: &Direction| (self.chances[to as usize], to == self.played);
        Direction::ALL.into_iter().max_by_key(rank).unwrap_or(self.played)
    }

    pub fn chance(&self, direction: Direction) -> Permille {
        self.chances[direction as usize].unwrap_or_default()
    }

    pub fn given_away(&self) -> Permille {
        Permille(self.chance(self.best()).0 - self.chance(self.played).0)
    }
}

impl EndgameAttempt {
    pub fn new(formation: Formation, seed: u64) -> Self {
        let game = Game::from_board(formation.start(), Rules::default(), seed);
        let game = game.expect("a formation has tiles");
        Self { game, moves: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn last_move(&self) -> Option<&EndgameMove> {
        self.moves.last()
    }

    /// The total chance that its moves gave away.
    pub fn given_away(&self) -> Permille {
        Permille(self.moves.iter().map(|choice| choice.given_away().0).sum())
    }

    /// For each of `Direction::ALL`. `None` for a move that is blocked, or would shift the wall.
    pub fn chances(&self, solution: &EndgameSolution) -> [Option<Permille>; 4] {
        let board = Board4::try_from(*self.game.board()).expect("a formation is 4x4");
        solution.chances(&board).map(|chance| chance.map(Permille::new))
    }

    pub fn state(&self, solution: &EndgameSolution) -> EndgameState {
        if self.last_move().is_some_and(|it| it.chance(it.played) == Permille::CERTAIN) {
            return EndgameState::Made;
        }
        let best = self.chances(solution).into_iter().flatten().max();
        best.filter(|chance| chance.0 > 0).map_or(EndgameState::Lost, EndgameState::Open)
    }

    pub fn is_open(&self, solution: &EndgameSolution) -> bool {
        matches!(self.state(solution), EndgameState::Open(_))
    }

    /// `None` for a move that has no [chance](Self::chances), and once the attempt is over.
    pub fn play(&mut self, played: Direction, solution: &EndgameSolution) -> Option<MoveOutcome> {
        let chances = self.chances(solution);
        chances[played as usize].filter(|_| self.is_open(solution))?;
        self.moves.push(EndgameMove { played, chances });
        Some(self.game.apply(played))
    }

    pub fn undo(&mut self) {
        if self.game.undo() {
            self.moves.pop();
        }
    }
}
