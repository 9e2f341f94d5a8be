use app::protocol::{Capabilities, Event, Target};
use engine::Game;
use store::backend::Memory;

use crate::driver::{Driver, own, put, sized};

/// An unfinished 4x4, a lost 3x3 and a daily, oldest first, on the list.
fn listing() -> Driver {
    let memory = Memory::default();
    put(&memory, &own(1, Game::new(1), &"LD".repeat(8), "2027-01-05T12:00Z"));
    put(&memory, &own(2, sized("3", 2), &"LDRU".repeat(50), "2027-01-06T12:00Z"));
    put(&memory, &own(3, Game::new(20_270_107), "LDR", "2027-01-07T12:00Z"));
    Driver::start(&memory, Capabilities::DESKTOP, Some(Game::new(9))).after("g")
}

fn titles(driver: &Driver) -> Vec<String> {
    driver.titles().iter().map(|title| title.replace(", 12:00", "")).collect()
}

/// Steps so far through the filters and the orders.
fn find(driver: &mut Driver, terms: &str, [filter, order]: [usize; 2]) -> Vec<String> {
    driver.keys("/");
    driver.press("Show all");
    driver.keys("/");
    driver.send(Event::Paste(terms.into()));
    for (field, steps) in [(1, filter), (2, order)] {
        (0..steps).for_each(|_| driver.send(Event::Click(Target::Step { field, by: 1 })));
    }
    driver.keys("enter");
    titles(driver)
}

#[test]
fn the_list_is_sorted_filtered_and_searched() {
    let mut driver = listing();
    let [unfinished, lost, daily] = ["5 Jan 2027", "6 Jan 2027", "Daily 7 Jan 2027"];
    assert_eq!(titles(&driver), [daily, lost, unfinished]);
    assert_eq!(find(&mut driver, "", [0, 1]), [unfinished, lost, daily]);
    assert_eq!(find(&mut driver, "", [0, 2]), [lost, unfinished, daily]);
    assert_eq!(find(&mut driver, "", [1, 0]), [daily]);
    assert_eq!(find(&mut driver, "", [3, 0]), [lost]);
    assert_eq!(find(&mut driver, "３Ｘ３", [0, 0]), [lost]);
    assert_eq!(find(&mut driver, "4x4 01-05", [0, 0]), [unfinished]);
    assert!(find(&mut driver, "", [2, 0]).is_empty());
    assert!(driver.view().announcement().contains("No games match"));
}

#[test]
fn a_save_is_found_by_its_name_in_any_case_and_has_its_date() {
    let mut driver = listing().after("enter");
    driver.save_as("Almost 2048 了");
    driver.keys("g");
    assert_eq!(find(&mut driver, "了 almost", [0, 0]), ["Almost 2048 了"]);
    assert_eq!(driver.list().row(0).unwrap().details[0], "31 Jan 2027");
}

#[test]
fn deleted_games_come_back_whole_and_lower_no_record_meanwhile() {
    let mut driver = listing();
    // Restoring counts as a change, so the version is left out.
    let contents =
        |driver: &Driver| Vec::from_iter(driver.games().into_iter().map(|it| (it.meta, it.game)));
    let before = contents(&driver);
    driver.keys("end delete end delete esc");
    let restarted = driver.another(Game::new(9));
    assert_eq!((driver.games().len(), restarted.play().best), (1, before[2].1.score()));
    driver.keys("g z z");
    assert_eq!((contents(&driver), titles(&driver).len()), (before, 3));
    assert!(!driver.offers("Restore"));
}

#[test]
fn the_game_in_play_is_not_deleted_and_opening_the_list_writes_nothing() {
    let mut driver = Driver::playing(Game::new(1)).after("left down");
    let files = driver.memory.files();
    driver.keys("g delete");
    assert!(titles(&driver).len() == 1 && driver.memory.files() == files);
}

#[test]
fn share_is_offered_wherever_a_game_is_shown() {
    for keys in ["", "tab enter", "tab tab enter", "enter m enter"] {
        let mut driver = listing().after(keys);
        driver.press("Share");
        driver.press("Copy result");
        assert!(format!("{:?}", driver.requests).contains("Daily 7 Jan 2027"), "{keys}");
    }
}
