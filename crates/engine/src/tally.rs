use std::collections::BTreeMap;
use std::fmt;

use crate::{Game, Tile};

/// Statistics over many games: the mean score, its standard error, and how often each tile was
/// reached.
///
/// To evaluate a bot, play one game to the end for each seed. Counting only the games that end
/// within a fixed number of steps would bias the result towards short games.
///
/// ```
/// # use engine::{Game, Tally, Tile};
/// let mut tally = Tally::default();
/// for seed in 0..100 {
///     let mut game = Game::new(seed);
///     while let Some(first) = game.board().legal_moves().next() {
///         game.apply(first);
///     }
///     tally.add(&game);
/// }
/// assert!(tally.mean() > Some(500.0) && tally.rate(Tile::new(16)?) == Some(1.0));
/// println!("{tally}");
/// # Ok::<(), engine::TileError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    games: u64,
    mean: f64,
    /// The sum of the squared distances from the mean, by Welford's method.
    squared_deviations: f64,
    top_tiles: BTreeMap<Tile, u64>,
}

impl Tally {
    /// Adds a game, with its current score and largest tile.
    pub fn add(&mut self, game: &Game) {
        let (score, before) = (game.score() as f64, self.mean);
        self.games += 1;
        self.mean += (score - before) / self.games as f64;
        self.squared_deviations += (score - before) * (score - self.mean);
        *self.top_tiles.entry(game.max_tile()).or_default() += 1;
    }

    /// How many games were counted.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The mean score. `None` with no games.
    pub fn mean(&self) -> Option<f64> {
        (self.games > 0).then_some(self.mean)
    }

    /// The standard error of the mean. `None` with fewer than two games.
    pub fn standard_error(&self) -> Option<f64> {
        let games = self.games as f64;
        (self.games > 1).then(|| (self.squared_deviations / (games - 1.0) / games).sqrt())
    }

    /// The share of the games that reached this tile or a larger one. `None` with no games.
    pub fn rate(&self, tile: Tile) -> Option<f64> {
        let reached: u64 = self.top_tiles.range(tile..).map(|(_, count)| count).sum();
        (self.games > 0).then(|| reached as f64 / self.games as f64)
    }

    /// Each tile that was the top tile of some game, smallest first, with its [`Self::rate`].
    pub fn rates(&self) -> impl Iterator<Item = (Tile, f64)> {
        self.top_tiles.keys().filter_map(|&tile| Some((tile, self.rate(tile)?)))
    }
}

/// Prints like `2290 ± 110 in 100 games (64: 100%, 128: 91%, 256: 44%)`.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(mean) = self.mean() else { return f.write_str("no games") };
        write!(f, "{mean:.0}")?;
        if let Some(error) = self.standard_error() {
            write!(f, " ± {error:.0}")?;
        }
        let rates: Vec<_> =
            self.rates().map(|(tile, rate)| format!("{tile}: {:.0}%", 100.0 * rate)).collect();
        let games = crate::plural::pluralize(self.games as usize, "game");
        write!(f, " in {games} ({})", rates.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Direction, Rules};

    #[test]
    fn it_has_the_mean_its_error_and_the_share_that_reached_each_tile() {
        let mut tally = Tally::default();
        assert_eq!((tally.mean(), tally.rate(Tile::TWO)), (None, None));
        for board in ["8 8 / 0 0", "8 8 / 0 0", "32 32 / 0 0"] {
            let mut game = Game::from_board(board.parse().unwrap(), Rules::default(), 0).unwrap();
            game.apply(Direction::Left);
            tally.add(&game);
            assert_eq!(tally.standard_error().is_some(), tally.games() > 1);
        }
        assert_eq!(tally.to_string(), "32 ± 16 in 3 games (16: 100%, 64: 33%)");
        let rates = [8, 32, 128].map(|tile| tally.rate(Tile::new(tile).unwrap()));
        assert_eq!(rates, [1.0, 1.0 / 3.0, 0.0].map(Some));
    }
}
