//! Deleted stays deleted.

use store::backend::Memory;
use store::{Backend, Dailies, ImportOutcome};

use crate::support::*;

#[test]
fn nothing_but_its_records_is_left_of_a_deleted_save() {
    let secret = save(&game(1, 0x5eed_5eed_5eed, &"LDRU".repeat(9)), "secret");
    let memory = holding([&secret]);
    review(&memory, &secret, Vec::new());
    let stats = || store(&memory).refresh(now()).0.stats(secret.game.rules().into());
    let times = [secret.meta.started, secret.meta.updated].map(|it| 2 * it.as_millisecond() as u64);
    // bincode writes a large number as it is, and doubles a signed one.
    let numbers = [secret.game.seed(), times[0], times[1]].map(|it| it.to_le_bytes().to_vec());
    let traces = [&[b"secret".to_vec(), secret.game.board().exponents()][..], &numbers].concat();
    let found = |files: Vec<(String, Vec<u8>)>| {
        let kept = files.into_iter().filter(|(name, _)| !name.starts_with("games/"));
        let bytes: Vec<_> = kept.flat_map(|(_, bytes)| bytes).collect();
        traces.iter().filter(|trace| bytes.windows(trace.len()).any(|it| it == *trace)).count()
    };
    let before = stats();
    assert_eq!(found(Vec::from_iter(memory.files())), 5);
    store(&memory).delete(secret.meta.id, now()).unwrap();
    assert_eq!(found(unzipped(&export(&memory))), 0);
    store(&memory).empty_trash().unwrap();
    assert_eq!(found(Vec::from_iter(memory.files())), 0);
    assert_eq!((stats().high_scores, stats().unfinished), (before.high_scores, 1));
}

#[test]
fn a_deletion_travels_whichever_way_is_carried_first_and_so_does_a_restore() {
    for is_back_first in [false, true] {
        let here = holding([&game(1, 42, "LDRU")]);
        let there = copy_of(&here);
        let deletion = store(&here).delete(games(&here)[0].meta.id, now()).unwrap().deletion;
        if is_back_first {
            assert_eq!(import(&export(&there), here.clone()).unwrap().still_deleted, 1);
        }
        assert_eq!(import(&export(&here), there.clone()).unwrap().deleted, 1);
        assert_eq!(carry(&there, &here), [0; 3]);
        let lists = |it: &Memory| (games(it).len(), store(it).deleted(now()).len());
        assert_eq!([&here, &there].map(lists), [(0, 1); 2]);

        store(&here).restore(deletion, now()).unwrap();
        assert_eq!([carry(&there, &here), carry(&here, &there)], [[0; 3], [1, 0, 0]]);
        assert_eq!([&here, &there].map(lists), [(1, 0); 2]);
    }
}

#[test]
fn a_game_stays_if_it_has_a_move_that_the_deleted_one_had_not_seen() {
    let start = game(1, 42, "LDR");
    for (deleted, elsewhere, stays) in [
        ("", "U", true),
        ("ULDR", "L", true),
        ("", "undo", true),
        ("ULDR", "", false),
        ("undo U", "", false),
    ] {
        // The other side's moves may even have been made first.
        let there = holding([&play(start.clone(), elsewhere)]);
        let mut helped = play(start.clone(), deleted);
        helped.meta.assisted = true;
        let here = holding([&helped]);
        store(&here).delete(start.meta.id, now()).unwrap();
        carry(&here, &there);
        carry(&there, &here);
        let marks: Vec<_> = games(&here).iter().map(|game| game.meta.assisted).collect();
        assert_eq!(marks, vec![true; stays.into()], "{deleted} and {elsewhere}");
        assert_eq!(games(&here), games(&there));
    }
}

#[test]
fn replacing_a_save_before_each_trip_leaves_one() {
    let (here, there) = (Memory::default(), Memory::default());
    for moves in ["L", "LD", "LDR"] {
        store(&here).save_as(&save(&game(1, 42, moves), "slot"), true, now()).unwrap();
        carry(&here, &there);
        carry(&there, &here);
    }
    assert_eq!([names(&here), names(&there)], [["slot"], ["slot"]]);
    assert_eq!((move_counts(&there), store(&here).deleted(now()).len()), (vec![3], 2));
}

#[test]
fn a_game_that_is_asked_for_by_itself_comes_back() {
    let gone = game(1, 42, "LDRU");
    let memory = holding([&gone]);
    store(&memory).delete_permanently(gone.meta.id).unwrap();
    assert!(memory.names("deleted").unwrap().is_empty());
    assert_eq!(carry(&holding([&gone]), &memory), [0; 3]);
    let here = store(&memory);
    let mut importer = here.importer(now()).unwrap();
    assert_eq!(importer.add_game(gone.clone()).unwrap().outcome, ImportOutcome::Added);
    importer.finish().unwrap();
    assert_eq!((carry(&holding([&gone]), &memory), move_counts(&memory)), ([0, 0, 1], vec![4]));
}

#[test]
fn a_deleted_daily_is_still_the_result_of_its_day_on_another_computer() {
    let (first, retry) = (game(2, 20_270_120, "LDR"), game(1, 20_270_120, "LDRULD"));
    let (here, there) = (holding([&first]), holding([&retry]));
    store(&here).delete_permanently(first.meta.id).unwrap();
    carry(&here, &there);
    let (dailies, date) =
        (Dailies::from_iter(store(&there).catalog().0.records()), "2027-01-20".parse().unwrap());
    assert_eq!(dailies.result(date), Some(first.meta.id));
    assert_eq!(dailies.streak(date, jiff::tz::Offset::UTC).current, 1);
}

#[test]
fn with_no_room_at_all_a_permanent_deletion_makes_room_for_its_record() {
    let (gone, memory) = (game(1, 42, &"LDRU".repeat(30)), Memory::default());
    put(&memory, &gone);
    memory.leave_room(0);
    assert!(store(&memory).delete(gone.meta.id, now()).unwrap_err().is_out_of_space());
    store(&memory).delete_permanently(gone.meta.id).unwrap();
    assert_eq!((games(&memory), high_scores(&memory).score), (vec![], gone.game.score()));
}
