//! Export and import.

use std::io::{Cursor, Read, Write};

use app::library::{GameId, ImportReport, SaveName, StoredGame};
use app::protocol::{Brought, Event, Platform, Request};
use app::storage::backend::Memory;
use app::storage::{Backend, Export, Store};
use engine::Game;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::driver::{Driver, games, move_counts, own, put, screenshots, sized, tiny};

const NOON: &str = "2027-01-20T12:00Z";

fn export(memory: &Memory) -> Vec<u8> {
    Store::new(memory.clone()).export(&[]).zip
}

fn try_merge(memory: &Memory, zip: &[u8]) -> Result<ImportReport, app::Trouble> {
    let export = Export::from_zip("all.zip", zip)?;
    Store::new(memory.clone()).importer()?.export(&export, &app::commands())
}

/// The games that were added, updated and known.
pub fn carry(from: &Memory, to: &Memory) -> [usize; 3] {
    let ImportReport { added, updated, known, .. } = try_merge(to, &export(from)).unwrap();
    [added, updated, known]
}

fn holding(stored: &[StoredGame]) -> Memory {
    let memory = Memory::default();
    stored.iter().for_each(|game| put(&memory, game));
    memory
}

fn bring(driver: &mut Driver, bytes: Vec<u8>) -> String {
    driver.send(Event::Bring(Brought::File { name: "all.zip".into(), bytes }));
    let Some(dialog) = driver.view().dialog else { return driver.status() };
    driver.keys("enter");
    dialog.paragraphs.concat()
}

fn zipped<'a>(files: impl IntoIterator<Item = (String, &'a [u8])>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn everything_goes_to_a_browser_and_back_with_nothing_lost_or_doubled() {
    let mut desktop = Driver::start(&Memory::default(), Platform::Desktop, Some(sized("3", 1)));
    desktop.play_to_the_end();
    desktop.keys("r esc n enter g delete esc , right esc left down right");
    desktop.save_as("mine");
    desktop.choose("Export everything");
    assert!(desktop.status().contains("games and saves: 2"), "{}", desktop.status());
    let name = format!("exports/{}", desktop.memory.names("exports").unwrap()[0]);

    let mut browser = Driver::start(&Memory::default(), Platform::Web, Some(sized("3", 5)));
    let zip = desktop.memory.read(&name, usize::MAX).unwrap();
    assert!(bring(&mut browser, zip.clone()).contains("New games and saves: 2."));
    assert_eq!((browser.games(), browser.play().best), (desktop.games(), desktop.play().best));
    assert_eq!(browser.view().theme, desktop.view().theme);
    let journal = |driver: &Driver| Store::new(driver.memory.clone()).journal(None).0;
    assert!(journal(&browser) == journal(&desktop) && !journal(&browser).notes.is_empty());
    let files = browser.memory.files();
    assert!(
        bring(&mut browser, zip).contains("Already here: 2.") && browser.memory.files() == files
    );

    // The game that is open on the desktop is played on in the browser.
    browser.keys("g down enter up left down right");
    assert!(
        bring(&mut desktop, export(&browser.memory))
            .contains("New games and saves: 0. Updated: 1.")
    );
    assert_eq!((desktop.board(), desktop.games()), (browser.board(), browser.games()));
}

#[test]
fn two_histories_of_a_game_are_both_kept_and_no_journey_doubles_them() {
    let version = |moves| own(1, Game::new(42), moves, NOON);
    let (here, there) = (holding(&[version("LDRU")]), holding(&[version("LDURL")]));
    assert_eq!([carry(&there, &here), carry(&here, &there)], [[1, 0, 0], [1, 0, 1]]);
    put(&there, &version("LDURLDR"));
    assert_eq!([carry(&here, &there), carry(&there, &here)], [[0, 0, 2], [0, 1, 1]]);
    assert_eq!([move_counts(&here), move_counts(&there)], [[4, 7], [4, 7]]);
}

#[test]
fn two_forks_that_each_computer_has_under_the_id_of_the_other_are_not_doubled() {
    let holding_both = |original, copied| {
        let (id, at) = (GameId::from_bits(2), NOON.parse().unwrap());
        let copy = own(1, Game::new(42), copied, NOON).into_copy(id, None, at);
        holding(&[own(1, Game::new(42), original, NOON), copy])
    };
    let (here, there) = (holding_both("LDRU", "LDURL"), holding_both("LDURL", "LDRU"));
    assert_eq!([carry(&there, &here), carry(&here, &there)], [[0, 0, 2], [0, 0, 2]]);
    assert_eq!((games(&here), move_counts(&here)), (games(&there), vec![4, 5]));
}

#[test]
fn a_longer_version_takes_the_place_of_ours_and_keeps_our_marks() {
    let mut helped = own(1, Game::new(42), "LD", NOON);
    helped.meta.assisted = true;
    let (here, there) = (holding(&[helped]), holding(&[own(1, Game::new(42), "LDRU", NOON)]));
    assert_eq!([carry(&there, &here), carry(&there, &here)], [[0, 1, 0], [0, 0, 1]]);
    assert!(move_counts(&here) == [4] && games(&here)[0].meta.assisted);
}

#[test]
fn a_game_whose_file_here_cannot_be_read_is_added_once_beside_it() {
    let (here, there) = (Memory::default(), holding(&[own(1, Game::new(42), "LDRU", NOON)]));
    here.write("games/000000000001.2048", b"junk").unwrap();
    assert_eq!([carry(&there, &here), carry(&there, &here)], [[1, 0, 0], [0, 0, 1]]);
    assert_eq!(here.read("games/000000000001.2048", 99).unwrap(), b"junk");
}

/// The files of an export of two games, each with its name.
fn unpacked() -> Vec<(String, Vec<u8>)> {
    let there = holding(&[1, 2].map(|id| own(id, Game::new(id), "LDRU", NOON)));
    let mut zip = zip::ZipArchive::new(Cursor::new(export(&there))).unwrap();
    let file = |index| {
        let (mut entry, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (String::from_utf8(entry.name_raw().into()).unwrap(), bytes)
    };
    (0..3).map(file).collect()
}

#[test]
fn an_export_that_was_rearranged_comes_whole_and_other_files_in_it_are_named() {
    for folder in ["", "backup/Games/", "a\\b\\"] {
        let files = unpacked();
        let moved = files
            .iter()
            .map(|(name, it)| (folder.to_owned() + &name.replace("games/", ""), &it[..]));
        let others =
            ["notes.txt", ".DS_Store", "__MACOSX/._records.2048"].map(|it| (it.into(), &b"x"[..]));
        let mut driver = Driver::playing(Game::new(1));
        let words = bring(&mut driver, zipped(moved.chain(others)));
        assert!(words.contains("saves: 2.") && words.ends_with("(1): notes.txt"), "{words}");
        assert_eq!(driver.games().len(), 2);
    }
}

#[test]
fn an_export_that_has_lost_a_game_says_so() {
    let (files, mut driver) = (unpacked(), Driver::playing(Game::new(1)));
    let words =
        bring(&mut driver, zipped(files[1..].iter().map(|(name, it)| (name.clone(), &it[..]))));
    assert!(words.contains("saves: 1.") && words.contains("were missing: 1."), "{words}");
}

#[test]
fn two_saves_of_one_name_are_both_kept() {
    let save = |id| {
        let mut stored = own(id, Game::new(id), "LDR", NOON);
        stored.meta.name = SaveName::new("best").ok();
        holding(&[stored])
    };
    let (here, there) = (save(1), save(2));
    assert_eq!(
        [carry(&there, &here), carry(&there, &here), carry(&here, &there)],
        [[1, 0, 0], [0, 0, 1], [1, 0, 1]]
    );
    assert_eq!(games(&here), games(&there));
    let mut names: Vec<_> =
        games(&here).iter().map(|it| it.meta.name.as_ref().unwrap().to_string()).collect();
    names.sort();
    assert_eq!(names, ["best", "best (2)"]);
}

#[test]
fn a_choice_made_here_stands_and_a_default_gives_way() {
    let (here, there) = (Memory::default(), Memory::default());
    here.write("settings.toml", b"theme = 'dark' # mine\n[keys]\nhint = 'x'\n").unwrap();
    let theirs = "theme = 'retro'\nanimation = 'off'\nscreenshots = 'records'\n[keys]\nundo = 'x'\nredo = ['f9']\n";
    there.write("settings.toml", theirs.as_bytes()).unwrap();
    carry(&there, &here);
    assert_eq!(
        String::from_utf8(here.read("settings.toml", 999).unwrap()).unwrap(),
        "theme = 'dark' # mine\nanimation = \"off\"\n[keys]\nhint = 'x'\nredo = [\"f9\"]\n"
    );
}

#[test]
fn wherever_the_disk_fills_everything_is_left_as_it_was() {
    let version = |moves: &str| own(1, Game::new(42), moves, NOON);
    let there = holding(&[
        version(&"LDRU".repeat(20)),
        own(2, Game::new(2), "LD", NOON),
        own(3, Game::new(3), "LD", NOON),
    ]);
    there.write("settings.toml", b"theme = 'dark'").unwrap();
    let (here, zip) = (holding(&[version("LD")]), export(&there));
    let before = here.files();
    let enough = (0..5000).step_by(10).find(|&room| {
        here.leave_room(room);
        try_merge(&here, &zip).inspect_err(|_| assert_eq!(here.files(), before, "{room}")).is_ok()
    });
    assert!(enough > Some(500) && games(&here).len() == 3);
}

#[test]
fn a_zip_with_any_byte_flipped_or_cut_anywhere_is_refused_or_gives_its_true_games() {
    let there = holding(&[own(1, Game::new(42), "LDRU", NOON)]);
    let whole = export(&there);
    let flipped = (0..whole.len()).map(|at| {
        let mut bytes = whole.clone();
        bytes[at] ^= 1 << (at % 8);
        bytes
    });
    for damaged in flipped.chain((0..whole.len()).map(|len| whole[..len].to_vec())) {
        let here = Memory::default();
        match try_merge(&here, &damaged) {
            Ok(_) => assert_eq!(games(&here), games(&there)),
            Err(_) => assert!(here.files().is_empty()),
        }
    }
}

#[test]
fn names_in_a_zip_never_say_where_a_file_goes() {
    let files = holding(&[own(1, Game::new(42), "LDRU", NOON)]).files();
    let game = &files.values().next().unwrap()[..];
    let names = [
        "../../games/../games/x.2048",
        "/etc/x.2048",
        "__MACOSX/games/._x.2048",
        "../settings.txt",
    ];
    let here = Memory::default();
    try_merge(&here, &zipped(names.map(|name| (name.into(), game)))).unwrap();
    assert_eq!(
        Vec::from_iter(here.files().into_keys()),
        ["games/000000000001.2048", "records.2048"]
    );
}

#[test]
fn another_zip_a_bomb_and_a_bad_part_are_each_named() {
    let (zeros, mut driver) = (vec![0; 2 << 20], Driver::playing(Game::new(1)));
    for (name, bytes, cause) in [
        ("photo.jpg", &b"x"[..], "not an export"),
        ("settings.toml", &zeros, "limit of 1 MiB"),
        ("games/a.2048", b"junk", "all.zip: games/a.2048 is damaged"),
    ] {
        let words = bring(&mut driver, zipped([(name.into(), bytes)]));
        assert!(words.contains(cause) && words.contains("nothing here has changed"), "{words}");
    }
}

#[test]
fn a_game_that_could_not_be_saved_is_in_the_export() {
    let unsaved = own(1, Game::new(42), "LDRU", NOON);
    let here = Memory::default();
    try_merge(&here, &Store::new(Memory::default()).export(std::slice::from_ref(&unsaved)).zip)
        .unwrap();
    assert_eq!(games(&here), [unsaved]);
}

#[test]
fn a_page_downloads_nothing_unasked_but_guards_its_storage_once_there_is_something_to_lose() {
    let mut driver = Driver::start(&Memory::default(), Platform::Web, Some(tiny(1)));
    assert!(driver.requests.is_empty());
    let suggestions = [(); 4].map(|()| {
        driver.play_to_the_end();
        let is_suggested = driver.status().contains("home screen");
        driver.keys("n enter");
        is_suggested
    });
    assert_eq!(suggestions, [false, false, true, false]);
    assert!(
        driver.requests.contains(&Request::KeepStorage) && screenshots(&driver.memory).is_empty()
    );
}
