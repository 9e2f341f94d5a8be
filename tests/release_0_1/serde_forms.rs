//! What each type is written as, in JSON and in bincode 2's standard configuration.

use std::fmt::Debug;

use bincode::config::standard;
use bincode::serde::{decode_from_slice, encode_to_vec};
use engine::Direction::{Down, Left, Right, Up};
use engine::{Board4, Cell, Game, Rules, Size, Status, Tile};
use serde::Serialize;
use serde::de::DeserializeOwned;
use solver::Grade;

use crate::board;

#[track_caller]
fn assert_forms<T>(value: T, json: &str, bytes: &[u8])
where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(encode_to_vec(&value, standard()).unwrap(), bytes);
    assert_eq!(decode_from_slice(bytes, standard()).unwrap(), (value, bytes.len()));
}

fn custom_rules() -> Rules {
    let rules = Rules::default().with_size(Size::new(3, 2).unwrap()).with_chain(true);
    rules.with_four_percent(25).unwrap().with_target(512).unwrap()
}

fn six_moves() -> Game {
    let mut game = Game::new(42);
    for direction in [Left, Down, Right, Up, Left, Down] {
        game.apply(direction);
    }
    game
}

#[test]
fn enums_are_their_names_or_their_places() {
    assert_forms([Up, Down, Left, Right], r#"["U","D","L","R"]"#, &[0, 1, 2, 3]);
    assert_forms(Status::ALL, r#"["playing","won","lost"]"#, &[0, 1, 2]);
    let grades = r#"["best","good","inaccuracy","mistake","blunder"]"#;
    assert_forms(Grade::ALL, grades, &[0, 1, 2, 3, 4]);
}

#[test]
fn cell_is_its_row_and_column() {
    assert_forms(Cell { row: 1, col: 300 }, r#"{"row":1,"col":300}"#, &[1, 251, 44, 1]);
}

#[test]
fn size_is_its_text() {
    assert_forms(Size::new(5, 3).unwrap(), r#""5x3""#, b"\x035x3");
}

#[test]
fn tile_is_its_value() {
    assert_forms(Tile::FOUR, "4", &[4]);
    assert_forms(Tile::MAX, "281474976710656", &[253, 0, 0, 0, 0, 0, 0, 1, 0]);
}

#[test]
fn boards_are_rows_of_values() {
    let bytes = [2, 3, 2, 0, 4, 3, 0, 251, 0, 8, 8];
    assert_forms(board("2 0 4 / 0 2048 8"), "[[2,0,4],[0,2048,8]]", &bytes);
    assert_forms(
        Board4::try_from(board("0 2 0 0 / 0 0 0 0 / 4 0 0 0 / 0 0 0 8")).unwrap(),
        "[[0,2,0,0],[0,0,0,0],[4,0,0,0],[0,0,0,8]]",
        &[4, 4, 0, 2, 0, 0, 4, 0, 0, 0, 0, 4, 4, 0, 0, 0, 4, 0, 0, 0, 8],
    );
}

#[test]
fn rules_are_their_four_options() {
    let classic = r#"{"size":"4x4","four_percent":10,"chain":false,"target":null}"#;
    assert_forms(Rules::default(), classic, b"\x034x4\x0a\x00\x00");
    let custom = r#"{"size":"3x2","four_percent":25,"chain":true,"target":512}"#;
    assert_forms(custom_rules(), custom, b"\x033x2\x19\x01\x01\xfb\x00\x02");
}

#[test]
fn target_may_be_left_out_of_json() {
    let json = r#"{"size":"4x4","four_percent":10,"chain":false}"#;
    assert_eq!(serde_json::from_str::<Rules>(json).unwrap(), Rules::default());
}

#[test]
fn replay_is_its_text() {
    assert_forms(six_moves().replay(), r#""r1.GwoAKgY2BoQzU_I""#, b"\x12r1.GwoAKgY2BoQzU_I");

    let mut game = Game::from_board(board("2 2 4 / 0 0 0"), custom_rules(), u64::MAX).unwrap();
    game.apply(Left);
    assert_forms(
        game.replay(),
        r#""r1.yhkJ____________AQEBAgAAAAECT0nFEA""#,
        b"\x25r1.yhkJ____________AQEBAgAAAAECT0nFEA",
    );
}

#[test]
fn game_is_its_replay_its_redos_and_its_undos() {
    let mut game = six_moves();
    assert!(game.undo() && game.undo());
    assert_forms(
        game,
        r#"{"replay":"r1.GwoAKgQ28dhvDA","redo":["L","D"],"undos_left":4}"#,
        b"\x11r1.GwoAKgQ28dhvDA\x02\x02\x01\x04",
    );
}
