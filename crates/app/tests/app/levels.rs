use app::coach::SearchJob;
use app::protocol::{Capabilities, Effect, Event, Input};
use app::runtime::setup;
use app::time::{Now, Zone};
use app::{App, Host};
use engine::Game;
use solver::Level::{self, Beginner, Coach, Regular, Strong};
use store::backend::Memory;
use store::{Backend, Store};

use crate::driver::{Driver, given, launch, own, put, sized};

/// With games that a level's model played to their end, one a day from that day on.
fn add_games(memory: &Memory, level: Level, days: std::ops::Range<u64>, is_assisted: bool) {
    for day in days {
        let mut stored = own(day, Game::new(day), "", &format!("2027-01-{day:02}T12:00Z"));
        stored.meta.assisted = is_assisted;
        solver::play(&mut level.player(day).unwrap(), &mut stored.game).unwrap();
        stored.note_change(0, stored.meta.updated);
        put(memory, &stored);
    }
    Store::new(memory.clone()).save_records();
}

/// The level of each search that the keys ask for, and the file that it needs.
fn asked(memory: &Memory, game: Game, keys: &str) -> Vec<(Level, Option<&'static str>)> {
    let (language, now) = (app::text::Language::ENGLISH, Now::default());
    let host = Host { capabilities: Capabilities::TERMINAL, language, zone: Zone::UTC, entropy: 1 };
    let mut store = Store::new(memory.clone());
    let mut app = App::new(setup(&mut store, launch(Some(game)), host, now), now);
    let mut levels = Vec::new();
    let key = |name| Event::Key(app::prefs::Chord::parse(name).unwrap());
    let mut events = Vec::from_iter(keys.rsplit(' ').map(key));
    while let Some(event) = events.pop() {
        for effect in app.handle(event, now) {
            match effect {
                Effect::Search(_, SearchJob::Stop) | Effect::Request(_) => {}
                Effect::Search(_, job) => levels.push((job.level(), job.weights())),
                Effect::Store(job) => {
                    app::runtime::run(&mut store, job, now.wall, |it| events.push(Event::Done(it)));
                }
            }
        }
    }
    levels
}

fn hinted(memory: &Memory, game: Game) -> Level {
    asked(memory, game, "left i enter")[0].0
}

#[test]
fn the_level_starts_at_beginner_and_follows_the_last_games_that_had_no_help() {
    let memory = Memory::default();
    assert_eq!(asked(&memory, Game::new(99), "i enter"), [(Beginner, Some("beginner.weights"))]);
    for (model, days, is_assisted, level) in [
        (Strong, 1..3, true, Beginner),
        (Strong, 3..8, false, Strong),
        (Regular, 8..18, false, Regular),
        (Beginner, 18..28, false, Beginner),
    ] {
        add_games(&memory, model, days, is_assisted);
        assert_eq!(hinted(&memory, Game::new(99)), level);
    }
}

#[test]
fn a_game_that_has_outgrown_the_level_gets_a_higher_one_unless_the_player_chose() {
    let memory = Memory::default();
    let levels = |tiles: [u64; 4]| {
        tiles.map(|it| hinted(&memory, given(&format!("0 {it} 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"))))
    };
    assert_eq!(levels([512, 1024, 4096, 8192]), [Beginner, Regular, Strong, Coach]);
    memory.write("settings.toml", b"level = 'regular'").unwrap();
    assert_eq!(levels([512, 1024, 4096, 8192]), [Regular; 4]);
    assert_eq!(hinted(&memory, sized("3", 1)), Coach);
}

#[test]
fn practice_is_at_the_players_level_and_autoplay_is_always_the_coach() {
    let first = |keys| asked(&Memory::default(), Game::new(1), keys)[0].0;
    assert_eq!([first("e"), first("p enter")], [Beginner, Coach]);
}

#[test]
fn changing_the_level_in_a_review_makes_it_again_and_is_remembered() {
    let mut driver = Driver::classic().after("left down r");
    driver.press("Level");
    let value = |driver: &Driver| match &driver.dialog().fields[0].input {
        Input::Choice(options) => options.value().to_owned(),
        other => panic!("{other:?}"),
    };
    assert_eq!(value(&driver), "Auto: beginner");
    driver.keys_only("left");
    assert!(value(&driver) == "coach" && driver.is_in_progress());
    driver.press("Done");
    assert!(!driver.is_in_progress() && hinted(&driver.memory, Game::new(1)) == Coach);
}
