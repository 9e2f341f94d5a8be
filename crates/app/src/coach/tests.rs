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
    assert!(matches!(coach.review(), Some(ReviewState::Working { percent: 40, .. })));
    coach.drop_review();
    assert!(matches!(coach.take_job(), Some((_, SearchJob::Stop))));
}

#[test]
fn autoplay_gives_each_move_at_its_time_and_asks_for_more_when_they_run_out() {
    let (mut coach, game, now) = (Coach::default(), Game::new(1), Now::default());
    coach.autoplay(&game, None, now);
    let (search_id, _) = coach.take_job().unwrap();
    coach.searched(
        search_id,
        &SearchResult::Plan(vec![Direction::Left, Direction::Up]),
        (&Library::default(), now),
    );
    assert_eq!([coach.take_move(now), coach.take_move(now)], [Some(Direction::Left), None]);
    let later = Now { uptime: coach.next_move().unwrap(), ..now };
    assert_eq!(coach.take_move(later), Some(Direction::Up));
    coach.moved(&game);
    assert!(matches!(coach.take_job(), Some((_, SearchJob::Plan { .. }))));
}
