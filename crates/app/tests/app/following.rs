//! Setting up a board, and following a game that goes on elsewhere.

use app::protocol::{Event, Target};
use engine::{Board, Cell, Game};

use crate::driver::Driver;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn tap(driver: &mut Driver, row: usize, col: usize) {
    driver.send(Event::Click(Target::Cell(Cell { row, col })));
}

fn following() -> Driver {
    let mut driver = Driver::classic();
    driver.send(Event::Paste("[[2 2 0]\n [0 8 0]\n [0 0 0]]".into()));
    driver.press("Follow");
    driver
}

#[test]
fn a_whole_board_takes_a_key_or_a_tap_for_each_cell_and_two_more() {
    let wanted = board("0 2 4 8 / 16 32 64 128 / 256 512 1024 2048 / 4096 8192 16384 32768");
    let mut driver = Driver::classic().after("b 0 2 4 8 1 3 6 7 9 5 x c v b n m enter");
    assert!(driver.board() == wanted && driver.play().hint.is_some() && driver.play().assisted);
    driver.keys("b");
    (0..16).for_each(|index| driver.send(Event::Click(Target::Row(index))));
    driver.press("Play");
    assert!(driver.board() == wanted && driver.play().hint.is_none());
}

#[test]
fn the_editor_corrects_doubles_resizes_and_refuses_an_empty_board() {
    let mut driver = Driver::classic().after("b enter");
    assert_eq!(driver.status(), "Put a tile on the board first.");
    driver.keys("2 8 backspace m + down 4 z");
    tap(&mut driver, 2, 0);
    driver.keys("1");
    assert_eq!(driver.pictured(), board("2 65536 0 / 0 0 4 / 16 0 0"));
    driver.send(Event::Paste("| 2 | |\n|---|---|\n| 4 | 8 |".into()));
    assert_eq!(driver.pictured(), board("2 0 / 4 8"));
}

#[test]
fn a_move_waits_for_its_tile_and_then_gets_the_next_hint() {
    let mut driver = following().after("left");
    assert_eq!((driver.board(), driver.play().moves), (board("4 0 0 / 8 0 0 / 0 0 0"), 0));
    assert_eq!(driver.play().hint, None);
    driver.keys("up right 4");
    assert_eq!(driver.board(), board("4 0 0 / 8 0 0 / 0 0 4"));
    assert!(driver.play().hint.is_some());
    driver.send(Event::Swipe(engine::Direction::Right));
    tap(&mut driver, 0, 2);
    tap(&mut driver, 1, 0);
    driver.press("2");
    assert_eq!((driver.board(), driver.play().moves), (board("0 0 4 / 2 0 8 / 0 0 4"), 2));
}

#[test]
fn a_tap_asks_which_tile_came_so_that_a_2_cannot_end_a_game_that_a_4_goes_on() {
    let mut driver = Driver::in_browser(Game::new(42));
    driver.send(Event::Paste("256 128 64 32 / 16 32 16 8 / 8 16 8 4 / 0 32 64 16".into()));
    driver.press("Follow");
    driver.keys("left");
    (0..2).for_each(|_| tap(&mut driver, 3, 3));
    assert_eq!(driver.banner(), Some("2 or 4?"));
    driver.press("4");
    assert_eq!((driver.banner(), driver.play().moves, driver.board().rows()[3][3]), (None, 1, 4));
}

#[test]
fn the_editor_loses_no_tile_to_another_size_and_asks_before_it_closes() {
    let mut driver = Driver::classic().after("b left 8");
    let whole = driver.pictured();
    driver.keys("z z z z z z z esc");
    assert_eq!(driver.title(), Some("Discard this board?"));
    driver.keys("enter");
    assert_eq!(driver.pictured(), whole);
    driver.press("Close");
    driver.press("Discard");
    assert_eq!(driver.view().depth, 0);
}

#[test]
fn a_wrong_slide_or_tile_is_taken_back() {
    let mut driver = following();
    let start = driver.board();
    for keys in ["left z", "left esc", "left 2 z"] {
        driver.keys(keys);
        assert!(driver.board() == start && !driver.has_quit(), "{keys}");
    }
}

#[test]
fn a_followed_game_comes_back_with_its_tiles_even_those_to_redo() {
    let mut driver = following().after("left 4 down 4");
    let end = driver.board();
    driver.keys("z p");
    assert!(driver.status().contains("cannot play this game"));
    let mut again = driver.another(None).after("y");
    assert_eq!(again.board(), end);
    again.keys("right");
    assert_eq!(again.play().moves, 2);
}
