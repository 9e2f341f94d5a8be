use engine::Direction::{Down, Left, Up};
use engine::{Cell, Game, Key, Replay, Spawn, SpawnError, Tile};
use proptest::prelude::*;

use crate::game_from;
use crate::strategies::{config, games, keys, press};

fn spawn(row: usize, col: usize, tile: u64) -> Spawn {
    Spawn::new(Cell { row, col }, Tile::new(tile).unwrap())
}

#[test]
fn a_spawn_that_does_not_fit_is_refused_and_changes_nothing() {
    let mut game = game_from("2 2 / 0 0");
    for (direction, spawn, error) in [
        (Up, spawn(1, 1, 2), SpawnError::Blocked(Up)),
        (Left, spawn(0, 0, 2), SpawnError::Taken(Cell { row: 0, col: 0 })),
        (Left, spawn(0, 2, 2), SpawnError::Outside(Cell { row: 0, col: 2 })),
        (Left, spawn(usize::MAX, 9, 2), SpawnError::Outside(Cell { row: usize::MAX, col: 9 })),
        (Left, spawn(1, 1, 8), SpawnError::Tile(Tile::new(8).unwrap())),
    ] {
        assert_eq!(game.apply_with(direction, spawn), Err(error));
        assert!(game == game_from("2 2 / 0 0") && game.board() == game_from("2 2 / 0 0").board());
    }
}

#[test]
fn a_given_spawn_draws_nothing_from_the_seed() {
    let mut game = game_from("2 2 0 / 0 0 0 / 0 0 0");
    let outcome = game.apply_with(Left, spawn(0, 2, 4)).unwrap();
    assert_eq!((outcome.spawned(), outcome.score_delta()), (Some(spawn(0, 2, 4)), 4));
    assert!(game.undo() && game.redo());
    let first_of_the_seed = game_from("4 0 4 / 0 0 0 / 0 0 0").apply(Down).spawned();
    assert_eq!(game.apply(Down).spawned(), first_of_the_seed);
}

#[test]
fn only_a_replay_with_a_given_spawn_begins_r2() {
    let mut game = Game::new(42);
    game.apply(Left);
    let drawn = game.replay().to_string();
    game.apply_with(Down, spawn(0, 3, 4)).unwrap();
    assert_eq!(game.replay().to_string(), "r2.GwoAKgIGAINc_Mex");
    game.undo();
    assert!(drawn.starts_with("r1.") && game.replay().to_string() == drawn);
    assert!(drawn.replace("r1.", "r2.").parse::<Replay>().is_err());
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn given_and_drawn_spawns_mix_through_undo_replays_and_serde(
        mut game in games(),
        keys in keys(),
        picks in prop::collection::vec(any::<Option<u8>>(), 1..9),
    ) {
        let mut line = vec![(*game.board(), 0)];
        for (key, pick) in keys.into_iter().zip(picks.into_iter().cycle()) {
            let slid = if let Key::Move(to) = key { game.rules().slide(game.board(), to) } else { None };
            let has_changed = match (key, slid, pick) {
                (Key::Move(to), Some((slid, _)), Some(pick)) => {
                    let at = slid.empty_cells().cycle().nth(pick.into()).unwrap();
                    let tile = if pick < 128 { Tile::TWO } else { Tile::FOUR };
                    game.apply_with(to, Spawn::new(at, tile)).unwrap().moved()
                }
                _ => press(&mut game, key),
            };
            let (count, now) = (game.move_count() as usize, (*game.board(), game.score()));
            if has_changed && matches!(key, Key::Move(_)) {
                line.truncate(count);
                line.push(now);
            }
            prop_assert_eq!(line[count], now);
        }
        let replay: Replay = game.replay().to_string().parse().unwrap();
        prop_assert_eq!(&replay, &game.replay());
        let mut replayed = Game::from_replay(&replay).unwrap();
        let mut read: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        prop_assert_eq!(&read, &game);
        while read.redo() {
            prop_assert_eq!(line[read.move_count() as usize], (*read.board(), read.score()));
        }
        prop_assert_eq!(replayed.apply(Left), game.apply(Left));
    }
}
