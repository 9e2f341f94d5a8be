//! One position of a lesson, and the player's attempt at it.

use std::collections::{HashSet, VecDeque};

use engine::{Board, Cell, Direction, Game, MoveOutcome, RecordedMove, Rules, Spawn, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub board: Board,
    pub goal: Goal,
    /// The most moves that it may take.
    pub moves: u64,
}

/// "The corner" is the top left one. Each goal after the first two also has the largest tile stay
/// there at every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A tile of this value.
    Make(u64),
    /// The largest tile in the corner, after at least one move.
    Corner,
    MakeInCorner(u64),
    /// The top row full, with no two equal tiles side by side.
    FullRow,
    /// The top row full, with each tile smaller than the one to its left.
    RowInOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptState {
    Playing,
    Solved,
    LeftCorner,
    OutOfMoves,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    exercise: Exercise,
    game: Game,
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Self {
        let game = Game::from_board(exercise.board, Rules::default(), 0);
        Self { exercise, game: game.expect("each exercise has a tile") }
    }

    pub fn exercise(&self) -> Exercise {
        self.exercise
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn moves_left(&self) -> u64 {
        self.exercise.moves - self.game.move_count()
    }

    pub fn stage(&self) -> AttemptState {
        let (top, goal) = (self.game.max_tile(), self.exercise.goal);
        let row = [0, 1, 2, 3].map(|col| self.game.board().get(Cell { row: 0, col }));
        let (is_home, is_full) = (row[0] == Some(top), !row.contains(&None));
        let is_reached = match goal {
            Goal::Make(value) | Goal::MakeInCorner(value) => top.value() >= value,
            Goal::Corner => is_home,
            Goal::FullRow => is_full && row.windows(2).all(|pair| pair[0] != pair[1]),
            Goal::RowInOrder => is_full && row.is_sorted_by(|left, right| left > right),
        };
        if !is_home && !matches!(goal, Goal::Make(_) | Goal::Corner) {
            AttemptState::LeftCorner
        } else if is_reached && self.game.move_count() > 0 {
            AttemptState::Solved
        } else if self.moves_left() == 0 || self.game.is_over() {
            AttemptState::OutOfMoves
        } else {
            AttemptState::Playing
        }
    }

    /// `None` for a blocked move, and once the attempt is over. So that luck never decides, the
    /// new tile is a 2 in the last empty cell.
    pub fn play(&mut self, direction: Direction) -> Option<MoveOutcome> {
        let slid = self.game.rules().slide(self.game.board(), direction);
        let (slid, _) = slid.filter(|_| self.stage() == AttemptState::Playing)?;
        let given = Some(Spawn::new(slid.empty_cells().last()?, Tile::TWO));
        self.game.follow(RecordedMove { direction, given }).ok()
    }

    /// The first move of a shortest way to the goal. `None` if there is no way from here.
    pub fn hint(&self) -> Option<Direction> {
        // Of equal ways, it prefers those that go towards the corner.
        const ORDER: [Direction; 4] =
            [Direction::Up, Direction::Left, Direction::Right, Direction::Down];
        let (mut open, mut seen) = (VecDeque::from([(self.clone(), None)]), HashSet::new());
        while let Some((attempt, first)) = open.pop_front() {
            for direction in ORDER {
                let (mut next, first) = (attempt.clone(), first.or(Some(direction)));
                if next.play(direction).is_none() {
                    continue;
                } else if next.stage() == AttemptState::Solved {
                    return first;
                } else if seen.insert(*next.game.board()) {
                    open.push_back((next, first));
                }
            }
        }
        None
    }
}
