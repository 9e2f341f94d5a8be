//! What holds of every join, on random histories of three stores.

use std::collections::{BTreeMap, BTreeSet};

use app::coach::{Fraction, Journal, JournalEntry, Puzzle, ReviewNote, Trend};
use app::library::{GameId, SaveName, StoredGame, Summary};
use app::play::Step;
use app::storage::backend::Memory;
use app::storage::{Backend, Store};
use engine::{Direction, Game, Key, Rules};
use jiff::{SignedDuration, Timestamp};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use solver::{Depth, Level, Reason, Solver};

use crate::driver::{games, own, put};
use crate::moving::carry;
use crate::two_computers::sync;

const NOON: &str = "2027-01-20T12:00Z";

#[derive(Clone, Copy, Debug)]
enum Act {
    Press(Key),
    Hint,
    Delete,
    Save,
    Review,
    Practise { is_right: bool },
    Carry,
}

/// Each act with its store, and a number that picks a game, a card or the store to carry to.
fn histories() -> impl Strategy<Value = Vec<(usize, usize, Act)>> {
    let act = prop_oneof![
        10 => (0..4_usize).prop_map(|way| Act::Press(Key::Move(Direction::ALL[way]))),
        5 => Just(Act::Press(Key::Undo)),
        1 => Just(Act::Press(Key::Redo)),
        1 => Just(Act::Hint),
        1 => Just(Act::Delete),
        1 => Just(Act::Save),
        1 => Just(Act::Review),
        4 => prop::bool::weighted(0.75).prop_map(|is_right| Act::Practise { is_right }),
        3 => Just(Act::Carry),
    ];
    prop::collection::vec((0..3_usize, 0..6_usize, act), 0..50)
}

fn puzzle(number: usize) -> Puzzle {
    let board = ["2 4 / 0 0", "4 8 / 0 0"][number % 2].parse().unwrap();
    let rules = Rules::default().with_size("2".parse().unwrap());
    Puzzle::new(
        rules,
        board,
        &Solver::hand_written().hint(rules, &board, Depth::MIN),
        Level::ALL[number % 2],
    )
    .unwrap()
}

fn store(memory: &Memory) -> Store<Memory> {
    Store::new(memory.clone())
}

fn review(game: &StoredGame, mistakes: Vec<Puzzle>, at: Timestamp) -> JournalEntry {
    let (meta, moves) = (&game.meta, game.game.move_count());
    let note = ReviewNote {
        id: meta.id,
        rules: game.game.rules().into(),
        played: meta.updated,
        level: Level::ALL.get(moves as usize % 5).copied(),
        accuracy: Some(Fraction(moves as u16)).filter(|_| !meta.assisted),
        reasons: [(Reason::LeavesCorner, moves as u32)].into(),
    };
    JournalEntry::Reviewed { note, mistakes, at }
}

fn moves(game: &StoredGame) -> Vec<Direction> {
    game.game.replay().moves().collect()
}

/// The stores after a history, and every line whose last move somebody undid in it.
fn live(history: &[(usize, usize, Act)]) -> ([Memory; 3], Vec<Vec<Direction>>) {
    let (stores, mut undone) = (<[Memory; 3]>::default(), Vec::new());
    stores.iter().for_each(|memory| put(memory, &own(1, Game::new(42), "LDRULD", NOON)));
    for (second, &(place, pick, act)) in (1..).zip(history) {
        let memory = &stores[place];
        let at = NOON.parse::<Timestamp>().unwrap() + SignedDuration::from_secs(second);
        let mut unnamed =
            games(memory).into_iter().filter(|it| it.meta.name.is_none()).collect::<Vec<_>>();
        let game = (!unnamed.is_empty()).then(|| unnamed.swap_remove(pick % unnamed.len()));
        match (act, game) {
            (Act::Carry, _) => _ = carry(memory, &stores[pick % 3]),
            (Act::Practise { is_right }, _) => {
                let puzzle = Box::new(puzzle(pick));
                store(memory).journal(Some(JournalEntry::Answered { puzzle, is_right, at }));
            }
            (_, None) => {}
            (Act::Review, Some(game)) => {
                _ = store(memory).journal(Some(review(&game, vec![puzzle(pick)], at)));
            }
            (Act::Delete, Some(game)) => {
                _ = store(memory).delete(game.meta.id, game.meta.updated).unwrap();
            }
            (Act::Save, Some(game)) => {
                let (id, name) =
                    (GameId::from_bits(100 + second as u64), SaveName::new("best").unwrap());
                store(memory)
                    .save_as(&game.into_copy(id, Some(name.clone()), at), &name, true)
                    .unwrap();
            }
            (Act::Hint, Some(mut game)) => {
                (game.meta.assisted, game.meta.updated) = (true, at);
                game.meta.run.end();
                put(memory, &game);
            }
            (Act::Press(key), Some(mut game)) => {
                let before = moves(&game);
                if let Step::Undo { .. } = Step::take(&mut game.game, key) {
                    game.undone.note(&game.game);
                    game.meta.undos_used += 1;
                    game.meta.run.end();
                    undone.push(before);
                }
                game.meta.updated = at;
                game.raise_bests();
                put(memory, &game);
            }
        }
    }
    stores.iter().for_each(|memory| store(memory).write_records());
    (stores, undone)
}

/// A new store with the files of the first, to which each of the others has been carried.
fn joined(stores: &[&Memory]) -> Memory {
    let memory = Memory::default();
    stores[0].files().iter().for_each(|(name, bytes)| memory.write(name, bytes).unwrap());
    stores[1..].iter().for_each(|other| _ = carry(other, &memory));
    memory
}

/// In an order of its own, since that in which cards and notes came is each store's own affair.
fn journal(memory: &Memory) -> Journal {
    let mut journal = store(memory).journal(None).0;
    journal.deck.0.sort_by_key(|card| card.puzzle.board);
    journal.notes.sort_by_key(|note| note.id);
    journal
}

fn everything(memory: &Memory) -> (Vec<StoredGame>, Vec<Summary>, Journal) {
    let records = store(memory).catalog().0.entries().map(|it| it.summary.clone()).collect();
    (games(memory), records, journal(memory))
}

/// The lines of play that have a move which no other has, and which nobody ever undid.
fn lines(memory: &Memory, undone: &[Vec<Direction>]) -> BTreeSet<Vec<u8>> {
    let all: Vec<_> = games(memory).iter().map(moves).collect();
    let is_longest =
        |line: &Vec<_>| !all.iter().any(|it| it.len() > line.len() && it.starts_with(line));
    let lines = all.iter().filter(|line| is_longest(line) && !undone.contains(line));
    lines.map(|line| line.iter().map(|&way| way as u8).collect()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn two_stores_join_alike_from_either_side_and_joining_again_changes_nothing(history in histories()) {
        let ([a, b, _], _) = live(&history);
        let both = joined(&[&a, &b]);
        prop_assert_eq!(everything(&both), everything(&joined(&[&b, &a])));
        for again in [&a, &b, &both] {
            prop_assert_eq!(everything(&joined(&[&both, again])), everything(&both));
        }
    }

    #[test]
    fn no_move_mark_record_or_learned_card_is_lost(history in histories()) {
        let ([a, b, c], undone) = live(&history);
        let all = joined(&[&a, &b, &c]);
        let (kept, records, taught) = everything(&all);
        for (games, summaries, journal) in [&a, &b, &c].map(everything) {
            for game in games {
                let mut line = moves(&game);
                while undone.contains(&line) {
                    line.pop();
                }
                prop_assert!(kept.iter().any(|it| moves(it).starts_with(&line)
                    && it.meta.name.is_some() == game.meta.name.is_some()
                    && it.meta.assisted >= game.meta.assisted
                    && it.meta.undos_used >= game.meta.undos_used), "{game:?}");
            }
            for old in summaries {
                let scores = |it: &Summary| {
                    [it.meta.bests.before_undo, it.meta.bests.before_assistance].map(|it| it.map(|best| best.score))
                };
                let new = records.iter().find(|it| it.meta.id == old.meta.id).unwrap();
                prop_assert!(scores(new).iter().zip(scores(&old)).all(|(new, old)| *new >= old));
            }
            for card in &journal.deck.0 {
                let new = taught.deck.0.iter().find(|it| it.puzzle == card.puzzle).unwrap();
                prop_assert!(new.is_learned() >= card.is_learned());
            }
            prop_assert!(journal.notes.iter().all(|old| taught.notes.iter().any(|it| it.id == old.id)));
        }
    }

    #[test]
    fn three_stores_have_the_same_play_in_any_order_and_agree_on_all_once_they_have_met(history in histories()) {
        let ([a, b, c], undone) = live(&history);
        let results = [[&a, &b, &c], [&b, &c, &a], [&c, &a, &b]].map(|order| joined(&order));
        let facts = |it: &Memory| {
            (lines(it, &undone), store(it).catalog().0.record(Rules::default().into(), None), journal(it))
        };
        prop_assert!(results.iter().all(|it| facts(it) == facts(&results[0])));
        for (from, to) in [(&a, &b), (&b, &c), (&c, &a)].repeat(3) {
            carry(from, to);
        }
        prop_assert_eq!(everything(&a), everything(&b));
        prop_assert_eq!(everything(&a), everything(&c));
    }

    #[test]
    fn a_sync_tools_conflict_copies_come_to_what_an_import_does(history in histories()) {
        let ([a, b, _], _) = live(&history);
        let imported = joined(&[&a, &b]);
        sync(&b, &a);
        let play = |it: &Memory| -> BTreeMap<_, _> {
            let unnamed = games(it).into_iter().filter(|game| game.meta.name.is_none());
            unnamed.map(|game| (game.meta.id, game.game)).collect()
        };
        prop_assert_eq!((play(&a), journal(&a)), (play(&imported), journal(&imported)));
    }
}

#[test]
fn a_learned_card_stays_learned_and_otherwise_the_last_answer_counts() {
    // The second side has seen only the first answers, and each answer comes a minute later.
    for (answers, seen, streak) in [("0111", 3, 3), ("0110", 3, 0), ("011", 1, 2)] {
        let [here, there] = [answers, &answers[..seen]].map(|answers| {
            let memory = Memory::default();
            for (minute, answer) in (0..).zip(answers.chars()) {
                let (puzzle, at) =
                    (Box::new(puzzle(0)), Timestamp::from_second(60 * minute).unwrap());
                store(&memory).journal(Some(JournalEntry::Answered {
                    puzzle,
                    is_right: answer == '1',
                    at,
                }));
            }
            memory
        });
        for order in [[&here, &there], [&there, &here]] {
            assert_eq!(journal(&joined(&order)).deck.0[0].streak, streak, "{answers}");
        }
    }
}

#[test]
fn a_game_and_its_saved_copy_count_once_in_the_accuracy_and_the_commonest_error() {
    let (memory, at) = (Memory::default(), NOON.parse().unwrap());
    let game = own(1, Game::new(42), "LDRULD", NOON);
    let save = own(1, Game::new(42), "LD", NOON).into_copy(
        GameId::from_bits(2),
        SaveName::new("x").ok(),
        at,
    );
    for game in [&game, &save] {
        put(&memory, game);
        store(&memory).journal(Some(review(game, Vec::new(), at)));
    }
    let catalog = store(&memory).catalog().0;
    let stats = catalog.stats(Rules::default().into());
    let trend = Trend::new(&stats, &journal(&memory), &catalog, app::native::LOCAL_ZONE);
    assert_eq!(trend.commonest_mistake, Some((Reason::LeavesCorner, 6)));
    assert_eq!(trend.weeks[0].accuracy, Some(Fraction(6).get()));
}
