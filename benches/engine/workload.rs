//! The boards and keys that every contender gets.

use engine::{Board4, Direction, Game, Rules};

/// Uniformly random keys, so cheap that they do not hide the work being measured.
pub struct Keys(u64);

impl Keys {
    pub fn new(seed: u64) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// The top bits of Knuth's MMIX generator.
    #[inline(always)]
    pub fn next(&mut self) -> Direction {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        Direction::ALL[(self.0 >> 62) as usize]
    }
}

/// Plays random keys until the game has made `moves` more moves or is over.
#[inline]
pub fn play(game: &mut Game, keys: &mut Keys, moves: u64) {
    let end = game.move_count().saturating_add(moves);
    while game.move_count() < end && (game.apply(keys.next()).moved() || !game.is_over()) {}
}

/// Positions from the middle of games by a player who keeps to a corner.
pub fn mid_game_boards(count: usize) -> Vec<Board4> {
    let preference = [Direction::Down, Direction::Left, Direction::Right, Direction::Up];
    let position = |seed: u64| {
        let mut game = Game::new(seed);
        for _ in 0..100 + seed % 200 {
            preference.into_iter().find(|&direction| game.apply(direction).moved())?;
        }
        Board4::try_from(*game.board()).ok()
    };
    (0..).filter_map(position).take(count).collect()
}

/// An 8x8 game of random keys that has made `moves` moves.
pub fn long_game(moves: u64) -> Game {
    let mut game = Game::with_rules(Rules::default().with_size("8x8".parse().unwrap()), 1);
    play(&mut game, &mut Keys::new(1), moves);
    assert_eq!(game.move_count(), moves, "the game ended early");
    game
}
