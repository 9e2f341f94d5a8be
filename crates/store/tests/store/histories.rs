//! What holds of every join, deletion and export, on random histories of three stores.

use std::collections::BTreeSet;

use engine::Rules;
use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use solver::{Level, Reason};
use store::backend::Memory;
use store::journal::{Fraction, Journal, JournalEntry, Puzzle};
use store::{Backend, Export, GameRecord, Store, StoredGame};

use crate::support::*;

#[derive(Clone, Copy, Debug)]
enum Step {
    Press(&'static str),
    Hint,
    Delete,
    EmptyTrash,
    Restore,
    Save,
    Review,
    Practise { is_right: bool },
    Carry,
}

/// Each step with its store, and a number that picks a game, a card or the store to carry to.
type History = [(usize, usize, Step)];

fn histories() -> impl Strategy<Value = Vec<(usize, usize, Step)>> {
    let step = prop_oneof![
        12 => prop::sample::select(&["L", "D", "R", "U", "LD", "RUR"][..]).prop_map(Step::Press),
        4 => Just(Step::Press("undo")),
        1 => Just(Step::Press("redo")),
        1 => Just(Step::Hint),
        2 => Just(Step::Delete),
        1 => Just(Step::EmptyTrash),
        1 => Just(Step::Restore),
        2 => Just(Step::Save),
        1 => Just(Step::Review),
        3 => prop::bool::weighted(0.75).prop_map(|is_right| Step::Practise { is_right }),
        7 => Just(Step::Carry),
    ];
    prop::collection::vec((0..3_usize, 0..6_usize, step), 0..60)
}

fn puzzle(number: usize) -> Puzzle {
    let board = ["2 4 / 0 0", "4 8 / 0 0"][number % 2].parse().unwrap();
    let rules = Rules::default().with_size("2".parse().unwrap());
    Puzzle { rules, board, level: Level::ALL[number % 2], reason: Some(Reason::ALL[number % 2]) }
}

fn answer(memory: &Memory, number: usize, is_right: bool, at: Timestamp) {
    let entry = JournalEntry::Answered { puzzle: Box::new(puzzle(number)), is_right, at };
    store(memory).change_journal(|journal| journal.apply(entry));
}

/// Whether it is a save, and its moves.
type Line = (bool, Vec<u8>);

fn line(game: &StoredGame) -> Line {
    (game.meta.name.is_some(), game.game.replay().moves().map(|it| it as u8).collect())
}

fn extends(longer: &Line, shorter: &Line) -> bool {
    longer.0 == shorter.0 && longer.1.starts_with(&shorter.1)
}

/// The stores after a history, and what the players gave up in it. That is noted by moves alone,
/// and so owes nothing to the store's own bookkeeping.
#[derive(Default)]
struct World {
    stores: [Memory; 3],
    undone: Vec<Line>,
    deleted: Vec<Line>,
}

impl World {
    /// `after_step` gets each store that has just changed.
    fn after(history: &History, mut after_step: impl FnMut(usize, &Memory)) -> Self {
        let (mut world, first) = (Self::default(), game(1, 42, "LDRULD"));
        world.stores.iter().for_each(|memory| put(memory, &first));
        for &(place, pick, step) in history {
            world.take(&world.stores[place].clone(), pick, step);
            after_step(place, &world.stores[place]);
        }
        world.stores.iter().for_each(|memory| store(memory).save_records());
        world
    }

    fn take(&mut self, memory: &Memory, pick: usize, step: Step) {
        let mut all = games(memory);
        let replaced =
            all.iter().find(|it| it.meta.name.as_ref().is_some_and(|it| it.as_str() == "slot"));
        let replaced = replaced.map(line);
        all.retain(|game| game.meta.name.is_none() || matches!(step, Step::Delete));
        match (step, (!all.is_empty()).then(|| all.swap_remove(pick % all.len()))) {
            (Step::Carry, _) => _ = carry(&self.stores[pick % 3], memory),
            (Step::Practise { is_right }, _) => answer(memory, pick, is_right, now()),
            (Step::EmptyTrash, _) => store(memory).empty_trash().unwrap(),
            (Step::Restore, _) => {
                let last = store(memory).deleted(now()).pop();
                last.into_iter().for_each(|it| store(memory).restore(it.deletion, now()).unwrap());
            }
            (_, None) => {}
            (Step::Review, Some(game)) => review(memory, &game, vec![puzzle(pick)]),
            (Step::Delete, Some(game)) => {
                store(memory).delete(game.meta.id, now()).unwrap();
                self.deleted.push(line(&game));
            }
            (Step::Save, Some(game)) => {
                store(memory).save_as(&save(&game, "slot"), true, now()).unwrap();
                self.deleted.extend(replaced);
            }
            (Step::Hint, Some(mut game)) => {
                (game.meta.assisted, game.meta.updated) = (true, now());
                game.meta.run.end();
                put(memory, &game);
            }
            (Step::Press(keys), Some(game)) => {
                self.undone.extend((keys == "undo").then(|| line(&game)));
                let mut game = play(game, keys);
                if game.meta.undos_used > 0 {
                    game.meta.run.end();
                }
                put(memory, &game);
            }
        }
    }

    /// The first game of `before` with a move that nobody gave up, and that `after` lacks.
    fn lost(&self, before: &Memory, after: &Memory) -> Option<StoredGame> {
        let kept: Vec<_> = games(after).iter().map(line).chain(self.deleted.clone()).collect();
        games(before).into_iter().find(|game| {
            let mut line = line(game);
            while self.undone.contains(&line) && !line.1.is_empty() {
                line.1.pop();
            }
            !kept.iter().any(|kept| extends(kept, &line))
        })
    }

    fn carry_round(&self) {
        for from in (0..3).cycle().take(9) {
            carry(&self.stores[from], &self.stores[(from + 1) % 3]);
        }
    }
}

/// A new store with the files of the first, to which each of the others has been carried.
fn joined(stores: &[&Memory]) -> Memory {
    let memory = copy_of(stores[0]);
    stores[1..].iter().for_each(|other| _ = carry(other, &memory));
    memory
}

/// In an order of its own, since that in which cards and notes came is each store's own affair.
fn journal(memory: &Memory) -> Journal {
    let mut journal = store(memory).journal().0;
    journal.deck.0.sort_by_key(|card| card.puzzle.board);
    journal.notes.sort_by_key(|note| note.id);
    journal
}

fn everything(memory: &Memory) -> (Vec<StoredGame>, Vec<GameRecord>, Journal) {
    (games(memory), store(memory).catalog().0.records().cloned().collect(), journal(memory))
}

fn lines(memory: &Memory) -> BTreeSet<Line> {
    games(memory).iter().map(line).collect()
}

/// Every game of a history is a version of one, so none may be the start of another.
fn is_doubled(memory: &Memory) -> bool {
    let (all, names) = (Vec::from_iter(games(memory).iter().map(line)), names(memory));
    let holders = |line: &Line| all.iter().filter(|other| extends(other, line)).count();
    all.iter().any(|line| !line.0 && holders(line) > 1) || names.windows(2).any(|it| it[0] == it[1])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(48, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn two_stores_join_alike_from_either_side_and_joining_again_changes_nothing(history in histories()) {
        let [a, b, _] = &World::after(&history, |_, _| ()).stores;
        let (both, other_way) = (joined(&[a, b]), joined(&[b, a]));
        prop_assert_eq!((games(&both), journal(&both)), (games(&other_way), journal(&other_way)));
        for again in [a, b, &both] {
            let twice = joined(&[&both, again]);
            prop_assert_eq!((lines(&twice), journal(&twice)), (lines(&both), journal(&both)));
        }
    }

    #[test]
    fn no_move_mark_record_or_learned_card_is_lost(history in histories()) {
        let world = World::after(&history, |_, _| ());
        let all = joined(&world.stores.each_ref());
        let (kept, records, taught) = everything(&all);
        prop_assert!(!is_doubled(&all));
        for memory in &world.stores {
            prop_assert_eq!(world.lost(memory, &all), None);
            let (games, old_records, journal) = everything(memory);
            for old in games.iter().filter(|_| world.deleted.is_empty()) {
                prop_assert!(kept.iter().any(|it| it.version.includes(&old.version)
                    && it.meta.assisted >= old.meta.assisted
                    && it.meta.undos_used >= old.meta.undos_used), "{old:?}");
            }
            for old in old_records {
                let scores = |it: &GameRecord| [it.before_undo, it.before_assistance].map(|it| it.map(|best| best.score));
                let new = records.iter().find(|it| it.id == old.id).unwrap();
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
    fn three_stores_agree_once_they_have_met_and_then_a_deletion_reaches_them_all(history in histories(), pick in 0..6_usize) {
        let world = World::after(&history, |_, _| ());
        let [a, b, c] = &world.stores;
        let backups = world.stores.each_ref().map(export);
        world.carry_round();
        prop_assert_eq!(everything(a), everything(b));
        prop_assert_eq!(everything(a), everything(c));
        prop_assert!(!is_doubled(a));

        let mut left = games(a);
        if !left.is_empty() {
            store(a).delete(left.remove(pick % left.len()).meta.id, now()).unwrap();
            store(a).empty_trash().unwrap();
        }
        backups.iter().for_each(|zip| _ = import(zip, a.clone()).unwrap());
        world.carry_round();
        for memory in &world.stores {
            prop_assert_eq!(lines(memory), left.iter().map(line).collect());
        }
    }

    #[test]
    fn an_import_that_is_killed_at_any_point_loses_nothing_and_a_second_finishes_it(history in histories()) {
        let world = World::after(&history, |_, _| ());
        let [a, b, _] = &world.stores;
        let (zip, whole) = (export(b), joined(&[a, b]));
        for changes in 0.. {
            let here = copy_of(a);
            if import(&zip, Metered::new(&here, changes)).is_ok_and(|it| it.errors.is_empty()) {
                break;
            }
            prop_assert_eq!(world.lost(a, &here), None);
            import(&zip, here.clone()).unwrap();
            prop_assert_eq!((lines(&here), journal(&here)), (lines(&whole), journal(&whole)));
            prop_assert!(!is_doubled(&here));
        }
    }

    #[test]
    fn an_export_may_replace_any_earlier_one_of_its_own_and_no_other_that_has_more(history in histories()) {
        let mut nightly: [Vec<Export>; 3] = Default::default();
        let read = |memory: &Memory| Export::from_zip("all.zip", &export(memory)).unwrap();
        let world = World::after(&history, |place, memory| nightly[place].push(read(memory)));
        for (memory, exports) in world.stores.iter().zip(&nightly) {
            for old in exports {
                prop_assert_eq!(store(memory).losses_in_replacing(old), Ok(None));
            }
        }
        let [a, b, _] = &world.stores;
        if store(a).losses_in_replacing(&read(b)) == Ok(None) {
            prop_assert_eq!(world.lost(b, a), None);
            prop_assert!(high_scores(a).score >= high_scores(b).score);
            prop_assert!(journal(a).notes.len() >= journal(b).notes.len());
        }
    }

    #[test]
    fn a_sync_tools_conflict_copies_come_to_what_an_import_does(history in histories()) {
        let [a, b, _] = &World::after(&history, |_, _| ()).stores;
        let imported = joined(&[a, b]);
        for (name, bytes) in b.files().into_iter().filter(|(name, _)| !name.starts_with("deleted")) {
            a.write(&name.replace(".2048", " (conflicted copy).2048"), &bytes).unwrap();
        }
        store(a).refresh(now());
        prop_assert_eq!((games(a), journal(a)), (games(&imported), journal(&imported)));
    }

    #[test]
    fn a_deletion_that_is_killed_at_any_point_leaves_the_game_in_one_list(history in histories(), changes in 0..4_usize) {
        let [memory, ..] = &World::after(&history, |_, _| ()).stores;
        let (before, Some(game)) = (high_scores(memory), games(memory).pop()) else { return Ok(()) };
        let _ = Store::new(Metered::new(memory, changes)).delete(game.meta.id, now());
        let is_deleted = store(memory).deleted(now()).iter().any(|it| it.summary == game.summary());
        prop_assert_ne!(games(memory).contains(&game), is_deleted);
        store(memory).empty_trash().unwrap();
        carry(&holding([&game]), memory);
        prop_assert_eq!(high_scores(memory), before);
        prop_assert!(!is_deleted || !games(memory).contains(&game));
    }
}

#[test]
fn two_versions_fork_only_if_each_has_a_move_that_the_other_has_not_seen() {
    let start = game(1, 42, "LDR");
    for (a, b, joined) in [
        ("", "", Some("LDR")),
        ("", "UL", Some("LDRUL")),
        ("U", "UL", Some("LDRUL")),
        ("", "undo", Some("LDR undo")),
        ("", "undo undo UL", Some("LUL")),
        ("undo", "undo redo", Some("LDR")),
        ("undo", "U", Some("LDRU")),
        ("L undo", "U", Some("LDRU")),
        ("undo redo undo redo", "U", Some("LDRU")),
        ("U", "L", None),
        ("U", "undo U", None),
        ("undo redo", "undo U", None),
    ] {
        let (first, second) = (play(start.clone(), a), play(start.clone(), b));
        let result = first.join(&second);
        assert_eq!(result, second.join(&first), "{a} and {b}");
        assert_eq!(result.map(|it| it.game), joined.map(|it| game(1, 42, it).game), "{a} and {b}");
    }
}

#[test]
fn a_learned_card_stays_learned_and_otherwise_the_last_answer_counts() {
    // The second side has seen only the first answers, and each answer comes a minute later.
    for (answers, seen, streak) in [("0111", 3, 3), ("0110", 3, 0), ("011", 1, 2)] {
        let [here, there] = [answers, &answers[..seen]].map(|answers| {
            let memory = Memory::default();
            for (minute, it) in (0..).zip(answers.chars()) {
                answer(&memory, 0, it == '1', Timestamp::from_second(60 * minute).unwrap());
            }
            memory
        });
        for order in [[&here, &there], [&there, &here]] {
            assert_eq!(journal(&joined(&order)).deck.0[0].streak, streak, "{answers}");
        }
    }
}

#[test]
fn a_game_and_its_saved_copy_have_one_review_note_between_them() {
    let early = game(1, 42, "LD");
    let both = [play(early.clone(), "RULD"), save(&early, "x")];
    let memory = holding(&both);
    both.iter().for_each(|game| review(&memory, game, Vec::new()));
    let journal = journal(&memory);
    let notes = journal.notes_under(Rules::default().into(), &store(&memory).catalog().0);
    assert!(matches!(notes[..], [only] if only.accuracy == Some(Fraction(6))));
}
