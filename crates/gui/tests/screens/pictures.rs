//! `UPDATE_SNAPSHOTS=1 cargo test -p gui` draws these afresh. They need a GPU, or Mesa's lavapipe.

use std::time::Duration;

use app::protocol::Event;
use app::storage::Store;
use egui_kittest::{Harness, SnapshotOptions, SnapshotResults};
use engine::Game;

use crate::phones::{ON_ITS_SIDE, touched};
use crate::scene::Scene;
use crate::{
    CALENDAR, ENDGAMES, LESSONS, PHONE, SMALLEST, USUAL, WIDE, given, harness, sized, to_the_end,
};

const LATE: &str = "2 0 0 4 / 8 16 2 0 / 256 128 64 32 / 512 1024 2048 131072";

type Picture = (&'static str, Scene, [f32; 2]);

fn compare(pictures: impl IntoIterator<Item = Picture>) {
    compare_in(harness, pictures);
}

fn compare_in(
    harness: fn(Scene, [f32; 2]) -> Harness<'static, Scene>,
    pictures: impl IntoIterator<Item = Picture>,
) {
    // Drivers round the edges of shapes in their own ways.
    let options = SnapshotOptions::new().threshold(4.0).max_failed_pixels(20);
    let mut results = SnapshotResults::new();
    for (name, scene, size) in pictures {
        results.add(harness(scene, size).try_snapshot_options(name, &options));
    }
    results.unwrap();
}

#[test]
fn the_game() {
    let largest: Vec<u8> = (0..64).map(|cell| if cell <= 48 { cell } else { 0 }).collect();
    let largest = engine::Board::from_exponents("8".parse().unwrap(), &largest).unwrap();
    compare([
        ("play", Scene::new(given(LATE), "").after("left"), USUAL),
        ("hint", Scene::new(given(LATE), "theme = 'dark'").after("i"), WIDE),
        ("chances", Scene::new(given("16 4 2 / 0 8 0"), "").after("i"), [390.0, 700.0]),
        ("first", Scene::new(Game::new(42), ""), USUAL),
        ("won", Scene::new(given("aa00234012000000"), "theme = 'retro'").after("left"), USUAL),
        ("over", Scene::new(Game::new(42), "").after(&to_the_end()), USUAL),
        (
            "over_landscape",
            Scene::new(Game::new(42), "theme = 'dark'").after(&to_the_end()),
            [844.0, 390.0],
        ),
        ("over_smallest", Scene::new(sized("3"), "language = 'zh'").after(&to_the_end()), SMALLEST),
        (
            "largest",
            Scene::new(given(&largest.to_string()), "theme = 'high-contrast'").after("left"),
            SMALLEST,
        ),
    ]);
}

#[test]
fn the_daily_game_and_its_pages() {
    let daily = |settings| {
        Scene::new(Game::new(20_270_131), settings).after(&"left down right down ".repeat(34))
    };
    let compared = |settings| {
        let (mut scene, theirs) =
            (daily(settings), Scene::new(Game::new(20_270_131), "").after(&to_the_end()));
        let stored = Store::new(theirs.memory.clone());
        let replay =
            stored.read_game(stored.catalog().0.newest_first()[0].meta.id).unwrap().game.replay();
        scene.app.send(Event::Paste(replay.to_string()));
        scene.after("pagedown pagedown")
    };
    let many = || Scene::new(sized("3"), "").after(&(to_the_end() + "enter ").repeat(14));
    compare([
        ("daily", daily("theme = 'classic'\nsplits = 'on'"), WIDE),
        ("calendar", daily("language = 'zh'").after(CALENDAR).after("left"), PHONE),
        ("calendar_landscape", daily("theme = 'classic'").after(CALENDAR), [844.0, 390.0]),
        ("compare", compared("theme = 'classic'"), PHONE),
        ("compare_wide", compared("theme = 'dark'"), WIDE),
        ("games_usual", many().after("g down delete"), USUAL),
        ("find", daily("language = 'zh'").after("g /"), PHONE),
    ]);
}

#[test]
fn a_phone_on_its_side() {
    let scene = |keys| Scene::new(Game::new(42), "").after(keys);
    let pictures = [("touch_play", "left down"), ("touch_form", "left n"), ("touch_menu", "m")];
    compare_in(touched, pictures.map(|(name, keys)| (name, scene(keys), ON_ITS_SIDE)));
}

#[test]
fn a_phone_upright() {
    let scene = |settings, keys: &str| Scene::new(Game::new(42), settings).after(keys);
    let mut first = scene("", "");
    first.app.skip(Duration::from_millis(900));
    // A moment into the win.
    let mut winning = Scene::new(given("aa00234012000000"), "theme = 'dark'");
    winning.app.keys("left");
    winning.app.skip(Duration::from_millis(300));
    let pictures = [
        ("phone_first", first),
        ("phone_win", winning),
        ("phone_result", scene("screenshots = 'never'", &to_the_end())),
        ("phone_menu", scene("", "left down m")),
        ("phone_sizes", scene("theme = 'dark'", "n")),
    ];
    compare_in(touched, pictures.map(|(name, scene)| (name, scene, [390.0, 690.0])));
}

#[test]
fn the_dialogs_and_pages() {
    let six_games = (to_the_end() + "enter ").repeat(6);
    let after_six =
        |settings, keys: &str| Scene::new(sized("3"), settings).after(&six_games).after(keys);
    compare([
        (
            "new_game",
            Scene::new(Game::new(42), "language = 'zh'").after("left n tab tab enter"),
            USUAL,
        ),
        ("menu", Scene::new(Game::new(42), "theme = 'dark'").after("m"), [844.0, 390.0]),
        ("help", Scene::new(Game::new(42), "").after("f1"), WIDE),
        ("games", after_six("theme = 'colour-blind'", "g"), WIDE),
        ("stats", after_six("theme = 'dark'", "t"), WIDE),
        ("watch", after_six("", "g tab enter end"), SMALLEST),
        ("review", Scene::new(sized("3"), "").after(&to_the_end()).after("r enter"), WIDE),
        ("summary", Scene::new(Game::new(42), "").after(&to_the_end()).after("r"), PHONE),
        ("summary_wide", Scene::new(Game::new(42), "").after(&to_the_end()).after("r"), WIDE),
        (
            "review_usual",
            Scene::new(Game::new(42), "").after(&to_the_end()).after("r enter"),
            USUAL,
        ),
        ("practice", Scene::new(Game::new(42), "language = 'zh'").after("e left up down"), PHONE),
        (
            "endgame",
            Scene::new(Game::new(42), "").after(ENDGAMES).after("enter left up right"),
            PHONE,
        ),
        ("lessons", Scene::new(Game::new(42), "").after(LESSONS), PHONE),
        (
            "lesson",
            Scene::new(Game::new(42), "").after(LESSONS).after("down down down enter up i"),
            PHONE,
        ),
        (
            "lesson_landscape",
            Scene::new(Game::new(42), "language = 'zh'")
                .after(LESSONS)
                .after("down down down down down down enter"),
            [844.0, 390.0],
        ),
        ("editor", Scene::new(Game::new(42), "theme = 'dark'").after("b 2 0 1 x 5"), PHONE),
        ("following", Scene::new(Game::new(42), "").after("b 2 2 0 8 tab enter left down"), USUAL),
    ]);
}
