use engine::{Board4, Direction, Game, MoveOutcome, Rules};
use solver::internals::Numbering;

use super::{Formation, Permille, Solution};

/// One try at a formation.
#[derive(Debug)]
pub struct Trial {
    numbering: Numbering,
    game: Game,
    choices: Vec<Choice>,
}

/// A move that was made, and the chance after each of `Direction::ALL` that could have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub played: Direction,
    pub chances: [Option<Permille>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// With the chance of the best move.
    Open(Permille),
    Made,
    /// No move that leaves the wall standing has a chance.
    Lost,
}

impl Choice {
    /// The move that was played, if it was as good as any.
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

impl Trial {
    pub fn new(formation: Formation, seed: u64) -> Self {
        let game = Game::from_board(formation.start(), Rules::default(), seed);
        let game = game.expect("a formation has tiles");
        Self { numbering: formation.numbering(), game, choices: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn last_choice(&self) -> Option<&Choice> {
        self.choices.last()
    }

    /// By all its moves together.
    pub fn given_away(&self) -> Permille {
        Permille(self.choices.iter().map(|choice| choice.given_away().0).sum())
    }

    /// For each of `Direction::ALL`. `None` for a move that is blocked, or would shift the wall.
    pub fn chances(&self, solution: &Solution) -> [Option<Permille>; 4] {
        let (wall, board) = (self.numbering.wall(), self.board());
        board.slide_all().map(|slide| match slide? {
            (after, _) if wall.stands(&board, &after) => {
                Some(solution.chance(&self.numbering, &after))
            }
            (after, _) => wall.takes_in_target(&board, &after).then_some(Permille::CERTAIN),
        })
    }

    pub fn standing(&self, solution: &Solution) -> Standing {
        if self.last_choice().is_some_and(|it| it.chance(it.played) == Permille::CERTAIN) {
            return Standing::Made;
        }
        let best = self.chances(solution).into_iter().flatten().max();
        best.filter(|chance| chance.0 > 0).map_or(Standing::Lost, Standing::Open)
    }

    /// `None` for a move that has no [chance](Self::chances), and once the trial is over.
    pub fn play(&mut self, played: Direction, solution: &Solution) -> Option<MoveOutcome> {
        let chances = self.chances(solution);
        let is_open = matches!(self.standing(solution), Standing::Open(_));
        chances[played as usize].filter(|_| is_open)?;
        self.choices.push(Choice { played, chances });
        Some(self.game.apply(played))
    }

    pub fn undo(&mut self) {
        if self.game.undo() {
            self.choices.pop();
        }
    }

    fn board(&self) -> Board4 {
        Board4::try_from(*self.game.board()).expect("a formation is 4x4")
    }
}
