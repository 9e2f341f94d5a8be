use engine::{Direction, Game, Key, Status};
use proptest::prelude::*;

use crate::strategies::{config, games, keys, played_games, press};

/// Undo and redo the obvious way, with whole copies that never undo anything themselves.
struct Snapshots {
    past: Vec<Game>,
    now: Game,
    future: Vec<Game>,
}

impl Snapshots {
    fn press(&mut self, key: Key) -> bool {
        let (next, keep_in) = match key {
            Key::Move(direction) => {
                let mut next = self.now.clone();
                let moved = next.apply(direction).moved();
                if moved {
                    self.future.clear();
                }
                (moved.then_some(next), &mut self.past)
            }
            Key::Undo => (self.past.pop(), &mut self.future),
            Key::Redo => (self.future.pop(), &mut self.past),
        };
        let Some(next) = next else { return false };
        keep_in.push(std::mem::replace(&mut self.now, next));
        if self.past.len() > 10 {
            self.past.remove(0);
        }
        true
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn moves_undos_and_redos_agree_with_snapshots(mut game in games(), keys in keys()) {
        let mut model = Snapshots { past: vec![], now: game.clone(), future: vec![] };
        let state = |game: &Game| (*game.board(), game.score(), game.move_count(), game.status(), game.replay());
        for key in keys {
            prop_assert_eq!(press(&mut game, key), model.press(key));
            prop_assert_eq!(state(&game), state(&model.now));
            prop_assert_eq!((game.undos_left(), game.redo_moves().len()), (model.past.len(), model.future.len()));
        }
    }

    #[test]
    fn blocked_move_changes_nothing(game in played_games()) {
        let legal: Vec<_> = game.board().legal_moves().collect();
        for direction in Direction::ALL.into_iter().filter(|direction| !legal.contains(direction)) {
            let mut tried = game.clone();
            let outcome = tried.apply(direction);
            prop_assert!(!outcome.moved() && !outcome.won() && outcome.spawned().is_none());
            prop_assert_eq!((outcome.score_delta(), outcome.slides().count(), outcome.merges().count()), (0, 0, 0));
            prop_assert_eq!((&tried, tried.board(), tried.score()), (&game, game.board(), game.score()));
            // Nor was a random word drawn.
            for &next in &legal {
                prop_assert_eq!(tried.clone().apply(next), game.clone().apply(next));
            }
        }
    }

    #[test]
    fn won_marks_the_move_that_turns_the_status(mut game in games(), keys in keys()) {
        for key in keys {
            let Key::Move(direction) = key else { continue };
            let before = game.status();
            let won = game.apply(direction).won();
            prop_assert_eq!(won, before != Status::Won && game.status() == Status::Won);
        }
    }

    #[test]
    fn fork_is_a_new_game_from_the_same_position(game in played_games(), seed: u64) {
        prop_assert_eq!(game.fork(seed), Game::from_board(*game.board(), game.rules(), seed).unwrap());
    }
}
