//! What is promised of the data folder, with real files. The terminal program's tests have the
//! promises that take a second process.

use std::fs;
use std::path::{Path, PathBuf};

use app::Host;
use app::prefs::Chord;
use app::protocol::{Capabilities, Event};
use app::runtime::Threads;
use engine::Game;
use store::backend::Folder;
use store::{Store, StoreError};
use tempfile::{TempDir, tempdir};

use crate::driver::{PlayState, launch, next_start};

type Session = app::runtime::Session<Threads>;

fn start(dir: &Path, game: Option<Game>) -> Session {
    // With fresh entropy, a new game would now and then block the keys that a test presses.
    let host = Host { entropy: next_start(), ..app::native::host(Capabilities::TERMINAL) };
    let mut session = app::native::session(launch(game), host, Folder::at(dir), || {});
    session.settle();
    session
}

fn send(session: &mut Session, event: Event) {
    session.handle(event);
    session.settle();
}

fn keys(session: &mut Session, keys: &str) {
    for key in keys.split_whitespace() {
        send(session, Event::Key(Chord::parse(key).unwrap()));
    }
}

fn message(session: &Session) -> String {
    session.view().dialog.map(|dialog| dialog.paragraphs.concat()).unwrap_or_default()
}

fn status(session: &Session) -> String {
    session.view().status.unwrap().text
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
    keys(&mut start(dir.path(), Some(Game::new(42))), "left down right up left down z");
    let file = files(&dir.path().join("games"), "2048").remove(0);
    (dir, file)
}

#[test]
fn a_save_with_any_byte_flipped_or_cut_anywhere_is_quarantined_and_the_player_is_told() {
    let (dir, file) = played();
    let whole = fs::read(&file).unwrap();
    let flipped = (0..whole.len()).map(|at| {
        let mut bytes = whole.clone();
        bytes[at] ^= 1 << (at % 8);
        bytes
    });
    for damaged in flipped.chain((0..whole.len()).map(|len| whole[..len].to_vec())) {
        fs::write(&file, &damaged).unwrap();
        let session = start(dir.path(), None);
        assert!(message(&session).contains("has been moved"), "{}", message(&session));
        assert_eq!(PlayState::from(session.view()).moves, 0);
        let aside = files(&dir.path().join("damaged"), "2048").remove(0);
        assert_eq!(fs::read(&aside).unwrap(), damaged);
        fs::remove_file(aside).unwrap();
    }
}

#[test]
fn a_game_whose_file_a_newer_release_has_rewritten_goes_on_in_a_copy() {
    let (dir, file) = played();
    let mut session = start(dir.path(), None);
    let mut newer = fs::read(&file).unwrap();
    newer.truncate(newer.len() - 4);
    newer[8] = 99;
    newer.extend(crc32fast::hash(&newer).to_le_bytes());
    fs::write(&file, &newer).unwrap();
    keys(&mut session, "up");
    assert!(message(&session).contains("newer version"), "{}", message(&session));
    assert_eq!((session.finish(), fs::read(&file).unwrap()), (None, newer));
    assert_eq!(files(&dir.path().join("games"), "2048").len(), 2);
}

#[test]
fn a_file_above_the_limit_is_refused_unread() {
    let (dir, file) = played();
    fs::File::options().write(true).open(&file).unwrap().set_len((64 << 20) + 1).unwrap();
    let errors = Store::new(Folder::at(dir.path())).catalog().1;
    assert!(matches!(errors[..], [StoreError::TooLarge { .. }]));
}

#[test]
fn screenshots_never_overwrite_one_another() {
    let dir = english();
    let mut session = start(dir.path(), Some(Game::new(42)));
    keys(&mut session, "f6 f6 f6");
    let pictures = files(&dir.path().join("screenshots"), "png");
    assert_eq!(pictures.len(), 3);
    assert!(pictures.iter().any(|path| status(&session).contains(path.to_str().unwrap())));
}

#[test]
fn a_changed_setting_keeps_the_comments_and_a_file_with_a_mistake_is_not_overwritten() {
    let (dir, _) = played();
    let path = dir.path().join("settings.toml");
    fs::write(&path, "# mine\nlanguage = 'en'\ntheme = 'light' # by day\n").unwrap();
    keys(&mut start(dir.path(), None), ", right");
    let expected = "# mine\nlanguage = 'en'\ntheme = \"dark\" # by day\n";
    assert_eq!(fs::read_to_string(&path).unwrap(), expected);

    let mistaken = "language = 'en'\ntheme = 'purple'\n";
    fs::write(&path, mistaken).unwrap();
    let mut session = start(dir.path(), None);
    assert!(message(&session).contains("line 2"));
    keys(&mut session, "enter , right");
    assert_eq!(fs::read_to_string(&path).unwrap(), mistaken);
}

#[cfg(unix)]
#[test]
fn settings_that_are_linked_from_elsewhere_stay_there() {
    let (dir, elsewhere) = (tempdir().unwrap(), english());
    let (link, file) = (dir.path().join("settings.toml"), elsewhere.path().join("settings.toml"));
    std::os::unix::fs::symlink(&file, &link).unwrap();
    keys(&mut start(dir.path(), None), ", right");
    assert!(link.is_symlink() && fs::read_to_string(file).unwrap().contains("light"));
}

#[test]
fn a_file_that_is_dropped_on_a_terminal_opens_by_its_quoted_path() {
    let dir = english();
    let file = dir.path().join("my game.vrs");
    fs::write(&file, "4x4-1_00000g00i").unwrap();
    let mut session = start(dir.path(), None);
    for (path, status) in [
        (format!("'{}' ", file.display()), "It has been added"),
        (file.display().to_string(), "It was already"),
        (format!("file://{}", file.display()).replace(' ', "%20"), "It was already"),
    ] {
        send(&mut session, Event::Paste(path));
        assert!(session.view().status.unwrap().text.starts_with(status));
    }
    send(&mut session, Event::Paste("other.vrs".into()));
    assert!(message(&session).starts_with("There is no file \"other.vrs\""));
}

#[test]
fn an_unpacked_export_is_imported_by_the_path_of_its_folder() {
    let ((there, _), here) = (played(), english());
    let mut session = start(here.path(), None);
    send(&mut session, Event::Import(app::protocol::ImportSource::Path(there.path().into())));
    assert!(status(&session).contains("New games and saves: 1."), "{}", status(&session));
    assert_eq!(files(&here.path().join("games"), "2048").len(), 1);
}

#[test]
fn our_stale_temporary_files_are_swept_and_no_others() {
    let (dir, _) = played();
    let files = [
        (".tmp2048-abcdef", 2, false),
        ("games/.tmpabcdef", 2, false),
        (".tmp2048-inuse", 0, true),
        (".tmpabcdef", 2, true),
    ];
    for (name, hours, _) in files {
        let then = std::time::SystemTime::now() - std::time::Duration::from_hours(hours);
        fs::File::create(dir.path().join(name)).unwrap().set_modified(then).unwrap();
    }
    Store::new(Folder::at(dir.path())).refresh(jiff::Timestamp::UNIX_EPOCH);
    for (name, _, stays) in files {
        assert_eq!(dir.path().join(name).exists(), stays, "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_among_the_games_is_named_and_not_waited_for() {
    let (dir, _) = played();
    let pipe = dir.path().join("games/pipe.2048");
    assert!(std::process::Command::new("mkfifo").arg(pipe).status().unwrap().success());
    let (catalog, errors) = Store::new(Folder::at(dir.path())).refresh(jiff::Timestamp::UNIX_EPOCH);
    assert_eq!(catalog.present().count(), 1);
    assert!(matches!(&errors[..], [StoreError::Read { file, .. }] if file.ends_with("pipe.2048")));
}

#[test]
fn a_second_window_is_told_of_the_first_without_a_dialog() {
    let (dir, _) = played();
    let (_first, second) = (start(dir.path(), None), start(dir.path(), None));
    assert!(message(&second).is_empty() && status(&second).contains("another window"));
}
