use engine::{Batch, Board, Game, Rules};

#[test]
fn errors_count_one_thing_in_the_singular() {
    let mut batch = Batch::new(Rules::default(), [1]);
    let game = serde_json::from_str::<Game>(
        r#"{"replay":"r1.GwoAKgECAdisUA","redo":["L"],"undos_left":2}"#,
    );
    for (message, words) in [
        (batch.step(&[]).unwrap_err().to_string(), "a batch of 1 game takes 1 move, not 0"),
        (batch.restart(1, 0).unwrap_err().to_string(), "a batch of 1 game has no game 1"),
        ("2 2 / 2".parse::<Board>().unwrap_err().to_string(), "has 1 cell, but"),
        (Board::from_rows(&[vec![2, 2], vec![2]]).unwrap_err().to_string(), "has 1 cell, but"),
        (game.unwrap_err().to_string(), "1 move cannot have 2 undos and 1 redo left"),
    ] {
        assert!(message.contains(words), "{message}");
    }
}
