//! Playing and reviewing games, for measurements.

use engine::{Board, Game, Rules, Tile};
use solver::{Player, Review, Solver};

/// The game with this seed, played until it is lost or has `max_moves` moves.
pub fn new_game(rules: Rules, seed: u64, player: impl Player, max_moves: u64) -> Game {
    play_on(Game::with_rules(rules, seed), player, max_moves)
}

/// Plays at most `max_moves` more moves.
pub fn play_on(mut game: Game, mut player: impl Player, max_moves: u64) -> Game {
    let mut allowed = 0..max_moves;
    let mut limited =
        |rules, board: &Board| allowed.next().and_then(|_| player.choose(rules, board));
    solver::play(&mut limited, &mut game).expect("no player here chooses a blocked move");
    game
}

/// Whether the player makes the tile before it loses.
pub fn reaches(goal: Option<Tile>, game: Game, mut player: impl Player) -> bool {
    let until_goal = |rules, board: &Board| {
        (board.max_tile() < goal).then(|| player.choose(rules, board)).flatten()
    };
    Some(play_on(game, until_goal, u64::MAX).max_tile()) >= goal
}

/// A game as it was after this many moves.
pub fn truncated(game: &Game, moves: u64) -> Game {
    let (replay, mut game) = (game.replay(), game.replay().opening());
    replay.moves().take(moves as usize).for_each(|direction| _ = game.apply(direction));
    game
}

/// A finished review at the default depth.
pub fn review(solver: &Solver, game: &Game) -> Review {
    let mut review = solver.review(&game.replay(), None).expect("the game was just played");
    review.run(u64::MAX);
    review
}
