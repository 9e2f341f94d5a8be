use app::protocol::{Brought, Event, Platform, Request};
use app::storage::backend::Memory;
use app::storage::format;
use engine::Game;

use crate::driver::Driver;

/// Two moves of 2048verse. The last digit but two is above ASCII.
const VERSE: &str = "4x4-1_00000g00iÿ0h";
const END: &str = "0 2 0 0 / 0 0 0 0 / 0 0 0 0 / 4 2 0 0";

fn drop_file(driver: &mut Driver, bytes: Vec<u8>) {
    driver.send(Event::Bring(Brought::File { name: "game.vrs".into(), bytes }));
}

#[test]
fn a_game_is_stored_once_and_as_assisted_however_it_comes() {
    let mut driver = Driver::playing(Game::new(42));
    driver.send(Event::Paste(VERSE.into()));
    assert_eq!(driver.status(), "It is kept in Earlier games, as assisted.");
    let utf_16 = format!("\u{feff}{VERSE}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let stored = format::encode_game(&driver.games()[0]);
    let replay = driver.games()[0].game.replay().to_string().into_bytes();
    for bytes in [VERSE.chars().map(|c| c as u8).collect(), VERSE.into(), utf_16, stored, replay] {
        drop_file(&mut driver, bytes);
        assert_eq!(driver.status(), "It was in Earlier games already.");
    }
    driver.keys("end");
    assert_eq!(driver.pictured(), END.parse().unwrap());
    assert!(matches!(&driver.games()[..], [only] if only.meta.assisted));
}

#[test]
fn one_that_was_played_on_is_still_there_and_one_that_was_changed_is_kept_beside_it() {
    let mut driver = Driver::playing(Game::new(42));
    driver.send(Event::Paste(VERSE.into()));
    for (keys, count) in [("esc g enter right", 1), ("esc z z right", 2), ("esc", 2)] {
        driver.keys(keys);
        driver.send(Event::Paste(VERSE.into()));
        assert_eq!(driver.games().len(), count, "{keys}");
    }
}

#[test]
fn what_cannot_be_read_says_why_and_stores_nothing() {
    for (text, cause) in [
        ("4x4-1_00000g00i00i", "move 2 is illegal"),
        ("REPLAY_v1RPL_B64_UlBMMQ==", "2048verse's text replays"),
        ("0x0000000000000321", "two readings"),
        ("2 0 0\n0 0 4\n\n2 0 0\n0 0 4", "line 4 begins a second board"),
    ] {
        let mut driver = Driver::playing(Game::new(42));
        driver.send(Event::Paste(text.into()));
        assert!(driver.dialog().error.unwrap().contains(cause), "{text}");
        drop_file(&mut driver, text.into());
        assert!(
            driver.dialog().paragraphs[0].contains(cause) && driver.games().is_empty(),
            "{text}"
        );
    }
}

#[test]
fn a_game_that_cannot_be_stored_still_opens() {
    let mut driver = Driver::playing(Game::new(42));
    driver.memory.set_full(true);
    driver.send(Event::Paste(VERSE.into()));
    assert!(driver.dialog().paragraphs[0].contains("no room"));
    assert!(driver.page().title == "Replay");
}

#[test]
fn a_game_that_comes_during_a_review_can_be_reviewed_itself_and_counts_for_accuracy() {
    let mut driver = crate::review::lost("3");
    driver.press("Review");
    driver.send(Event::Paste(VERSE.into()));
    driver.keys("r");
    assert_eq!((driver.page().title, driver.pictured().size().width()), ("Review", 4));
    let notes = app::storage::Store::new(driver.memory.clone()).journal(None).0.notes;
    assert!(notes.len() == 2 && notes.iter().all(|note| note.accuracy.is_some()));
}

#[test]
fn a_window_offers_its_file_chooser() {
    let mut driver = Driver::start(&Memory::default(), Platform::Web, None).welcomed();
    driver.keys("v");
    driver.press("Choose a file");
    assert_eq!(driver.requests, [Request::PickFile]);
}
