//! Nothing is lost and nothing is doubled, case by case.

use std::collections::BTreeSet;

use store::backend::Memory;
use store::{Backend, ImportOutcome, Store, StoreError, format};

use crate::support::*;

#[test]
fn two_histories_of_a_game_are_both_kept_and_no_journey_doubles_them() {
    let start = game(1, 42, "LD");
    let [here, there] = ["RU", "URL"].map(|moves| holding([&play(start.clone(), moves)]));
    assert_eq!([carry(&there, &here), carry(&here, &there)], [[1, 0, 0], [1, 0, 1]]);
    put(&there, &play(store(&there).read_game(start.meta.id).unwrap(), "DR"));
    assert_eq!([carry(&here, &there), carry(&there, &here)], [[0, 0, 2], [0, 1, 1]]);
    assert_eq!([move_counts(&here), move_counts(&there)], [[4, 7], [4, 7]]);
}

#[test]
fn two_forks_that_each_computer_has_under_the_id_of_the_other_are_not_doubled() {
    let forks = ["RU", "URL"].map(|moves| play(game(1, 42, "LD"), moves));
    let [here, there] = [0, 1].map(|original| {
        let mut copy = forks[1 - original].clone();
        copy.fork(|_| true);
        holding([&forks[original], &copy])
    });
    assert_eq!([carry(&there, &here), carry(&here, &there)], [[0, 0, 2], [0, 0, 2]]);
    assert_eq!((games(&here), move_counts(&here)), (games(&there), vec![4, 5]));
}

#[test]
fn a_fork_that_three_computers_have_under_two_ids_becomes_one_game() {
    let first = game(1, 115, "LDRULD");
    let stores = [(); 3].map(|()| holding([&first]));
    let steps = "A DR,B RLRR,A C,B A,C LDDUU,A RDRDURRRRDUL,C B,C RLLDUDU,B LDDR,A C,B A,C B,A B";
    let find = |name: &str| Some(&stores[["A", "B", "C"].iter().position(|it| *it == name)?]);
    for (name, what) in steps.split(',').filter_map(|step| step.split_once(' ')) {
        let memory = find(name).unwrap();
        match find(what) {
            Some(other) => _ = carry(memory, other),
            None => put(memory, &play(store(memory).read_game(first.meta.id).unwrap(), what)),
        }
    }
    let replays = Vec::from_iter(games(&stores[1]).iter().map(|it| it.game.replay().to_string()));
    assert!(replays.len() > 1 && BTreeSet::from_iter(&replays).len() == replays.len());
}

#[test]
fn a_copy_that_was_loaded_from_a_save_is_not_taken_for_an_earlier_version() {
    let early = game(1, 42, "LD");
    let loaded = early.clone().into_copy(store::GameId::from_bits(2), None, now());
    let here = holding([&play(early, "RU"), &loaded]);
    assert_eq!((carry(&copy_of(&here), &here), move_counts(&here)), ([0, 0, 2], vec![2, 4]));
}

#[test]
fn a_longer_version_takes_the_place_of_ours_and_keeps_our_marks() {
    let mut helped = game(1, 42, "LD");
    let there = holding([&play(helped.clone(), "RU")]);
    helped.meta.assisted = true;
    let here = holding([&helped]);
    assert_eq!([carry(&there, &here), carry(&there, &here)], [[0, 1, 0], [0, 0, 1]]);
    assert!(move_counts(&here) == [4] && games(&here)[0].meta.assisted);
}

#[test]
fn a_game_whose_file_here_cannot_be_read_is_added_once_beside_it() {
    let (here, there) = (Memory::default(), holding([&game(1, 42, "LDRU")]));
    here.write("games/000000000001.2048", b"junk").unwrap();
    assert_eq!([carry(&there, &here), carry(&there, &here)], [[1, 0, 0], [0, 0, 1]]);
    assert_eq!(here.read("games/000000000001.2048", 99).unwrap(), b"junk");
}

#[test]
fn two_saves_of_one_name_are_both_kept() {
    let [here, there] = [1, 2].map(|id| holding([&save(&game(id, id, "LDR"), "best")]));
    let counts = [carry(&there, &here), carry(&there, &here), carry(&here, &there)];
    assert_eq!(counts, [[1, 0, 0], [0, 0, 1], [1, 0, 1]]);
    assert_eq!(games(&here), games(&there));
    assert_eq!(names(&here), ["best", "best (2)"]);
}

#[test]
fn a_replay_adds_a_game_only_if_no_stored_one_has_its_moves() {
    use ImportOutcome::{Added, Known, Updated};
    let memory = holding([&game(1, 42, "LDRULD")]);
    for (seed, moves, outcome) in [
        (42, "LDR", Known),
        (42, "LDRULD", Known),
        (42, "LDU", Added),
        (7, "LD", Added),
        (7, "LDRU", Updated),
        (7, "LDR", Known),
        // The player's own game never takes moves from a replay.
        (42, "LDRULDRU", Added),
    ] {
        let here = store(&memory);
        let mut importer = here.importer(now()).unwrap();
        let imported = importer.add_moves(game(0, seed, moves).game).unwrap();
        assert_eq!(imported.outcome, outcome, "{moves}");
        importer.finish().unwrap();
    }
    assert_eq!(move_counts(&memory), [3, 4, 6, 8]);
}

#[test]
fn wherever_the_disk_fills_no_game_is_lost_and_a_later_import_finishes_the_work() {
    let short = game(1, 42, "LD");
    let there =
        holding(&[play(short.clone(), &"RULD".repeat(20)), game(2, 2, "LD"), game(3, 3, "LD")]);
    let (here, zip) = (holding([&short]), export(&there));
    let enough = (0..5000).step_by(10).find(|&room| {
        here.leave_room(room);
        let stopped = |_: &_| assert!(games(&here)[0].join(&short).is_some());
        import(&zip, here.clone()).inspect_err(stopped).is_ok_and(|report| report.no_room == 0)
    });
    assert!(enough > Some(100) && games(&here) == games(&there));
}

#[test]
fn each_of_many_games_costs_only_a_few_reads_even_if_all_are_of_one_family_or_seed() {
    let (store, original) =
        (Store::new(Metered::new(&Memory::default(), usize::MAX)), game(1, 1, "LDRU"));
    let saves: Vec<_> = (0..200).map(|_| save(&original, "slot")).collect();
    let keys =
        |number: usize| String::from_iter((0..16).map(|bit| ["LD", "RU"][number >> bit & 1]));
    for outcome in [ImportOutcome::Added, ImportOutcome::Known] {
        let mut importer = store.importer(now()).unwrap();
        for (number, save) in saves.iter().enumerate() {
            assert_eq!(importer.add_game(save.clone()).unwrap().outcome, outcome);
            importer.add_moves(game(0, 2, &keys(number)).game).unwrap();
        }
        importer.finish().unwrap();
        assert!(store.backend().reads.take() < 400 * 15);
    }
}

#[test]
fn a_copy_under_a_longer_name_is_merged_and_kept_and_the_player_is_told() {
    let start = game(1, 42, "LD");
    let longer = format::encode_game(&play(start.clone(), "RU"));
    let best = store(&holding([&game(2, 2, "LDRULDRU")])).catalog().0;
    for (name, bytes, moves) in [
        ("games/000000000001 - Copy.2048", &longer, 4),
        ("games/000000000001.2048.conflict1", &longer, 4),
        ("records-backup.2048", &format::encode_catalog(&best), 2),
    ] {
        let memory = holding([&start]);
        memory.write(name, bytes).unwrap();
        let (catalog, news) = store(&memory).refresh(now());
        let [StoreError::Merged { file, moved_to }] = &news[..] else { panic!("{news:?}") };
        assert_eq!((&**file, &memory.files()[moved_to]), (name, bytes));
        assert_eq!(move_counts(&memory), [moves]);
        assert_eq!(catalog.records().count(), if moves == 2 { 2 } else { 1 });
        assert_eq!(store(&memory).refresh(now()).1, []);
    }
    let memory = Memory::default();
    memory.write("games/000000000001.2048.conflict1", b"junk").unwrap();
    assert!(matches!(store(&memory).refresh(now()).1[..], [StoreError::Damaged { .. }]));
}

#[test]
fn of_an_export_that_does_not_fit_the_records_and_the_newest_games_come_and_leave_room_to_play() {
    let all =
        Vec::from_iter((1..=300).map(|seed| game(seed * 7919 % 1009, seed, &"LDRU".repeat(30))));
    let (there, here) = (holding(&all), Memory::default());
    here.leave_room(there.files().values().map(Vec::len).sum());
    let report = import(&export(&there), here.clone()).unwrap();
    let mut kept = games(&here);
    kept.sort_by_key(|game| game.meta.updated);
    assert!(report.added > 50 && report.no_room > 50, "{report:?}");
    assert_eq!((&kept[..], report.added), (&all[report.no_room..], kept.len()));
    assert_eq!(store(&here).catalog().0.records().count(), all.len());
    put(&here, &game(0, 0, &"LDRU".repeat(30)));
}
