//! Plays two moves out, many times each.

use engine::{Board, Direction, Game, Rules, Symmetry};

use super::consequence::Tally;
use super::grade::MISTAKE;
use crate::network::discount;
use crate::{Level, Player};

/// A playout's board is looked at this many moves after the first. At the last, the playout ends.
pub const CHECKPOINTS: [u8; 3] = [3, 10, 20];
/// Rounds are played this many at a time, until it is clear whether the move is a mistake.
const BATCH: u32 = 128;
const MAX_ROUNDS: u32 = 512;
/// A loss is clear when it is this many standard errors from that of a mistake.
const CLEAR: f64 = 2.5;

/// Who plays the playouts, and how their last boards are valued.
pub struct Referee<'a> {
    /// Its simulated player plays. For the coach, a shallow search does.
    pub level: Level,
    /// The value of an afterstate.
    pub evaluate: &'a dyn Fn(&Board) -> f32,
    pub horizon: f32,
    pub search: SearchQuality,
}

/// How a search compares with playouts, as a measure of a loss.
#[derive(Clone, Copy)]
pub enum SearchQuality {
    /// It has seen every game that can follow, so playouts only explain.
    Exact,
    /// It plays better than the playouts do, so they can only clear a move.
    Stronger,
    Weaker,
}

/// The playouts of a move, and of the best move. In each round both have the same seed.
#[derive(Default)]
pub struct Playouts {
    pub rounds: u32,
    pub tallies: [[Tally; CHECKPOINTS.len()]; 2],
    values: [f64; 2],
    squared_gaps: f64,
}

impl Playouts {
    /// The share of the best move's mean value that the other lacks.
    pub fn loss(&self, min_value: f64) -> f64 {
        let [played, best] = self.values.map(|sum| sum / f64::from(self.rounds));
        (best - played).max(0.0) / best.max(min_value)
    }

    fn is_clear(&self) -> bool {
        let (rounds, [played, best]) = (f64::from(self.rounds), self.values);
        let variance = self.squared_gaps - (best - played) * (best - played) / rounds;
        (best - played - MISTAKE * best).abs() >= CLEAR * variance.max(0.0).sqrt()
    }
}

impl Referee<'_> {
    /// `None` when either move is blocked.
    pub(super) fn play_out(
        &self,
        rules: Rules,
        board: &Board,
        moves: [Direction; 2],
    ) -> Option<Playouts> {
        // So that a board which is turned or mirrored gets the same answer. The evil spawner breaks
        // its ties by place, so it would answer such a board differently.
        let images = Symmetry::keeping(board.size()).iter().take(if rules.evil() { 1 } else { 8 });
        let (board, moves) =
            images.map(|&it| (board.transformed(it), moves.map(|to| it.direction(to)))).min()?;
        let mut playouts = Playouts::default();
        while playouts.rounds < MAX_ROUNDS && (playouts.rounds == 0 || !playouts.is_clear()) {
            for _ in 0..BATCH {
                // People count their own seeds up from 0.
                let game = Game::from_board(board, rules, !u64::from(playouts.rounds)).ok()?;
                let played = self.play(game.clone(), moves[0], &mut playouts.tallies[0])?;
                let best = self.play(game, moves[1], &mut playouts.tallies[1])?;
                playouts.values = [playouts.values[0] + played, playouts.values[1] + best];
                playouts.squared_gaps += (best - played) * (best - played);
                playouts.rounds += 1;
            }
        }
        Some(playouts)
    }

    /// Returns the value that the first move turned out to have.
    fn play(&self, mut game: Game, first: Direction, tallies: &mut [Tally]) -> Option<f64> {
        let (rules, start, mut player) =
            (game.rules(), *game.board(), self.level.player(game.seed()));
        game.apply(first).moved().then_some(())?;
        let mut choose = |board: &Board| match &mut player {
            Some(player) => player.choose(rules, board),
            None => self.search_move(rules, board),
        };
        for (tally, moves) in tallies.iter_mut().zip(CHECKPOINTS) {
            while game.move_count() <= moves.into()
                && let Some(direction) = choose(game.board())
            {
                game.apply(direction);
            }
            tally.add(&start, game.board());
        }
        let last = choose(game.board()).and_then(|to| rules.slide(game.board(), to));
        let survived = game.move_count() - u64::from(last.is_none());
        let value = last.map_or(0.0, |(after, _)| (self.evaluate)(&after).max(0.0));
        Some((0..survived).fold(value, |value, _| discount(value, self.horizon)).into())
    }

    /// At depth 1, or at 2 on a board so full that depth 1 would walk into a dead end.
    fn search_move(&self, rules: Rules, board: &Board) -> Option<Direction> {
        let look_ahead = |after: &Board| {
            let replies = rules.spawns(after).filter_map(|(spawn, probability)| {
                let slides = rules.slide_all(&after.with_tile(spawn.at, spawn.tile).ok()?);
                let values = slides.into_iter().flatten().map(|(it, _)| (self.evaluate)(&it));
                Some(probability as f32 * values.reduce(f32::max)?)
            });
            replies.sum()
        };
        let value: &dyn Fn(&Board) -> f32 =
            if board.empty_cells().len() <= 1 { &look_ahead } else { self.evaluate };
        let slides = Direction::ALL.into_iter().zip(rules.slide_all(board));
        let values = slides.filter_map(|(to, slide)| Some((to, value(&slide?.0))));
        values.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(to, _)| to)
    }
}
