//! Learns the points to come after each slide, by temporal differences over an n-tuple network.
//!
//!     cargo run --release --example learn [GAMES]

use std::error::Error;

use engine::{Board4, Game, Size, Symmetry, Tally};

/// Two rows and two squares of cells. Each is read on every image of the board.
const TUPLES: [[usize; 4]; 4] = [[0, 1, 2, 3], [4, 5, 6, 7], [0, 1, 4, 5], [1, 2, 5, 6]];
const RATE: f32 = 0.1 / 32.0;

/// The indices of the weights that a board selects.
fn features(board: Board4) -> impl Iterator<Item = usize> {
    Symmetry::keeping(Size::CLASSIC).iter().flat_map(move |&symmetry| {
        let cells = board.transformed(symmetry).exponents();
        let digit = move |place, at: usize| place << 4 | usize::from(cells[at].min(15));
        TUPLES.into_iter().enumerate().map(move |(n, tuple)| tuple.into_iter().fold(n, digit))
    })
}

fn value(weights: &[f32], board: Board4) -> f32 {
    features(board).map(|place| weights[place]).sum()
}

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).map_or(Ok(20_000), |games| games.parse())?;
    let (mut weights, mut tally) = (vec![0.0; TUPLES.len() << 16], Tally::default());
    for seed in 1..=games {
        let (mut game, mut last) = (Game::new(seed), None);
        loop {
            let best = (Board4::try_from(*game.board())?.afterstates())
                .map(|(to, after, points)| (to, after, points as f32 + value(&weights, after)))
                .max_by(|a, b| a.2.total_cmp(&b.2));
            if let Some(last) = last {
                let error = best.map_or(0.0, |best| best.2) - value(&weights, last);
                features(last).for_each(|place| weights[place] += RATE * error);
            }
            let Some((direction, after, _)) = best else { break };
            game.apply(direction);
            last = Some(after);
        }
        tally.add(&game);
        if seed % 1000 == 0 || seed == games {
            println!("after {seed}: {}", std::mem::take(&mut tally));
        }
    }
    Ok(())
}
