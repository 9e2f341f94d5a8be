use engine::{Board, Game, Key, ParseReplayError, Replay, Rules, Size, parse_moves};
use proptest::prelude::*;
use serde_json::json;

use crate::strategies::{boards, config, keys, played_games, press, rules};

fn parse_as_everything(text: &str) {
    // Whatever is accepted must print as something that means the same.
    if let Ok(board) = text.parse::<Board>() {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
    if let Ok(replay) = text.parse::<Replay>() {
        assert_eq!(replay.to_string().parse(), Ok(replay));
    }
    if let Ok(size) = text.parse::<Size>() {
        assert_eq!(size.to_string().parse(), Ok(size));
    }
    if let Ok(keys) = parse_moves(text) {
        assert_eq!(parse_moves(&words(&keys)), Ok(keys));
    }
}

fn words(keys: &[Key]) -> String {
    keys.iter().map(|key| format!("{key} ")).collect()
}

/// `r1.` with any bytes and a valid checksum, to reach the code behind the check.
fn forge(body: &[u8]) -> String {
    let step = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
    let crc = !body.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step));
    let bits: String =
        body.iter().chain(&crc.to_le_bytes()).map(|byte| format!("{byte:08b}")).collect();
    let alphabet: Vec<char> =
        ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['-', '_']).collect();
    let digit =
        |six: &[u8]| usize::from_str_radix(&format!("{:0<6}", str::from_utf8(six).unwrap()), 2);
    let digits = bits.as_bytes().chunks(6).map(|six| alphabet[digit(six).unwrap()]);
    "r1.".chars().chain(digits).collect()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn board_round_trips_from_text_and_json(board in boards()) {
        let json = serde_json::to_string_pretty(&board).unwrap();
        prop_assert_eq!(serde_json::from_str::<Board>(&json).unwrap(), board);
        for text in [format!("{board}"), format!("{board:#}"), json] {
            prop_assert_eq!(text.parse(), Ok(board));
        }
        prop_assert_eq!(Board::from_exponents(board.size(), &board.exponents()), Ok(board));
    }

    #[test]
    fn keys_round_trip(keys in keys()) {
        prop_assert_eq!(parse_moves(&words(&keys)), Ok(keys));
    }

    #[test]
    fn rules_round_trip(rules in rules()) {
        prop_assert_eq!(serde_json::from_value::<Rules>(json!(rules)).unwrap(), rules);
    }

    #[test]
    fn replay_round_trips_and_gives_the_same_game(game in played_games()) {
        let text = game.replay().to_string();
        prop_assert!(text.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c)));
        let wrapped: String = text.chars().flat_map(|c| [c, '\r', '\n']).collect();
        let again = Game::from_replay(&wrapped.parse().unwrap()).unwrap();
        prop_assert_eq!((again.board(), again.score(), again.replay()), (game.board(), game.score(), game.replay()));
    }

    #[test]
    fn cut_off_or_altered_replay_is_refused(game in played_games()) {
        let text = game.replay().to_string();
        for at in 3..text.len() {
            prop_assert_eq!(text[..at].parse::<Replay>(), Err(ParseReplayError::Damaged));
            let other = if &text[at..=at] == "A" { "B" } else { "A" };
            let altered = format!("{}{other}{}", &text[..at], &text[at + 1..]);
            prop_assert_eq!(altered.parse::<Replay>(), Err(ParseReplayError::Damaged));
        }
    }

    #[test]
    fn game_round_trips_with_undo_and_redo(mut game in played_games(), keys in keys()) {
        let mut again: Game = serde_json::from_value(json!(game)).unwrap();
        prop_assert_eq!(&again, &game);
        for key in keys {
            prop_assert_eq!(press(&mut again, key), press(&mut game, key));
            prop_assert_eq!((again.board(), again.score()), (game.board(), game.score()));
        }
    }

    #[test]
    fn parsers_do_not_panic_on_arbitrary_bytes(bytes: Vec<u8>) {
        parse_as_everything(&String::from_utf8_lossy(&bytes));
        parse_as_everything(&forge(&bytes));
    }

    #[test]
    fn parsers_do_not_panic_on_nearly_valid_text(text in r#"(r1\.|\[\[?)?([024x._\-/,;\t\r\n \[\]"２，题ULé]|16|undo){0,40}"#) {
        parse_as_everything(&text);
    }

    #[test]
    fn forged_replays_play_or_are_refused(first: u8, fours in 0..110u8, target in 0..50u8, rest in prop::collection::vec(0..9u8, 0..12)) {
        match forge(&[&[first, fours, target], &rest[..]].concat()).parse::<Replay>() {
            Ok(replay) => prop_assert!(Game::from_replay(&replay).ok().is_none_or(|game| game.replay() == replay)),
            Err(error) => prop_assert_eq!(error, ParseReplayError::Invalid),
        }
    }
}

#[test]
fn replay_is_laid_out_as_documented() {
    let mut game = Game::new(42);
    for key in parse_moves("LURDL").unwrap() {
        assert!(press(&mut game, key));
    }
    let bytes = [0b00_011_011, 10, 0, 42, 5, 0b01_11_00_10, 0b10];
    assert_eq!(game.replay().to_string(), forge(&bytes));
}

#[test]
fn replay_that_claims_more_moves_than_it_has_is_refused() {
    let body = [&[0b00_011_011, 10, 0, 42], &[0xff; 9][..], &[1]].concat();
    assert_eq!(forge(&body).parse::<Replay>(), Err(ParseReplayError::Invalid));
}

#[test]
fn replay_with_a_blocked_move_is_refused() {
    // One tile in the top left corner of 2x2, and the move Up.
    let replay = forge(&[0b10_001_001, 10, 0, 0, 1, 0, 0, 0, 1, 0]).parse().unwrap();
    assert!(Game::from_replay(&replay).unwrap_err().to_string().starts_with("move 1 (U)"));
}

#[test]
fn other_text_is_not_a_replay() {
    assert_eq!("hello.txt".parse::<Replay>(), Err(ParseReplayError::NotAReplay));
    assert_eq!("r4.AAAA".parse::<Replay>(), Err(ParseReplayError::NewerFormat(4)));
    assert_eq!("r1.AA+A".parse::<Replay>(), Err(ParseReplayError::Character('+')));
}

#[test]
fn first_stray_character_of_a_replay_is_named() {
    let endings =
        [("=", '='), ("==", '='), ("é", 'é'), ("/AA+A!", '/'), ("=AA+", '='), ("＋", '+')];
    for (ending, stray) in endings {
        let error = format!("r1.GwoAKgY2BoQzU_I{ending}").parse::<Replay>();
        assert_eq!(error, Err(ParseReplayError::Character(stray)), "{ending}");
    }
}

#[test]
fn replay_with_spare_bits_set_is_damaged() {
    // The last digit has two bits that belong to no byte, so all four stand for the same bytes.
    let errors =
        ['I', 'J', 'K', 'L'].map(|last| format!("r1.GwoAKgY2BoQzU_{last}").parse::<Replay>().err());
    let damaged = Some(ParseReplayError::Damaged);
    assert_eq!(errors, [None, damaged, damaged, damaged]);
}

#[test]
fn impossible_serde_forms_are_refused() {
    let replay = crate::game_from("2 0 / 0 0").replay();
    for (redo, undos, cause) in
        [(vec![], 1, "1 undo "), (vec!["L"], 0, "blocked"), (vec!["R"; 11], 0, "11 redos")]
    {
        let form = json!({"replay": replay, "redo": redo, "undos_left": undos});
        assert!(serde_json::from_value::<Game>(form).unwrap_err().to_string().contains(cause));
    }
    assert!(serde_json::from_value::<Board>(json!([[2, 3], [0, 0]])).is_err());
    let rules = json!({"size": "4x4", "four_percent": 101, "chain": false});
    assert!(serde_json::from_value::<Rules>(rules).is_err());
}

#[test]
fn moves_are_read_in_every_spelling() {
    let keys = parse_moves("\u{feff}uD L,r\r\nLeft；UNDO \"redo\" ｕ").unwrap();
    assert_eq!(words(&keys), "U D L R L undo redo U ");
}

#[test]
fn wrong_move_is_reported_with_its_position() {
    let message = |text: &str| parse_moves(text).unwrap_err().to_string();
    assert!(message("L\nup lefft").starts_with("line 2, column 4: \"lefft\""));
    assert!(message(&format!("{}X", "L".repeat(99))).starts_with("line 1, column 100: \"X\""));
}
