use app::protocol::{Capabilities, Entry, Event, Screen, Target};
use app::text::Language;
use engine::{Game, Rules};

use crate::driver::{Driver, enabled, given, screenshots, tiny};

fn winning() -> Driver {
    Driver::playing(given("1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0")).after("left")
}

#[test]
fn direction_keys_move_tiles_beside_a_win_and_do_not_answer_it() {
    let mut driver = winning();
    assert_eq!(enabled(&driver.play().banner.unwrap().buttons), ["Keep going", "New game"]);
    driver.keys("right down");
    assert_eq!(driver.play().moves, 3);
    assert_eq!(driver.play().banner.unwrap().focus, 0);
    assert_eq!(driver.title(), None);
}

#[test]
fn a_win_and_the_end_close_by_a_key_or_a_button() {
    let ended = || Driver::playing(tiny(3)).played_out();
    type Closer = fn(&mut Driver);
    let closers: [(Driver, Closer); 5] = [
        (winning(), |it| it.keys("enter")),
        (winning(), |it| it.keys("esc")),
        (winning(), |it| it.press("Keep going")),
        (ended(), |it| it.keys("esc")),
        (ended(), |it| it.press("Close")),
    ];
    for (mut driver, close) in closers {
        let board = driver.board();
        close(&mut driver);
        assert_eq!((driver.banner(), driver.has_quit(), driver.board()), (None, false, board));
    }
}

#[test]
fn no_move_is_made_under_a_notice_which_closes_with_enter_esc_or_a_click() {
    let closers: [fn(&mut Driver); 3] =
        [|it| it.keys("enter"), |it| it.keys("esc"), |it| it.send(Event::Click(Target::Inside))];
    for close in closers {
        let mut driver = Driver::classic();
        driver.send(Event::Notice("a word".into()));
        driver.keys("left down");
        driver.send(Event::Swipe(engine::Direction::Right));
        close(&mut driver);
        assert_eq!((driver.title(), driver.has_quit(), driver.play().moves), (None, false, 0));
    }
}

#[test]
fn no_move_is_made_while_the_screen_is_too_small_to_show_it() {
    let mut driver = Driver::classic().after("t");
    driver.send(Event::TooSmall(true));
    driver.keys("esc");
    assert_eq!((driver.view().depth, driver.has_quit()), (0, false));
    driver.keys("left down q");
    assert_eq!((driver.play().moves, driver.has_quit()), (0, true));
}

#[test]
fn a_screenshot_and_a_copy_get_a_line_of_status_on_any_screen() {
    for keys in ["left", "left r", "left g tab enter"] {
        let mut driver = Driver::classic().after(keys);
        for (key, text) in [("f6", "The screenshot is in screenshots/"), ("c", "on the clipboard")]
        {
            driver.keys(key);
            assert!(driver.title().is_none() && driver.status().contains(text), "{keys} {key}");
        }
    }
}

#[test]
fn esc_quits_only_with_no_dialog_and_ctrl_c_always() {
    let mut driver = Driver::playing(Game::new(1)).after("f1 esc n esc");
    assert!(!driver.has_quit());
    driver.keys("esc");
    assert!(driver.has_quit());

    let mut typing = Driver::playing(Game::new(1)).after("ctrl+s q");
    assert!(!typing.has_quit());
    typing.keys("ctrl+c");
    assert!(typing.has_quit());
}

#[test]
fn game_over_shows_its_figures_and_a_record_takes_one_screenshot() {
    let mut driver = Driver::playing(tiny(3)).played_out();
    let Screen::Play(view) = driver.view().screen else { panic!() };
    let labels: Vec<_> =
        [&view.score, &view.best].into_iter().chain(&view.facts).map(|it| it.label).collect();
    assert_eq!(labels, ["Score", "Best", "Moves", "Time", "Top tile", "Without undo"]);
    assert_eq!(view.banner.unwrap().note.as_deref(), Some("A new record!"));
    assert!(driver.status().starts_with("The screenshot"));
    driver.keys("left up z y");
    assert_eq!((driver.banner(), driver.title()), (Some("Game over"), None));
    let pictures = screenshots(&driver.memory);
    assert!(pictures.len() == 1 && pictures[0].starts_with(b"\x89PNG"));
}

#[test]
fn a_new_game_asks_first_and_takes_rules_and_a_seed() {
    let mut driver = Driver::classic().after("left f5");
    assert_eq!(driver.dialog().title, "Start a new game?");
    driver.keys("tab tab enter right down left down right down right");
    driver.keys("down down down down down 7 enter");
    let rules = Rules::default().with_size("5x3".parse().unwrap()).with_chain(true);
    let expected = Game::with_rules(rules.with_four_percent(15).unwrap(), 7);
    assert_eq!(driver.board(), *expected.board());
    assert_eq!(driver.play().rules, "5x3, 15% fours, chain");
    assert_eq!(driver.games()[0].game.seed(), 42);
}

#[test]
fn a_cyrillic_letter_is_the_key_in_its_place_except_in_a_text_field() {
    let driver = Driver::classic().after("ф ы ctrl+ы ф enter й");
    assert_eq!((driver.play().moves, &*driver.status()), (2, "Saved as \"ф\"."));
    assert!(driver.has_quit());
}

#[test]
fn a_bad_seed_is_refused_in_its_dialog() {
    let driver = Driver::classic().after("n tab tab enter up up x enter");
    assert!(driver.dialog().error.unwrap().contains("\"x\""));
}

#[test]
fn the_help_lists_the_keys_in_force() {
    let mut driver = Driver::with_settings("[keys]\nundo = 'u'", Game::new(42)).after("left z");
    assert_eq!(driver.play().moves, 1);
    driver.keys("u");
    assert_eq!(driver.play().moves, 0);
    driver.keys("?");
    let rows = driver.table(None).rows;
    assert!(rows.contains(&vec![Entry::Text("Undo".into()), Entry::Keys(vec!["U".into()])]));
    assert!(rows.iter().all(|row| row[0] != Entry::Text("Always on top".into())));
}

#[test]
fn settings_lists_each_language_in_its_own_name_and_keeps_the_choice() {
    let mut driver = Driver::on(Capabilities::DESKTOP, Game::new(42)).after(", down enter");
    let names = driver.labels();
    assert_eq!(names[..3], ["Automatic", "English", "Deutsch"]);
    assert!(["日本語", "Русский", "繁體中文"].into_iter().all(|name| names.contains(&name.into())));
    driver.keys("down down enter");
    assert_eq!(driver.title(), Some("Einstellungen"));
    driver.keys("right");
    assert_eq!(driver.view().dialog.unwrap().focused_button(), Some(2));
    assert_eq!(driver.another(None).view().language, Language::from_tag("de").unwrap());
}
