//! Export and import.

use app::protocol::{Capabilities, Event, ImportSource, Request};
use engine::Game;
use store::backend::Memory;
use store::{Backend, Store};

use crate::driver::{Driver, screenshots, sized, tiny};

fn export(memory: &Memory) -> Vec<u8> {
    Store::new(memory.clone()).export(&[], jiff::Timestamp::UNIX_EPOCH).bytes
}

/// Exports one store, and imports that into the other.
pub fn carry(from: &Memory, to: &Memory) {
    import(&mut Driver::start(to, Capabilities::WEB, None), export(from));
}

fn import(driver: &mut Driver, bytes: Vec<u8>) -> String {
    driver.send(Event::Import(ImportSource::File { name: "all.zip".into(), bytes }));
    let Some(dialog) = driver.view().dialog else { return driver.status() };
    driver.keys("enter");
    dialog.paragraphs.concat()
}

#[test]
fn everything_goes_to_a_browser_and_back_with_nothing_lost_or_doubled() {
    let mut desktop = Driver::on(Capabilities::DESKTOP, sized("3", 1)).played_out();
    desktop.keys("r esc n enter g delete esc , right esc left down right");
    desktop.save_as("mine");
    desktop.choose("Export everything");
    assert!(desktop.status().contains("games and saves: 2"), "{}", desktop.status());
    let name = format!("exports/{}", desktop.memory.names("exports").unwrap()[0]);

    let mut browser = Driver::in_browser(sized("3", 5));
    let zip = desktop.memory.read(&name, usize::MAX).unwrap();
    assert!(import(&mut browser, zip.clone()).contains("New games and saves: 2."));
    assert_eq!((browser.games(), browser.play().best), (desktop.games(), desktop.play().best));
    assert_eq!(browser.view().theme, desktop.view().theme);
    let journal = |driver: &Driver| driver.store().journal().0;
    assert!(journal(&browser) == journal(&desktop) && !journal(&browser).notes.is_empty());
    let files = browser.memory.files();
    assert!(import(&mut browser, zip).contains("Already here: 2."));
    assert!(browser.memory.files() == files);

    // The game that is open on the desktop is played on in the browser.
    browser.keys("g down enter up left down right");
    let report = import(&mut desktop, export(&browser.memory));
    assert!(report.contains("New games and saves: 0. Updated: 1."));
    assert_eq!((desktop.board(), desktop.games()), (browser.board(), browser.games()));
}

#[test]
fn a_daily_that_was_played_on_in_two_places_has_the_longer_game_as_its_result_in_both() {
    let mut here = Driver::in_browser(Game::new(20_260_101));
    here.keys("left down right up left down right up");
    let mut there = Driver::in_browser(Game::new(1));
    import(&mut there, export(&here.memory));
    here.keys("left");
    there.keys("g enter right down left");
    import(&mut here, export(&there.memory));
    import(&mut there, export(&here.memory));
    for driver in [here, there] {
        let catalog = driver.store().catalog().0;
        let result = catalog.daily("2026-01-01".parse().unwrap()).unwrap();
        assert_eq!(driver.move_counts(), vec![9, 11]);
        assert_eq!(catalog.summary(result).unwrap().moves, 11);
    }
}

#[test]
fn importing_settings_replaces_only_those_left_at_their_default() {
    let ours = "theme = 'dark' # mine\n[keys]\nhint = 'x'\n";
    let theirs = "theme = 'retro'\nanimation = 'off'\n[keys]\nundo = 'x'\nredo = ['f9']\n";
    let [mut here, there] = [ours, theirs].map(|it| Driver::with_settings(it, Game::new(1)));
    import(&mut here, export(&there.memory));
    assert_eq!(
        String::from_utf8(here.memory.read("settings.toml", 999).unwrap()).unwrap(),
        "theme = 'dark' # mine\nanimation = \"off\"\n[keys]\nhint = 'x'\nredo = [\"f9\"]\n"
    );
}

#[test]
fn an_import_says_what_it_deleted_and_what_it_could_not_read() {
    let mut here = Driver::classic();
    here.save_as("old");
    let mut there = Driver::playing(Game::new(1));
    import(&mut there, export(&here.memory));
    here.keys("o delete");
    assert!(import(&mut here, export(&there.memory)).contains("you have deleted them: 1."));
    let mut zip = export(&here.memory);
    assert!(import(&mut there, zip.clone()).contains("deleted them elsewhere: 1."));
    let text = import(&mut there, zip[..zip.len() / 2].into());
    assert!(text.contains("all.zip is damaged") && text.contains("nothing here has changed"));
    zip[60] ^= 1;
    assert!(import(&mut there, zip).contains("Not imported: Cannot read all.zip: records.2048"));
}

#[test]
fn a_page_downloads_nothing_by_itself_but_asks_to_keep_its_storage_once_there_is_something_to_lose()
{
    let mut driver = Driver::in_browser(tiny(1));
    assert!(driver.requests.is_empty());
    let suggestions = [(); 4].map(|()| {
        driver.play_to_the_end();
        let is_suggested = driver.status().contains("home screen");
        driver.keys("n enter");
        is_suggested
    });
    assert_eq!(suggestions, [false, false, true, false]);
    assert!(driver.requests.contains(&Request::KeepStorage));
    assert!(screenshots(&driver.memory).is_empty());
}
