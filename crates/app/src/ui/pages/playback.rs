//! A recorded game that can seek to any of its moves.

use engine::{Game, MoveOutcome, RecordedMove};

use crate::library::Recording;

/// The most points of a curve.
const POINTS: usize = 200;

#[derive(Debug)]
pub struct Playback {
    pub recording: Recording,
    moves: Vec<RecordedMove>,
    game: Game,
}

impl Playback {
    pub fn new(recording: Recording) -> Self {
        let replay = &recording.replay;
        Self { moves: replay.recorded_moves().collect(), game: replay.opening(), recording }
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn length(&self) -> u64 {
        self.moves.len() as u64
    }

    /// A position past the end is clamped. Returns the move, if it went just one forward.
    pub fn seek(&mut self, position: u64) -> Option<MoveOutcome> {
        let (from, position) = (self.game.move_count(), position.min(self.length()));
        while self.game.move_count() > position {
            if !self.game.undo() {
                self.game = self.recording.replay.opening();
            }
        }
        let ahead = &self.moves[self.game.move_count() as usize..position as usize];
        let last = ahead.iter().fold(None, |_, &recorded| self.game.follow(recorded).ok());
        last.filter(|_| position == from + 1)
    }

    /// Moves from the first to the last, each with the score after it.
    pub fn scores(&self) -> Vec<(u64, u64)> {
        let mut game = self.recording.replay.opening();
        let after = |run: &[RecordedMove]| {
            run.iter().for_each(|&recorded| _ = game.follow(recorded));
            (game.move_count(), game.score())
        };
        [(0, 0)].into_iter().chain(crate::lists::runs(&self.moves, POINTS).map(after)).collect()
    }
}
