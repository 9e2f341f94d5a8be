use engine::Direction::{Down, Left, Right};
use engine::{Game, Key, Rules};
use store::GameWrite;

use super::*;

const START: Now = Now { uptime: Duration::ZERO, wall: jiff::Timestamp::UNIX_EPOCH };

fn press(play: &mut Play, key: Key) {
    assert!(play.press(key, Duration::ZERO, START).changed());
}

fn one_write(play: &mut Play, now: Now) -> GameWrite {
    match &play.take_jobs(now)[..] {
        [AutosaveJob::Write(write)] => write.clone(),
        jobs => panic!("{jobs:?}"),
    }
}

/// Seed 42 after a move left, which has been written.
fn begun() -> (Play, StoredGame) {
    let mut play = Play::new(Opening::seeded(Rules::default(), 42), 0, START);
    press(&mut play, Key::Move(Left));
    let write = one_write(&mut play, START);
    play.written(write.game.meta.id, Ok(()), START);
    (play, StoredGame::clone(&write.game))
}

#[test]
fn moves_during_a_write_go_into_one_later_write_over_it() {
    let (mut play, stored) = begun();
    press(&mut play, Key::Move(Down));
    let first = one_write(&mut play, START);
    press(&mut play, Key::Move(Right));
    press(&mut play, Key::Move(Left));
    assert_eq!(play.take_jobs(START), []);
    play.written(stored.meta.id, Ok(()), START);
    let second = one_write(&mut play, START);
    assert_eq!((second.game.game.move_count(), second.base), (4, Some(first.game)));
}

#[test]
fn only_what_the_player_does_makes_a_game_the_one_to_resume() {
    let (mut play, stored) = begun();
    play.pause(START);
    assert!(!one_write(&mut play, START).bookmark);
    play.written(stored.meta.id, Ok(()), START);
    press(&mut play, Key::Undo);
    assert!(one_write(&mut play, START).bookmark);
}

#[test]
fn an_unplayed_game_is_kept_only_if_it_was_chosen() {
    assert_eq!(Play::new(Opening::Offered(Rules::default()), 0, START).take_jobs(START), []);
    let jobs = Play::new(Opening::Random(Rules::default()), 0, START).take_jobs(START);
    assert!(matches!(jobs[..], [AutosaveJob::KeepUnplayed(_)]));
}

#[test]
fn a_game_that_was_left_is_held_until_it_is_written_and_then_released() {
    let (mut play, stored) = begun();
    let id = stored.meta.id;
    press(&mut play, Key::Move(Down));
    play.open(Opening::Random(Rules::default()), START);
    play.take_jobs(START);
    play.written(id, Err(WriteError::Failed(StoreError::Missing)), START);
    assert_eq!((play.take_jobs(START), play.unsaved().count()), (vec![], 1));
    let retry = one_write(&mut play, Now { uptime: Duration::from_secs(2), ..START });
    assert_eq!((retry.game.game.move_count(), retry.bookmark), (2, false));
    play.written(id, Ok(()), START);
    assert_eq!((play.take_jobs(START), play.find(id)), (vec![AutosaveJob::Release(id)], None));
}

#[test]
fn a_move_made_while_the_file_was_being_checked_is_not_lost_to_a_longer_version() {
    let (mut play, mut theirs) = begun();
    theirs.game.apply(Right);
    theirs.note_change(0, START.wall);
    play.check_file();
    one_write(&mut play, START);
    press(&mut play, Key::Move(Down));
    let id = theirs.meta.id;
    let change = play.written(id, Err(WriteError::Changed(Box::new(theirs))), START);
    assert_eq!(change, Some(ExternalChange::Forked));
    let copy = one_write(&mut play, START);
    assert_eq!((copy.game.meta.copy_of, copy.base), (Some(id), None));
    assert!(copy.game.game.replay().moves().eq([Left, Down]));
}

#[test]
fn a_win_is_shown_through_later_moves_until_it_is_undone() {
    let board = "1024 1024 0 / 0 0 0 / 0 0 0".parse().unwrap();
    let game = Game::from_board(board, Rules::default().with_target(2048).unwrap(), 1).unwrap();
    let mut play = Play::new(Opening::Chosen(Box::new(game)), 0, START);
    let won = Some(Milestone::Won);
    let steps = [
        (Key::Move(Left), won),
        (Key::Move(Down), won),
        (Key::Undo, won),
        (Key::Undo, None),
        (Key::Redo, None),
    ];
    for (key, milestone) in steps {
        press(&mut play, key);
        assert_eq!(play.live().milestone, milestone);
    }
}
