use solver::{Depth, Solver};

use super::*;

fn hint(game: &Game) -> SearchResult {
    let solver = Solver::hand_written();
    let hint = solver.hint(game.rules(), game.board(), Depth::MIN);
    SearchResult::Hint(Comparison::new(&solver, game.rules(), *game.board(), &hint).map(Box::new))
}

#[test]
fn only_the_latest_search_is_heard() {
    let (mut coach, game) = (Coach::default(), Game::new(1));
    coach.hint(&game, Level::Coach);
    let (first, _) = coach.take_job().unwrap();
    coach.hint(&game, Level::Coach);
    let (second, _) = coach.take_job().unwrap();
    coach.searched(first, &hint(&game), (&Library::default(), Now::default()));
    assert!(matches!(coach.advice(), Advice::Thinking));
    coach.searched(second, &hint(&game), (&Library::default(), Now::default()));
    assert!(matches!(coach.advice(), Advice::Hint(_)));
}

#[test]
fn a_change_to_the_game_in_play_does_not_stop_a_review() {
    let mut coach = Coach::default();
    coach.begin_review(Recording::from(&Game::new(1)), Level::Coach);
    let (search_id, _) = coach.take_job().unwrap();
    coach.drop_advice();
    coach.searched(search_id, &SearchResult::Progress(40), (&Library::default(), Now::default()));
    assert_eq!(coach.percent(), 40);
}
