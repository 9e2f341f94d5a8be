use std::time::Duration;

use app::protocol::{Entry, Screen};
use app::time::split_text;
use engine::{Game, Rules};
use store::Split;

use crate::driver::{Driver, after, sized};

/// Its splits begin at 32.
fn small() -> Game {
    sized("3", 42)
}

fn splits(driver: &Driver) -> Vec<Split> {
    driver.games()[0].meta.run.splits.to_vec()
}

#[test]
fn a_split_is_timed_from_the_first_move_and_set_against_the_best() {
    let mut slow = Driver::playing(small());
    slow.play_until(64, 1000);
    let best = splits(&slow);
    assert_eq!(best.iter().map(|it| it.tile.value()).collect::<Vec<_>>(), [32, 64]);
    assert!(best.iter().all(|it| it.millis == 1000 * u64::from(it.moves - 1)));
    assert!(slow.play().splits[0].note.is_empty());

    let mut fast = slow.another(small());
    fast.play_until(32, 900);
    let (row, tenths) = (fast.play().splits.remove(0), best[0].moves - 1);
    assert_eq!((row.note, row.is_ahead), (format!("-{}.{}", tenths / 10, tenths % 10), true));
    let to_beat = format!("Your best time for 64 is {}.", split_text(best[1].time()));
    assert!(fast.status().ends_with(&to_beat));
    fast.keys("t");
    let row = |it: Split| {
        let moves = Entry::Note(format!("{} moves", it.moves));
        vec![Entry::Tile(it.tile), Entry::Number(split_text(it.time())), moves]
    };
    let table = fast.table(Some("Fastest, with no undo"));
    assert_eq!(table.rows, [splits(&fast)[0], best[1]].map(row));
}

#[test]
fn the_clock_runs_while_the_player_rests_and_while_the_program_is_closed() {
    let mut driver = Driver::playing(small()).after("left down");
    driver.wait(300_000);
    driver.keys("right");
    // The next program starts ten minutes after the first.
    let mut driver = driver.restarted();
    driver.play_until(32, 0);
    assert_eq!((splits(&driver)[0].millis, &*driver.play().time), (600_000, "10:00"));
    assert_eq!(driver.games()[0].meta.played.as_secs(), 60);
}

#[test]
fn setting_the_calendar_back_gains_no_time() {
    let (mut run, game) = (store::Speedrun::ready(), after(small(), "LD"));
    run.moved(&game, "2027-01-31T12:00Z".parse().unwrap(), Duration::ZERO);
    run.moved(&game, "2027-01-31T11:00Z".parse().unwrap(), Duration::from_secs(7));
    assert_eq!(run.time(), Some(Duration::from_secs(7)));
}

#[test]
fn an_undo_a_hint_or_a_loaded_save_ends_a_run_but_keeps_its_splits() {
    for keys in ["z y", "i enter", "o enter"] {
        let mut driver = Driver::playing(small());
        driver.play_until(32, 100);
        driver.save_as("here");
        driver.keys(keys);
        driver.play_until(64, 100);
        assert_eq!((splits(&driver).len(), driver.play().splits.len()), (1, 0), "{keys}");
    }
}

#[test]
fn with_splits_off_they_are_kept_unseen_and_a_win_still_says_how_long_it_took() {
    let game = Game::with_rules(small().rules().with_target(64).unwrap(), 42);
    let mut driver = Driver::with_settings("splits = false", game);
    driver.play_until(32, 500);
    assert!(driver.play().splits.is_empty() && driver.status().starts_with("Merge"));
    driver.play_until(64, 500);
    let win @ Split { moves, .. } = splits(&driver)[1];
    assert_eq!(driver.status(), format!("64 in {}, at move {moves}.", split_text(win.time())));
    driver.keys("enter t");
    assert!(driver.words(|_| true).contains("Here a win means making 512"));
}

#[test]
fn a_target_that_cannot_be_made_is_warned_of_in_the_form_and_in_the_game() {
    let rules = Rules::default().with_size("2".parse().unwrap());
    let mut driver = Driver::playing(Game::with_rules(rules.with_target(64).unwrap(), 1));
    let warning = "64 cannot be made on this board. The largest possible tile is 32.";
    assert_eq!(driver.status(), warning);
    driver.keys("n");
    assert_eq!(driver.dialog().error.unwrap(), warning);
    driver.keys("up up left");
    assert_eq!(driver.dialog().error, None);
}

#[test]
fn the_clock_beside_the_splits_is_theirs_and_runs_on_while_the_player_is_away() {
    let mut driver = Driver::with_settings("splits = 'on'", small()).after("down");
    driver.wait(300_000);
    let Screen::Play(play) = driver.view().screen else { panic!() };
    assert_eq!((play.facts[1].label, &*play.facts[1].value), ("Clock", "5:00"));
    assert_eq!(driver.next_wake(), Some(Duration::from_secs(1)));
}
