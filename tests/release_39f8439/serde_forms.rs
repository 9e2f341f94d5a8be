//! What each type is written as, in JSON and in bincode 2's standard configuration.

use std::fmt::Debug;

use bincode::config::standard;
use bincode::serde::{decode_from_slice, encode_to_vec};
use engine::Direction::{Down, Left, Right};
use engine::{Key, Symmetry};
use serde::Serialize;
use serde::de::DeserializeOwned;
use solver::{Depth, Grade, Hint, Reason, ReviewedMove};

use crate::games::three_moves;
use crate::{board, spawn};

/// The value that both forms stand for.
#[track_caller]
fn read<T>(json: &str, bytes: &[u8]) -> T
where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    let value: T = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(encode_to_vec(&value, standard()).unwrap(), bytes);
    let (decoded, length) = decode_from_slice::<T, _>(bytes, standard()).unwrap();
    assert_eq!((&decoded, length), (&value, bytes.len()));
    value
}

const SPAWN: (&str, &[u8]) = (r#"{"at":{"row":0,"col":1},"tile":4}"#, &[0, 1, 4]);
const HINT: (&str, &[u8]) = (
    concat!(
        r#"{"best":"D","values":{"D":0.5,"R":0.25},"depth":3,"goal":32,"#,
        r#""chances":{"D":0.75,"R":0.5},"scale":0.125}"#
    ),
    b"\x01\x01\x02\x01\0\0\0\x3f\x03\0\0\x80\x3e\x03\x01\x20\
      \x01\x02\x01\0\0\x40\x3f\x03\0\0\0\x3f\0\0\0\x3e",
);

#[test]
fn enums_are_their_names_or_their_places() {
    let symmetries = concat!(
        r#"["identity","mirror-left-right","mirror-top-bottom","rotate-half","transpose","#,
        r#""rotate-right","rotate-left","anti-transpose"]"#
    );
    assert_eq!(Symmetry::ALL, read::<[_; 8]>(symmetries, &[0, 1, 2, 3, 4, 5, 6, 7]));
    for (place, (reason, name)) in (0..).zip([
        (Reason::SpawnCanEndGame, "spawn-can-end-game"),
        (Reason::LeavesCorner, "leaves-corner"),
        (Reason::WallsInTile, "walls-in-tile"),
        (Reason::NextMoveForced, "next-move-forced"),
        (Reason::MissesMerge, "misses-merge"),
        (Reason::LeavesLessRoom, "leaves-less-room"),
    ]) {
        assert_eq!(reason, read(&format!("\"{name}\""), &[place]));
        assert!(reason.to_string() == name && Reason::ALL.contains(&reason));
    }
}

#[test]
fn small_values_have_these_forms() {
    let keys = read::<[Key; 2]>(r#"["L","undo"]"#, b"\x01L\x04undo");
    assert_eq!(keys, [Key::Move(Left), Key::Undo]);
    assert_eq!(spawn(0, 1, 4), read(SPAWN.0, SPAWN.1));
    assert_eq!(Depth::MAX, read("12", &[12]));
}

#[test]
fn game_lists_a_given_spawn_with_its_redo() {
    let mut game = three_moves();
    assert!(game.undo() && game.undo());
    let json = concat!(
        r#"{"replay":"r1.GwoAKgECAdisUA","#,
        r#""redo":[{"given":["D",{"row":0,"col":3},4]},"R"],"undos_left":1}"#
    );
    assert_eq!(game, read(json, b"\x11r1.GwoAKgECAdisUA\x02\x04\x01\x00\x03\x04\x03\x01"));
}

#[test]
fn hint_is_its_numbers_for_each_legal_move() {
    let hint: Hint = read(HINT.0, HINT.1);
    assert_eq!((hint.best(), hint.value(Right), hint.depth().get()), (Some(Down), Some(0.25), 3));
    assert_eq!((hint.goal().map(u64::from), hint.chance(Down)), (Some(32), Some(0.75)));

    let json =
        r#"{"best":"D","values":{"D":0.5},"depth":1,"goal":null,"chances":null,"scale":0.5}"#;
    let hint: Hint = read(json, b"\x01\x01\x01\x01\0\0\0\x3f\x01\0\0\0\0\0\x3f");
    assert_eq!((hint.value(Down), hint.goal(), hint.chance(Down)), (Some(0.5), None, None));
}

#[test]
fn reviewed_move_is_its_fields() {
    let start = r#""number":7,"board":[[2,0],[0,0]],"played":"R","best":"D","loss":0.5"#;
    let json = format!(
        r#"{{{start},"grade":"blunder","outlook":0.5,"hint":{},"reason":null,"spawn":{}}}"#,
        HINT.0, SPAWN.0
    );
    let half = 0.5_f64.to_le_bytes();
    let bytes = [&[7, 2, 2, 2, 0, 2, 0, 0, 3, 1][..], &half, &[4], &half, HINT.1, &[0], SPAWN.1];
    let it: ReviewedMove = read(&json, &bytes.concat());
    assert_eq!((it.number, it.board, it.grade), (7, board("2 0 / 0 0"), Grade::Blunder));
    assert_eq!((it.hint.best(), it.reason, it.spawn), (Some(Down), None, spawn(0, 1, 4)));
}
