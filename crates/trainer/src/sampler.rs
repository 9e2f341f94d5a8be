//! Random spawns and starting positions, for training.

use std::iter;

use engine::{Board, Cell, Size, Tile};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use solver::internals::{Moves, set_bits};
use solver::{Level, Player};

const MAX_RANDOM_MOVES: usize = 30;
const MOVES_PER_SAMPLE: usize = 100;

#[derive(Debug)]
pub struct Sampler(ChaCha8Rng);

impl Sampler {
    /// `Game` draws from stream 0, so no training game is the game of any seed.
    pub fn new(seed: u64, round: u32, thread: usize) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(1 << 63 | u64::from(round) << 16 | thread as u64);
        Self(random)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// `board` has an empty cell.
    pub fn spawn<M: Moves>(&mut self, moves: &M, board: &M::Board) -> M::Board {
        let is_four = self.below(100) < moves.rules().four_percent() as usize;
        let empty = moves.empty_cells(board);
        let at =
            set_bits(empty).nth(self.below(empty.count_ones() as usize)).expect("a cell is empty");
        M::with_tile(board, at, if is_four { Tile::FOUR } else { Tile::TWO })
    }

    /// A board with one tile, which the next spawn turns into an opening.
    pub fn opening<M: Moves>(&mut self, moves: &M) -> M::Board {
        self.spawn(moves, &moves.to_native(&Board::empty(moves.rules().size())))
    }

    /// Large tiles as people keep them, and one small one. They fall in size from a corner, each
    /// beside one before it, and mostly near the top edge. It also returns the last of them, which
    /// is the tile that has to be made next.
    pub fn formation<M: Moves>(&mut self, moves: &M) -> (M::Board, Tile) {
        let (size, cells) = (moves.rules().size(), moves.rules().size().area().min(20));
        let largest = cells - cells / 16 - [0, 1, 1, 1, 1, 2, 2, 3][self.below(8)];
        let smallest = (cells / 2 + self.below(cells / 4)).min(largest);
        let tile = |exponent| Tile::from_exponent(exponent as u8).expect("it is small enough");
        let mut board = Board::empty(size);
        // Now and then the largest tile has been pulled out of its corner.
        let mut at = Cell { row: 0, col: usize::from(self.below(16) == 0) };
        for exponent in (smallest..=largest).rev() {
            if exponent == largest || exponent == smallest || self.below(10) > 0 {
                board = board.with_tile(at, tile(exponent)).expect("the cell is on the board");
                at = self.adjacent_cell(&board, at);
            }
        }
        (self.spawn(moves, &moves.to_native(&board)), tile(smallest))
    }

    /// An empty cell next to a tile, the likelier the higher it is and if it is next to `last`.
    pub fn adjacent_cell(&mut self, board: &Board, last: Cell) -> Cell {
        let free =
            board.empty_cells().filter(|&cell| board.tiles().any(|(at, _)| at.is_adjacent(cell)));
        let odds = |cell: Cell| {
            let height: [usize; Size::MAX_SIDE] = [16, 5, 1, 1, 1, 1, 1, 1];
            height[cell.row] * if cell.is_adjacent(last) { 2 } else { 1 }
        };
        let lots: Vec<_> = free.flat_map(|cell| iter::repeat_n(cell, odds(cell))).collect();
        lots[self.below(lots.len())]
    }

    /// The level's simulated player, for one game. `None` for the coach.
    pub fn simulated_player(&mut self, level: Level) -> Option<impl Player + use<>> {
        level.player(self.0.next_u64())
    }

    /// Some afterstates of one game on 4x4, by the simulated player of a random level. People of
    /// one level also reach the boards of other levels.
    pub fn simulated_boards<M: Moves>(&mut self, moves: &M) -> Vec<M::Board> {
        let level = [Level::Beginner, Level::Regular, Level::Strong][self.below(3)];
        let (mut model, opening) = (self.simulated_player(level), self.opening(moves));
        let game: Vec<_> = iter::successors(Some(opening), |board| {
            afterstate_of(model.as_mut()?, moves, &self.spawn(moves, board))
        })
        .collect();
        (0..game.len().div_ceil(MOVES_PER_SAMPLE)).map(|_| game[self.below(game.len())]).collect()
    }

    /// The board after some random moves.
    pub fn play_randomly<M: Moves>(&mut self, moves: &M, mut board: M::Board) -> M::Board {
        for _ in 0..=self.below(MAX_RANDOM_MOVES) {
            let slides: Vec<_> =
                moves.slides(&self.spawn(moves, &board)).into_iter().flatten().collect();
            let Some(&after) = slides.get(self.below(slides.len())) else { break };
            board = after;
        }
        board
    }
}

/// The board after a player's slide. `None` when there is no move.
pub fn afterstate_of<M: Moves>(
    player: &mut impl Player,
    moves: &M,
    board: &M::Board,
) -> Option<M::Board> {
    moves.slides(board)[player.choose(moves.rules(), &moves.to_board(board))? as usize]
}
