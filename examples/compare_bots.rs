//! Measures your bot against the solver on the same seeds. Put yours in `MyBot::choose`.
//!
//!     cargo run --release --example compare_bots [GAMES]

use std::error::Error;

use engine::{Board, Direction, Game, Rules};
use solver::{BlockedMoveError, Depth, Player, Solver, play};

/// Takes the most points, and keeps to the top left when that makes no difference.
struct MyBot;

impl Player for MyBot {
    fn choose(&mut self, rules: Rules, board: &Board) -> Option<Direction> {
        let worst_first = [Direction::Down, Direction::Right, Direction::Up, Direction::Left];
        let legal = worst_first.into_iter().filter_map(|to| Some((to, rules.slide(board, to)?.1)));
        legal.max_by_key(|&(_, points)| points).map(|(direction, _)| direction)
    }
}

fn scores(mut player: impl Player, games: u64) -> Result<Vec<f64>, BlockedMoveError> {
    let score = |seed| {
        let mut game = Game::new(seed);
        play(&mut player, &mut game).map(|()| game.score() as f64)
    };
    (0..games).map(score).collect()
}

/// The mean, give or take its standard error.
fn summary(scores: &[f64]) -> String {
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:>7.0} ± {:<6.0}", (variance / count).sqrt())
}

fn main() -> Result<(), Box<dyn Error>> {
    let games = match std::env::args().nth(1).map_or(Ok(20), |text| text.parse()) {
        Ok(games @ 2..) => games,
        _ => return Err("GAMES is a whole number, at least 2".into()),
    };
    let yours = scores(MyBot, games)?;
    println!("{:<22}{}", "your bot", summary(&yours));

    for (name, solver) in
        [("hand-written", Solver::hand_written()), ("learned", Solver::embedded())]
    {
        for depth in [Depth::new(1)?, Depth::new(2)?] {
            let ours = scores(solver.player(depth), games)?;
            let wins = yours.iter().zip(&ours).filter(|(yours, ours)| yours > ours).count();
            let name = format!("{name}, depth {depth}");
            println!("{name:<22}{}  yours won {wins} of {games}", summary(&ours));
        }
    }
    Ok(())
}
