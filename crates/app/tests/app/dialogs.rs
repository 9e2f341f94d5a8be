use app::Platform;
use app::event::{Event, Target};
use app::screens::PageContent;
use engine::{Game, Rules};

use crate::driver::{Driver, Memory, given, tiny};

fn winning() -> Driver {
    let mut driver = Driver::playing(given("1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"));
    driver.keys("left");
    driver
}

#[test]
fn the_welcome_shows_on_the_first_run_alone() {
    let memory = Memory::default();
    let words = Driver::start(&memory, Platform::Terminal, None).dialog().paragraphs.concat();
    assert!(words.contains("goes on past 2048") && words.contains("F1"), "{words}");
    assert_eq!(Driver::start(&memory, Platform::Terminal, None).title(), None);
}

#[test]
fn direction_keys_move_tiles_under_a_win_and_do_not_answer_it() {
    let mut driver = winning();
    let labels: Vec<_> = driver.dialog().buttons.iter().map(|button| button.label).collect();
    assert_eq!(labels, ["Keep going", "New game"]);
    driver.keys("right down");
    assert_eq!((driver.play().moves, driver.dialog().focused_button()), (3, Some(0)));
}

#[test]
fn a_win_shows_once() {
    let mut driver = winning();
    driver.keys("enter z left");
    assert_eq!(driver.title(), None);
}

#[test]
fn a_message_closes_with_enter_esc_or_a_click() {
    let closers: [fn(&mut Driver); 3] =
        [|it| it.keys("enter"), |it| it.keys("esc"), |it| it.send(Event::Click(Target::Inside))];
    for close in closers {
        let mut driver = winning();
        close(&mut driver);
        assert_eq!((driver.title(), driver.has_quit()), (None, false));
    }
}

#[test]
fn esc_quits_only_with_no_dialog_and_ctrl_c_always() {
    let mut driver = Driver::playing(Game::new(1));
    driver.keys("f1 esc n esc");
    assert!(!driver.has_quit());
    driver.keys("esc");
    assert!(driver.has_quit());

    let mut typing = Driver::playing(Game::new(1));
    typing.keys("ctrl+s q");
    assert!(!typing.has_quit());
    typing.keys("ctrl+c");
    assert!(typing.has_quit());
}

#[test]
fn game_over_shows_its_figures_and_a_record_takes_one_screenshot() {
    let mut driver = Driver::playing(tiny(3));
    driver.play_to_the_end();
    let dialog = driver.dialog();
    let labels: Vec<_> = dialog.facts.iter().map(|fact| fact.label).collect();
    assert_eq!(labels, ["Score", "Best", "Top tile", "Moves", "Time"]);
    assert_eq!(dialog.highlight, Some("A new record!"));
    driver.keys("left up z y");
    assert_eq!(driver.title().as_deref(), Some("Game over"));
    let downloads = driver.memory.downloads.borrow();
    assert!(downloads.len() == 1 && downloads[0].starts_with(b"\x89PNG"));
}

#[test]
fn equalling_the_record_is_no_record() {
    let mut first = Driver::playing(tiny(3));
    first.play_to_the_end();
    let mut second = Driver::start(&first.memory, Platform::Terminal, Some(tiny(3)));
    second.play_to_the_end();
    assert_eq!((second.dialog().highlight, second.memory.downloads.borrow().len()), (None, 1));
}

#[test]
fn a_new_game_asks_first_and_takes_rules_and_a_seed() {
    let mut driver = Driver::playing(Game::new(42));
    driver.keys("left f5");
    assert_eq!(driver.dialog().title, "Start a new game?");
    driver.keys("down right down left down right down right down down 7 enter");
    let rules = Rules::default().with_size("5x3".parse().unwrap()).with_chain(true);
    let expected = Game::with_rules(rules.with_four_percent(15).unwrap(), 7);
    assert_eq!(driver.board(), *expected.board());
    assert_eq!(driver.play().rules, "5x3, 15% fours, chain");
    assert_eq!(driver.memory.games()[0].game.seed(), 42);
}

#[test]
fn a_bad_seed_is_refused_in_its_dialog() {
    let mut driver = Driver::playing(Game::new(42));
    driver.keys("n up x enter");
    assert!(driver.dialog().error.unwrap().contains("\"x\""));
}

#[test]
fn the_help_lists_the_keys_in_force() {
    let memory = Memory::default();
    memory.values.borrow_mut().insert("settings.toml".into(), b"[keys]\nundo = 'u'".into());
    let mut driver = Driver::start(&memory, Platform::Terminal, None).welcomed();
    driver.keys("left z");
    assert_eq!(driver.play().moves, 1);
    driver.keys("u ?");
    assert_eq!(driver.play().moves, 0);
    let PageContent::Help(help) = driver.page() else { panic!() };
    assert_eq!(help.rows.iter().find(|row| row.label == "Undo").unwrap().keys, ["U"]);
    assert!(help.rows.iter().all(|row| row.label != "Always on top"));
}

#[test]
fn with_no_font_for_chinese_the_game_is_in_english_and_says_why() {
    let memory = Memory::default();
    memory.values.borrow_mut().insert("settings.toml".into(), b"language = 'zh'".into());
    let mut driver = Driver::start(&memory, Platform::Desktop, None);
    assert_eq!(driver.dialog().title, "欢迎来玩 2048");
    driver.send(Event::NoChineseFont);
    assert!(driver.dialog().paragraphs[0].starts_with("No font"));
}
