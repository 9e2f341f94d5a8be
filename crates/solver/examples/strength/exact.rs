//! Small boards, beside perfect play.

use std::error::Error;

use engine::{Board, Direction, Game};
use solver::Player;
use solver::internals::Exact;

use crate::bots::Bot;
use crate::samples::{mean_and_error, timed};
use crate::{Bench, games, plot};

pub fn print(bench: &Bench) -> Result<(), Box<dyn Error>> {
    let mut exact = Exact::new(bench.rules).ok_or("only boards of up to nine cells are solved")?;
    let (best, positions) = (exact.opening(), exact.positions());
    let percent = 100.0 * best.best_chance;
    println!(
        "perfect play, over {positions} positions: {:.2} points, and the target in {percent:.1}%",
        best.points
    );

    let played = bench.each_seed(|seed| {
        let mut game = Game::with_rules(bench.rules, seed);
        (timed(&mut game, &mut bench.solver.player(bench.depth), u64::MAX).as_secs_f64(), game)
    });
    // The points that each move gave away add up to the shortfall, with none of the spawns' luck.
    let kept = |game| {
        let given_away: f32 =
            turns(game).map(|(board, played)| regret(&mut exact, &board, played)).sum();
        100.0 * f64::from(1.0 - given_away / best.points)
    };
    let (share, error) = mean_and_error(played.iter().map(|(_, game)| game).map(kept));
    let wins =
        played.iter().map(|(_, game)| 100.0 * f64::from(game.max_tile() >= bench.rules.target()));
    let (wins, wins_error) = mean_and_error(wins);
    let micros = 1e6 * played.iter().map(|it| it.0).sum::<f64>()
        / played.iter().map(|it| it.1.move_count() as f64).sum::<f64>();
    println!(
        "the solver: {share:.2} ± {error:.2}% of that, the target in {wins:.1} ± {wins_error:.1}%, {micros:.0} µs a move"
    );

    let perfect: Vec<_> = (0..bench.options.games)
        .map(|seed| game_by(&mut |_, board: &Board| best_move(&mut exact, board), bench, seed))
        .collect();
    let reviews = bench.each_seed(|seed| games::review(bench, &perfect[seed as usize]).0);
    let faulted = reviews
        .iter()
        .flat_map(|review| review.moves())
        .map(|it| 100.0 * f64::from(it.grade.is_error()));
    println!(
        "{:.2}% of a perfect player's moves are called inaccuracies or worse",
        mean_and_error(faulted).0
    );

    let mut all = Vec::new();
    let bots: [(String, Vec<_>); 2] = [Bot::Random, Bot::Greedy].map(|bot| {
        (
            format!("{bot:?}"),
            (0..bench.options.games)
                .map(|seed| game_by(&mut bot.player(seed), bench, seed))
                .collect(),
        )
    });
    for (name, games) in bots.into_iter().chain([("perfect".into(), perfect)]) {
        let (mut pairs, mut without) = (Vec::new(), 0);
        for (board, _) in games.iter().flat_map(turns).step_by(3) {
            let (hint, prospects) =
                (bench.solver.hint(bench.rules, &board, None), exact.moves(&board));
            for (direction, prospect) in Direction::ALL.into_iter().zip(prospects) {
                let Some(prospect) = prospect else { continue };
                pairs.extend(
                    hint.chance(direction).map(|chance| (chance, f64::from(prospect.best_chance))),
                );
                without += usize::from(hint.chance(direction).is_none());
            }
        }
        let (error, count) =
            (mean_and_error(pairs.iter().map(|(ours, exact)| (ours - exact).abs())).0, pairs.len());
        println!(
            "in {name} games, a chance is {error:.3} from the exact one, over {count} moves; {without} have none"
        );
        all.push((name, pairs));
    }
    Ok(plot::write(bench, "the exact chance", &all)?)
}

fn game_by(player: &mut dyn Player, bench: &Bench, seed: u64) -> Game {
    let mut game = Game::with_rules(bench.rules, seed);
    timed(&mut game, player, u64::MAX);
    game
}

/// Each board of a game, with the move that was made on it.
fn turns(game: &Game) -> impl Iterator<Item = (Board, Direction)> + use<> {
    let (moves, mut again) = (game.replay().moves().collect::<Vec<_>>(), game.replay().opening());
    moves.into_iter().map(move |direction| (*again.board(), again.apply(direction).direction()))
}

fn points(exact: &mut Exact, board: &Board) -> [f32; 4] {
    exact.moves(board).map(|prospect| prospect.map_or(f32::MIN, |it| it.points))
}

fn best_move(exact: &mut Exact, board: &Board) -> Option<Direction> {
    let points = points(exact, board);
    board.legal_moves().max_by(|&a, &b| points[a as usize].total_cmp(&points[b as usize]))
}

fn regret(exact: &mut Exact, board: &Board, played: Direction) -> f32 {
    let points = points(exact, board);
    points.into_iter().fold(f32::MIN, f32::max) - points[played as usize]
}
