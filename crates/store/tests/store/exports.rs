//! Making an export, reading one, and replacing one.

use store::backend::Memory;
use store::{Backend, Export, Losses, StoreError};

use crate::support::*;

fn two_games() -> Memory {
    holding(&[1, 2].map(|id| game(id, id, "LDRULD")))
}

#[test]
fn an_export_that_was_rearranged_comes_whole_and_other_files_in_it_are_named() {
    for folder in ["", "backup/Games/", "a\\b\\"] {
        let files = unzipped(&export(&two_games())).into_iter();
        let moved = files.map(|(name, it)| (folder.to_owned() + &name.replace("games/", ""), it));
        let others = ["notes.txt", ".DS_Store", "__MACOSX/._records.2048"];
        let zip = zipped(moved.chain(others.map(|name| (name.into(), b"x".into()))));
        let report = import(&zip, Memory::default()).unwrap();
        assert_eq!((report.added, report.skipped), (2, vec!["notes.txt".into()]));
    }
}

#[test]
fn an_export_that_has_lost_a_game_says_so() {
    let zip = zipped(unzipped(&export(&two_games())).split_off(1));
    let report = import(&zip, Memory::default()).unwrap();
    assert_eq!((report.added, report.missing), (1, 1));
}

#[test]
fn all_that_is_whole_comes_in_and_the_rest_is_named() {
    let mut files = unzipped(&export(&two_games()));
    files[0].1.truncate(30);
    files.push(("settings.toml".into(), b"# caf\xe9".into()));
    files.push(("large.2048".into(), vec![0; (64 << 20) + 1]));
    let report = import(&zipped(files), Memory::default()).unwrap();
    let file = |name| format!("all.zip: {name}");
    let errors = [
        StoreError::Damaged { file: file("games/000000000001.2048") },
        StoreError::NotText { file: file("settings.toml"), line: 1 },
        StoreError::TooLarge { file: file("large.2048"), limit: 64 << 20 },
    ];
    assert_eq!((report.added, report.missing, report.errors), (1, 0, errors.into()));
}

#[test]
fn a_zip_with_any_byte_flipped_or_cut_anywhere_gives_its_true_games_or_says_that_it_cannot() {
    let there = holding([&game(1, 42, "LDRU")]);
    let whole = export(&there);
    let flipped = (0..whole.len()).map(|at| {
        let mut bytes = whole.clone();
        bytes[at] ^= 1 << (at % 8);
        bytes
    });
    for damaged in flipped.chain((0..whole.len()).map(|len| whole[..len].to_vec())) {
        let here = Memory::default();
        let is_clean = import(&damaged, here.clone()).is_ok_and(|it| it.errors.is_empty());
        assert!(games(&here) == games(&there) || (games(&here).is_empty() && !is_clean));
    }
}

#[test]
fn names_in_a_zip_never_say_where_a_file_goes() {
    let bytes = store::format::encode_game(&game(1, 42, "LDRU"));
    let names =
        ["../../games/../games/x.2048", "/etc/x.2048", "__MACOSX/games/._x.2048", "../x.txt"];
    let here = Memory::default();
    import(&zipped(names.map(|name| (name, &bytes))), here.clone()).unwrap();
    assert!(here.files().keys().eq(["games/000000000001.2048", "records.2048"]));
}

#[test]
fn a_game_that_could_not_be_saved_is_in_the_export_unless_it_was_deleted() {
    let (open, here) = ([game(1, 42, "LDRU"), game(2, 42, "LD")], Memory::default());
    let there = holding(&open[1..]);
    store(&there).delete(open[1].meta.id, now()).unwrap();
    import(&store(&there).export(&open, now()).bytes, here.clone()).unwrap();
    assert_eq!(games(&here), open[..1]);
}

#[test]
fn replacing_a_zip_would_lose_each_kind_of_thing_that_only_it_has() {
    let there = two_games();
    review(&there, &games(&there)[0], Vec::new());
    there.write("settings.toml", b"theme = 'dark'").unwrap();
    let losses = |here: &Memory, zip: &[u8]| {
        store(here).losses_in_replacing(&Export::from_zip("all.zip", zip).unwrap()).unwrap()
    };
    let all =
        Losses { games: 2, records: true, journal: true, settings: true, ..Losses::default() };
    assert_eq!(losses(&Memory::default(), &export(&there)), Some(all));

    let mut files = there.files();
    assert_eq!(losses(&there, &zipped(&files)), None);
    files.extend(["Cargo.lock", "thesis.txt", "x.2048"].map(|name| (name.into(), b"x".into())));
    there.write("settings.toml", b"theme = 'light'").unwrap();
    let others = Losses {
        settings: true,
        other_files: vec!["Cargo.lock".into(), "thesis.txt".into()],
        unreadable: vec![StoreError::Damaged { file: "all.zip: x.2048".into() }],
        ..Losses::default()
    };
    assert_eq!(losses(&there, &zipped(&files)), Some(others));

    let last_night = export(&there);
    there.write("settings.toml", b"theme = 'retro'").unwrap();
    assert_eq!(losses(&there, &last_night), None);
    there.remove("games/000000000002.2048").unwrap();
    assert_eq!(losses(&there, &last_night).map(|it| it.games), Some(1));
}
