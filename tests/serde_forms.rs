//! What each type is written as, in JSON and in bincode 2's standard configuration. Programs store
//! these forms, so they never change.

use std::fmt::Debug;

use bincode::config::standard;
use bincode::serde::{decode_from_slice, encode_to_vec};
use engine::Direction::{Down, Left, Right, Up};
use engine::{Board, Board4, Cell, Game, Key, Rules, Size, Spawn, Status, Symmetry, Tile};
use serde::Serialize;
use serde::de::DeserializeOwned;
use solver::{Depth, Grade, Hint, Reason, ReviewedMove};

/// The value that both forms stand for.
#[track_caller]
fn read<T: Serialize + DeserializeOwned + PartialEq + Debug>(json: &str, bytes: &[u8]) -> T {
    let value: T = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(encode_to_vec(&value, standard()).unwrap(), bytes);
    let (decoded, length) = decode_from_slice::<T, _>(bytes, standard()).unwrap();
    assert_eq!((&decoded, length), (&value, bytes.len()));
    value
}

#[test]
fn enums_are_their_names_or_their_indices() {
    assert_eq!([Up, Down, Left, Right], read::<[_; 4]>(r#"["U","D","L","R"]"#, &[0, 1, 2, 3]));
    let statuses = read::<[_; 3]>(r#"["playing","won","lost"]"#, &[0, 1, 2]);
    assert_eq!([Status::Playing, Status::Won, Status::Lost], statuses);
    let grades = r#"["best","good","inaccuracy","mistake","blunder"]"#;
    assert_eq!(Grade::ALL, read::<[_; 5]>(grades, &[0, 1, 2, 3, 4]));
    let symmetries = concat!(
        r#"["identity","mirror-left-right","mirror-top-bottom","rotate-half","transpose","#,
        r#""rotate-right","rotate-left","anti-transpose"]"#
    );
    assert_eq!(Symmetry::ALL, read::<[_; 8]>(symmetries, &[0, 1, 2, 3, 4, 5, 6, 7]));
    let reasons = "spawn-can-end-game leaves-corner walls-in-tile - misses-merge leaves-less-room \
                   misses-corner - leaves-row-loose - breaks-chain misses-pair";
    assert!(Reason::ALL.iter().all(|reason| reasons.split(' ').any(|it| it == reason.to_string())));
    for (index, name) in (0..).zip(reasons.split(' ')).filter(|&(_, name)| name != "-") {
        assert_eq!(read::<Reason>(&format!("\"{name}\""), &[index]).to_string(), name);
    }
}

#[test]
fn small_values_are_their_numbers_or_their_text() {
    assert_eq!(Cell { row: 1, col: 300 }, read(r#"{"row":1,"col":300}"#, &[1, 251, 44, 1]));
    assert_eq!(Size::new(5, 3), Ok(read(r#""5x3""#, b"\x035x3")));
    assert_eq!(Tile::MAX, read("281474976710656", &[253, 0, 0, 0, 0, 0, 0, 1, 0]));
    assert_eq!([Key::Move(Left), Key::Undo], read::<[_; 2]>(r#"["L","undo"]"#, b"\x01L\x04undo"));
    assert_eq!(Depth::MAX, read("12", &[12]));
}

#[test]
fn boards_are_rows_of_values() {
    let board: Board = read("[[2,0,4],[0,2048,8]]", &[2, 3, 2, 0, 4, 3, 0, 251, 0, 8, 8]);
    assert_eq!(board.rows(), [[2, 0, 4], [0, 2048, 8]]);
    let bytes = [4, 4, 0, 2, 0, 0, 4, 0, 0, 0, 0, 4, 4, 0, 0, 0, 4, 0, 0, 0, 8];
    let fast: Board4 = read("[[0,2,0,0],[0,0,0,0],[4,0,0,0],[0,0,0,8]]", &bytes);
    assert_eq!(fast.to_packed(), Some(0x3000_0002_0000_0010));
}

#[test]
fn rules_are_their_four_options_and_the_target_may_be_left_out() {
    let classic = r#"{"size":"4x4","four_percent":10,"chain":false,"target":null}"#;
    assert_eq!(Rules::default(), read(classic, b"\x034x4\x0a\x00\x00"));
    let short = classic.replace(r#","target":null"#, "");
    assert_eq!(Rules::default(), serde_json::from_str(&short).unwrap());

    let custom = r#"{"size":"3x2","four_percent":25,"chain":true,"target":512}"#;
    let rules = read(custom, b"\x033x2\x19\x01\x01\xfb\x00\x02");
    let mut game = Game::from_board("2 2 4 / 0 0 0".parse().unwrap(), rules, u64::MAX).unwrap();
    game.apply(Left);
    let text = "r1.yhkJ____________AQEBAgAAAAECT0nFEA";
    assert_eq!(game.replay(), read(&format!("\"{text}\""), format!("\x25{text}").as_bytes()));
}

#[test]
fn modes_add_to_the_rules_and_the_board() {
    let json = concat!(
        r#"{"size":"4x4","four_percent":10,"chain":false,"target":null,"#,
        r#""walls":2,"evil":true,"time_limit":60}"#
    );
    let rules: Rules = read(json, b"\x1e4x4&walls=2&evil&time-limit=60\x0a\x00\x00");
    assert_eq!((rules.walls(), rules.evil(), rules.time_limit()), (2, true, Some(60)));
    let bytes = [&[2, 2, 2, 253][..], &[255; 8], &[2, 0, 4]].concat();
    assert_eq!("2 # / 0 4".parse(), Ok(read::<Board>(r##"[[2,"#"],[0,4]]"##, &bytes)));
}

#[test]
fn an_outcome_is_all_that_a_client_needs_to_show_a_move() {
    let mut game = Game::from_board("2 2 / 0 0".parse().unwrap(), Rules::default(), 1).unwrap();
    let outcome = game.apply_with(Left, Spawn::new(Cell { row: 1, col: 1 }, Tile::TWO)).unwrap();
    let json = concat!(
        r#"{"direction":"L","moved":true,"score_delta":4,"won":false,"#,
        r#""slides":[{"from":{"row":0,"col":1},"to":{"row":0,"col":0},"tile":2}],"#,
        r#""merges":[{"at":{"row":0,"col":0},"tile":4}],"#,
        r#""spawned":{"at":{"row":1,"col":1},"tile":2}}"#
    );
    assert_eq!(serde_json::to_string(&outcome).unwrap(), json);
}

#[test]
fn game_is_its_replay_its_redos_and_its_undos() {
    let mut game = Game::new(42);
    game.apply(Left);
    game.apply_with(Down, Spawn::new(Cell { row: 0, col: 3 }, Tile::FOUR)).unwrap();
    game.apply(Right);
    assert_eq!(game.replay(), read(r#""r2.GwoAKgM2AIOpfhAt""#, b"\x13r2.GwoAKgM2AIOpfhAt"));
    assert_eq!(format!("{:#}", game.board()), ". . . 4 / 2 . . . / . . . . / . . 4 2");

    assert!(game.undo() && game.undo());
    let json = concat!(
        r#"{"replay":"r1.GwoAKgECAdisUA","#,
        r#""redo":[{"given":["D",{"row":0,"col":3},4]},"R"],"undos_left":1}"#
    );
    assert_eq!(game, read(json, b"\x11r1.GwoAKgECAdisUA\x02\x04\x01\x00\x03\x04\x03\x01"));
}

#[test]
fn hint_and_reviewed_move_are_their_fields() {
    let json =
        r#"{"best":"D","values":{"D":0.5},"depth":1,"goal":null,"chances":null,"scale":0.5}"#;
    let hint: Hint = read(json, b"\x01\x01\x01\x01\0\0\0\x3f\x01\0\0\0\0\0\x3f");
    assert_eq!((hint.value(Down), hint.goal(), hint.chance(Down)), (Some(0.5), None, None));

    let json = concat!(
        r#"{"number":7,"board":[[2,0],[0,0]],"played":"R","best":"D","loss":0.5,"#,
        r#""grade":"blunder","outlook":0.5,"hint":{"best":"D","values":{"D":0.5,"R":0.25},"#,
        r#""depth":3,"goal":32,"chances":{"D":0.75,"R":0.5},"scale":0.125},"reason":null,"#,
        r#""spawn":{"at":{"row":0,"col":1},"tile":4}}"#
    );
    let hint = b"\x01\x01\x02\x01\0\0\0\x3f\x03\0\0\x80\x3e\x03\x01\x20\
        \x01\x02\x01\0\0\x40\x3f\x03\0\0\0\x3f\0\0\0\x3e";
    let half = 0.5_f64.to_le_bytes();
    let bytes = [&[7, 2, 2, 2, 0, 2, 0, 0, 3, 1][..], &half, &[4], &half, hint, &[0, 0, 1, 4]];
    let it: ReviewedMove = read(json, &bytes.concat());
    assert_eq!((it.number, it.grade, it.hint.chance(Down)), (7, Grade::Blunder, Some(0.75)));
}
