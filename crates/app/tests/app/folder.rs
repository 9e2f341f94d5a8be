//! What is promised of the data folder, with real files. The terminal program's tests have the
//! promises that take a second process.

use std::fs;
use std::path::{Path, PathBuf};

use app::event::Event;
use app::format::{self, FormatError};
use app::keys::Chord;
use app::native::{Folder, Session, Start};
use app::{Platform, Trouble};
use engine::Game;
use tempfile::{TempDir, tempdir};

fn start(dir: &Path, start: Start) -> Session {
    let mut session = Session::start(start, Platform::Terminal, Folder::at(dir), || {});
    session.settle();
    session
}

fn keys(session: &mut Session, keys: &str) {
    for key in keys.split_whitespace() {
        session.handle(Event::Key(Chord::parse(key).unwrap()));
        session.settle();
    }
}

fn message(session: &Session) -> String {
    session.view().dialog.map(|dialog| dialog.paragraphs.concat()).unwrap_or_default()
}

fn files(dir: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(dir).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

/// An empty folder, whose game is in English whatever the system's language.
fn english() -> TempDir {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("settings.toml"), "language = 'en'\n").unwrap();
    dir
}

/// A folder with one game in it, and that game's file.
fn played() -> (TempDir, PathBuf) {
    let dir = english();
    keys(&mut start(dir.path(), Start::New(Game::new(42))), "left down right up left down z");
    let file = files(&dir.path().join("games"), "2048").remove(0);
    (dir, file)
}

fn with_version(bytes: &[u8], version: u32) -> Vec<u8> {
    let mut bytes = bytes[..bytes.len() - 4].to_vec();
    bytes[8..12].copy_from_slice(&version.to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

#[test]
fn a_save_with_any_byte_flipped_or_cut_anywhere_is_set_aside_and_the_player_is_told() {
    let (dir, file) = played();
    let whole = fs::read(&file).unwrap();
    let flipped = (0..whole.len()).map(|at| {
        let mut bytes = whole.clone();
        bytes[at] ^= 1 << (at % 8);
        bytes
    });
    for damaged in flipped.chain((0..whole.len()).map(|len| whole[..len].to_vec())) {
        fs::write(&file, &damaged).unwrap();
        let session = start(dir.path(), Start::Resume);
        assert!(message(&session).contains("set aside"), "{}", message(&session));
        assert_eq!(session.view().play.moves, 0);
        let aside = files(&dir.path().join("damaged"), "2048").remove(0);
        assert_eq!(fs::read(&aside).unwrap(), damaged);
        fs::remove_file(aside).unwrap();
    }
}

#[test]
fn a_payload_that_is_wrong_under_a_good_checksum_never_gives_an_impossible_game() {
    let whole = fs::read(played().1).unwrap();
    for (at, byte) in
        (12..whole.len() - 4).flat_map(|at| [0, 1, 0x7f, 0xfc, 0xfd].map(|it| (at, it)))
    {
        let mut bytes = whole.clone();
        bytes[at] = byte;
        match format::decode_game(&with_version(&bytes, 1)) {
            Ok(stored) => {
                let replayed = Game::from_replay(&stored.game.replay()).unwrap();
                assert_eq!(replayed.board(), stored.game.board());
            }
            Err(error) => assert_eq!(error, FormatError::Damaged),
        }
    }
}

#[test]
fn files_from_a_newer_release_are_left_untouched() {
    let (dir, game) = played();
    let paths = [game, dir.path().join("records.2048"), dir.path().join("last.2048")];
    let newer = paths.each_ref().map(|path| with_version(&fs::read(path).unwrap(), 2));
    paths.iter().zip(&newer).for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
    let mut session = start(dir.path(), Start::Resume);
    assert!(message(&session).contains("newer release"));
    keys(&mut session, "left down");
    assert_eq!(session.finish(), None);
    assert_eq!(paths.map(|path| fs::read(path).unwrap()), newer);
    assert_eq!(files(&dir.path().join("games"), "2048").len(), 2);
}

#[test]
fn damaged_records_are_rebuilt_from_the_games() {
    let (dir, _) = played();
    let best = start(dir.path(), Start::Resume).view().play.best;
    fs::write(dir.path().join("records.2048"), "junk").unwrap();
    let session = start(dir.path(), Start::New(Game::new(1)));
    assert!(best > 0 && session.view().play.best == best);
    assert!(message(&session).contains("set aside"));
}

#[test]
fn a_folder_that_cannot_be_written_is_shown_and_quitting_gives_the_replay() {
    let dir = english();
    // A file in the folder's place stops root too, which permissions do not.
    fs::write(dir.path().join("games"), "").unwrap();
    let mut session = start(dir.path(), Start::New(Game::new(42)));
    keys(&mut session, "left");
    assert!(session.view().play.status.warning);
    let mut game = Game::new(42);
    game.apply(engine::Direction::Left);
    assert!(session.finish().unwrap().contains(&game.replay().to_string()));
}

#[test]
fn a_file_above_the_limit_is_refused_unread() {
    let (dir, file) = played();
    fs::File::options().write(true).open(&file).unwrap().set_len((64 << 20) + 1).unwrap();
    assert!(matches!(Folder::at(dir.path()).catalog().1[..], [Trouble::TooLarge { .. }]));
}

#[test]
fn screenshots_never_overwrite_one_another() {
    let dir = english();
    let mut session = start(dir.path(), Start::New(Game::new(42)));
    keys(&mut session, "f6 f6 f6");
    let pictures = files(&dir.path().join("screenshots"), "png");
    assert_eq!(pictures.len(), 3);
    assert!(pictures.iter().any(|path| message(&session).contains(path.to_str().unwrap())));
}

#[test]
fn a_changed_setting_keeps_the_comments_and_a_file_with_a_mistake_is_not_overwritten() {
    let (dir, _) = played();
    let path = dir.path().join("settings.toml");
    fs::write(&path, "# mine\nlanguage = 'en'\ntheme = 'light' # by day\n").unwrap();
    keys(&mut start(dir.path(), Start::Resume), ", right");
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "# mine\nlanguage = 'en'\ntheme = \"dark\" # by day\n"
    );

    let mistaken = "language = 'en'\ntheme = 'purple'\n";
    fs::write(&path, mistaken).unwrap();
    let mut session = start(dir.path(), Start::Resume);
    assert!(message(&session).contains("line 2"));
    keys(&mut session, "enter , right");
    assert_eq!(fs::read_to_string(&path).unwrap(), mistaken);
}

/// These files are as the first release wrote them. They are never to be regenerated.
#[test]
fn a_folder_of_format_1_opens_whole() {
    let (fixture, dir) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1"), english());
    fs::create_dir(dir.path().join("games")).unwrap();
    for file in [fixture.clone(), fixture.join("games")].iter().flat_map(|it| files(it, "2048")) {
        fs::copy(&file, dir.path().join(file.strip_prefix(&fixture).unwrap())).unwrap();
    }
    let (catalog, troubles) = Folder::at(dir.path()).catalog();
    assert_eq!(troubles, []);
    let listed: Vec<_> = (catalog.newest_first().into_iter())
        .map(|it| (it.meta.name.as_ref().map(|name| name.as_str()), it.seed, it.moves, it.score))
        .collect();
    assert_eq!(listed, [(None, 42, 25, 124), (Some("存档 one"), 42, 19, 100), (None, 3, 7, 16)]);
    let rules = app::text::Language::English.rules(catalog.newest_first()[2].rules);
    assert_eq!(rules, "3x2, 25% fours, chain, target 64");

    let session = start(dir.path(), Start::Resume);
    let play = session.view().play;
    assert_eq!(
        (
            play.moves,
            play.undos_left,
            play.can_redo,
            play.assisted,
            play.best,
            play.best_without_undo
        ),
        (25, 8, true, true, 100, 32)
    );
}
