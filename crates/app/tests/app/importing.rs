use app::protocol::{Event, ImportSource, Request};
use engine::Game;
use store::format;

use crate::driver::{Driver, after};

/// Two moves of 2048verse. The last digit but two is above ASCII.
const VERSE: &str = "4x4-1_00000g00iÿ0h";
const END: &str = "0 2 0 0 / 0 0 0 0 / 0 0 0 0 / 4 2 0 0";

fn drop_file(driver: &mut Driver, bytes: Vec<u8>) {
    driver.send(Event::Import(ImportSource::File { name: "game.vrs".into(), bytes }));
}

#[test]
fn a_game_is_stored_once_and_as_assisted_however_it_comes() {
    let mut driver = Driver::classic();
    driver.send(Event::Paste(VERSE.into()));
    assert_eq!(driver.status(), "It has been added to Earlier games, marked as assisted.");
    let utf_16 = format!("\u{feff}{VERSE}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let stored = format::encode_game(&driver.games()[0]);
    let replay = driver.games()[0].game.replay().to_string().into_bytes();
    for bytes in [VERSE.chars().map(|c| c as u8).collect(), VERSE.into(), utf_16, stored, replay] {
        drop_file(&mut driver, bytes);
        assert_eq!(driver.status(), "It was already in Earlier games.");
    }
    driver.keys("end");
    assert_eq!(driver.pictured(), END.parse().unwrap());
    assert!(matches!(&driver.games()[..], [only] if only.meta.assisted));
}

#[test]
fn what_cannot_be_read_says_why_and_stores_nothing() {
    for (text, cause) in [
        ("4x4-1_00000g00i00i", "move 2 is illegal"),
        ("REPLAY_v1RPL_B64_UlBMMQ==", "2048verse's text replays"),
        ("0x0000000000000321", "in two ways"),
        ("2 0 0\n0 0 4\n\n2 0 0\n0 0 4", "line 4 begins a second board"),
    ] {
        let mut driver = Driver::classic();
        driver.send(Event::Paste(text.into()));
        assert!(driver.dialog().error.unwrap().contains(cause), "{text}");
        drop_file(&mut driver, text.into());
        assert!(driver.dialog().paragraphs[0].contains(cause), "{text}");
        assert!(driver.games().is_empty(), "{text}");
    }
}

#[test]
fn a_game_that_cannot_be_stored_still_opens() {
    let mut driver = Driver::classic();
    driver.memory.set_full(true);
    driver.send(Event::Paste(VERSE.into()));
    assert!(driver.dialog().paragraphs[0].contains("no room"));
    assert!(driver.page().title == "Replay");
}

#[test]
fn a_game_that_comes_during_a_review_can_be_reviewed_itself_and_counts_for_accuracy() {
    let mut driver = crate::review::lost("3");
    driver.press("Review");
    let foreign = after(Game::new(7), &"LDRU".repeat(80));
    driver.send(Event::Import(ImportSource::Game(foreign.into())));
    driver.keys("r enter");
    assert_eq!((driver.page().title, driver.pictured().size().width()), ("Review", 4));
    let notes = driver.store().journal().0.notes;
    assert!(notes.len() == 2 && notes.iter().all(|note| note.accuracy.is_some()));
}

#[test]
fn a_window_offers_its_file_chooser() {
    let mut driver = Driver::in_browser(Game::new(42)).after("v");
    driver.press("Choose a file");
    assert_eq!(driver.requests, [Request::PickFile]);
}

#[test]
fn each_of_several_replays_is_stored_and_a_bad_line_is_named() {
    let [a, b, c] = [1, 2, 3].map(|seed| after(Game::new(seed), "LDRULDRU").replay().to_string());
    let json = |replay: &str| format!("{{\"max_tile\":8,\"replay\":\"{replay}\"}}\n");
    for (text, stored, said) in [
        (format!("{a}\n{b}\r\n\n{c}\n{a}"), 3, "Already here: 1."),
        (format!("My games\n1. {a}.\n\"{b}\", https://example.org/#{c}\nBye"), 3, "here: 0."),
        (format!("https://example.org/#{a}\nhttps://example.org/#{b}"), 2, "here: 0."),
        (format!("{}\n{}\n{b}", &a[..9], &a[9..]), 2, "here: 0."),
        (json(&a) + &json(&b), 2, "here: 0."),
        (format!("{a}\n{}\n{c}", &b[..b.len() - 2]), 2, "line 2: "),
        (format!("{a}\n{VERSE}\n{c}"), 2, "line 2: this is not a replay"),
    ] {
        let file = ImportSource::File { name: "all.txt".into(), bytes: text.clone().into() };
        for event in [Event::Import(file), Event::Paste(text.clone())] {
            let mut driver = Driver::classic();
            driver.send(event);
            // Only what was left out is worth a dialog.
            let is_whole = !said.starts_with("line");
            let report =
                if is_whole { driver.status() } else { driver.dialog().paragraphs.concat() };
            assert!(report.contains(said) && driver.games().len() == stored, "{text}: {report}");
            assert_eq!(report.contains("Not imported"), said.starts_with("line"), "{report}");
        }
    }
}

#[test]
fn a_replay_is_found_among_the_words_of_a_pasted_message() {
    let (mut driver, game) = (Driver::playing(Game::new(1)), after(Game::new(42), "LDR"));
    driver.send(Event::Paste(format!("Look:\n{}\n\nSent from my phone", game.replay())));
    driver.keys("end");
    assert_eq!(driver.pictured(), *game.board());
}
