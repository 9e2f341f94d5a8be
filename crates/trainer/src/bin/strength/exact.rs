//! Small boards, beside perfect play.

use anyhow::{Context, Result};
use engine::{Board, Direction, Game};
use solver::internals::ExactSolver;
use trainer::bots::Bot;
use trainer::games::{new_game, review};
use trainer::stats::{mean, mean_and_error, percent};

use crate::{Setup, games, plot};

pub fn print(setup: &Setup) -> Result<()> {
    let Setup { rules, ref solver, .. } = *setup;
    let mut exact =
        ExactSolver::new(rules).context("only boards of up to nine cells are solved")?;
    let (best, positions) = (exact.opening(), exact.positions());
    let (points, wins) = (best.points, 100.0 * best.best_chance);
    println!(
        "perfect play, over {positions} positions: {points:.2} points, and the target in {wins:.1}%"
    );

    let (played, micros) = games::play(setup);
    // The points that each move gave away add up to the shortfall, with none of the spawns' luck.
    let (share, error) = mean_and_error(played.iter().map(|game| {
        let lost: f32 = turns(game).map(|(board, to)| regret(&mut exact, &board, to)).sum();
        100.0 * f64::from(1.0 - lost / points)
    }));
    let wins = played.iter().map(|game| 100.0 * f64::from(game.max_tile() >= rules.target()));
    let (wins, wins_error) = mean_and_error(wins);
    println!(
        "the solver: {share:.2} ± {error:.2}% of that, the target in {wins:.1} ± {wins_error:.1}%, {micros:.0} µs a move"
    );

    let perfect = Vec::from_iter((0..setup.options.games).map(|seed| {
        new_game(rules, seed, |_, board: &Board| best_move(&mut exact, board), u64::MAX)
    }));
    let reviews = setup.each_seed(|seed| review(solver, &perfect[seed as usize]));
    let errors = percent(reviews.iter().flat_map(|it| it.moves()).map(|it| it.grade.is_error()));
    println!("{errors:.2}% of a perfect player's moves are called inaccuracies or worse");

    let by_bots = [Bot::Random, Bot::Greedy].map(|bot| {
        let games = setup.each_seed(|seed| new_game(rules, seed, bot.player(seed), u64::MAX));
        (format!("{bot:?}"), games)
    });
    let mut series = Vec::new();
    for (name, games) in by_bots.into_iter().chain([("perfect".into(), perfect)]) {
        let mut moves = Vec::new();
        for (board, _) in games.iter().flat_map(turns).step_by(3) {
            let hint = solver.hint(rules, &board, None);
            let all = Direction::ALL.into_iter().zip(exact.moves(&board));
            moves.extend(all.filter_map(|(to, it)| Some((hint.chance(to), it?.best_chance))));
        }
        let pairs = Vec::from_iter(moves.iter().filter_map(|it| Some((it.0?, f64::from(it.1)))));
        let error = mean(pairs.iter().map(|(stated, exact)| (stated - exact).abs()));
        let (count, without) = (pairs.len(), moves.len() - pairs.len());
        println!(
            "in {name} games, a chance is {error:.3} from the exact one, over {count} moves; {without} have none"
        );
        series.push((name, pairs));
    }
    plot::write(setup, "the exact chance", &series)
}

/// Each board of a game, with the move that was made on it.
fn turns(game: &Game) -> impl Iterator<Item = (Board, Direction)> + use<> {
    let (moves, mut again) = (game.replay().moves().collect::<Vec<_>>(), game.replay().opening());
    moves.into_iter().map(move |direction| (*again.board(), again.apply(direction).direction()))
}

fn points(exact: &mut ExactSolver, board: &Board) -> [f32; 4] {
    exact.moves(board).map(|value| value.map_or(f32::MIN, |it| it.points))
}

fn best_move(exact: &mut ExactSolver, board: &Board) -> Option<Direction> {
    let points = points(exact, board);
    board.legal_moves().max_by(|&a, &b| points[a as usize].total_cmp(&points[b as usize]))
}

fn regret(exact: &mut ExactSolver, board: &Board, played: Direction) -> f32 {
    let points = points(exact, board);
    points.into_iter().fold(f32::MIN, f32::max) - points[played as usize]
}
