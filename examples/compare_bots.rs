//! Measures your bot against the solver on the same seeds. Put yours in `MyBot::choose`.
//!
//!     cargo run --release --example compare_bots [GAMES]

use std::error::Error;

use engine::{Board, Direction, Game, Rules, Tally};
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

/// The games of the seeds from 0 up, and their statistics.
fn games_by(mut player: impl Player, count: u64) -> Result<(Vec<Game>, Tally), BlockedMoveError> {
    let (mut games, mut tally) = (Vec::from_iter((0..count).map(Game::new)), Tally::default());
    for game in &mut games {
        play(&mut player, game)?;
        tally.add(game);
    }
    Ok((games, tally))
}

fn main() -> Result<(), Box<dyn Error>> {
    let Ok(games @ 2..) = std::env::args().nth(1).map_or(Ok(20), |text| text.parse()) else {
        return Err("GAMES is a whole number, at least 2".into());
    };
    let (yours, tally) = games_by(MyBot, games)?;
    println!("your bot: {tally}");

    let solvers = [("hand-written", Solver::hand_written()), ("learned", Solver::embedded())];
    for (name, solver) in solvers {
        for depth in [Depth::new(1)?, Depth::new(2)?] {
            let (ours, tally) = games_by(solver.player(depth), games)?;
            let pairs = yours.iter().zip(&ours);
            let wins = pairs.filter(|(yours, ours)| yours.score() > ours.score()).count();
            println!("{name}, depth {depth}: {tally}, and yours won {wins}");
        }
    }
    Ok(())
}
