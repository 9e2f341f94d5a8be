//! Export and import.

use app::protocol::{Capabilities, Event, ImportSource, Job, Request};
use app::text::Language;
use engine::Game;
use store::backend::Memory;
use store::{Backend, Store};

use crate::driver::{Driver, screenshots, sized, tiny};

fn export(memory: &Memory) -> Vec<u8> {
    Store::new(memory.clone()).export(&[], jiff::Timestamp::UNIX_EPOCH).bytes
}

pub fn carry(from: &Memory, to: &Memory) {
    let (store, zip) = (&mut Store::new(to.clone()), export(from));
    let source = ImportSource::File { name: "all.zip".into(), bytes: zip };
    let job = Job::Import { source, asked_on: Default::default(), language: Language::ENGLISH };
    app::runtime::run(store, job, jiff::Timestamp::UNIX_EPOCH, drop);
}

fn bring(driver: &mut Driver, bytes: Vec<u8>) -> String {
    driver.send(Event::Import(ImportSource::File { name: "all.zip".into(), bytes }));
    let Some(dialog) = driver.view().dialog else { return driver.status() };
    driver.keys("enter");
    dialog.paragraphs.concat()
}

#[test]
fn everything_goes_to_a_browser_and_back_with_nothing_lost_or_doubled() {
    let mut desktop = Driver::start(&Memory::default(), Capabilities::DESKTOP, Some(sized("3", 1)));
    desktop.play_to_the_end();
    desktop.keys("r esc n enter g delete esc , right esc left down right");
    desktop.save_as("mine");
    desktop.choose("Export everything");
    assert!(desktop.status().contains("games and saves: 2"), "{}", desktop.status());
    let name = format!("exports/{}", desktop.memory.names("exports").unwrap()[0]);

    let mut browser = Driver::start(&Memory::default(), Capabilities::WEB, Some(sized("3", 5)));
    let zip = desktop.memory.read(&name, usize::MAX).unwrap();
    assert!(bring(&mut browser, zip.clone()).contains("New games and saves: 2."));
    assert_eq!((browser.games(), browser.play().best), (desktop.games(), desktop.play().best));
    assert_eq!(browser.view().theme, desktop.view().theme);
    let journal = |driver: &Driver| Store::new(driver.memory.clone()).journal().0;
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
fn an_import_says_what_it_deleted_and_what_it_could_not_read() {
    let mut here = Driver::playing(Game::new(42));
    here.save_as("old");
    let mut there = Driver::playing(Game::new(1));
    bring(&mut there, export(&here.memory));
    here.keys("o delete");
    assert!(bring(&mut here, export(&there.memory)).contains("you have deleted them: 1."));
    let mut zip = export(&here.memory);
    assert!(bring(&mut there, zip.clone()).contains("deleted them elsewhere: 1."));
    let words = bring(&mut there, zip[..zip.len() / 2].into());
    assert!(words.contains("all.zip is damaged") && words.contains("nothing here has changed"));
    zip[60] ^= 1;
    assert!(bring(&mut there, zip).contains("Not imported: Cannot read all.zip: records.2048"));
}

#[test]
fn a_page_downloads_nothing_unasked_but_guards_its_storage_once_there_is_something_to_lose() {
    let mut driver = Driver::start(&Memory::default(), Capabilities::WEB, Some(tiny(1)));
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
