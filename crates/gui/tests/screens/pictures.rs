//! `UPDATE_SNAPSHOTS=1 cargo test -p gui` draws these afresh. They need a GPU, or Mesa's lavapipe.

use std::time::Duration;

use app::protocol::Event;
use egui_kittest::{Harness, SnapshotOptions, SnapshotResults};
use engine::Game;
use store::Store;

use crate::touch::touched;
use crate::tour::{
    CALENDAR, DAILY, ENDGAMES, LESSONS, Scene, every_tile, from_board, rounds, sized,
};
use crate::{LANDSCAPE, PHONE, SMALLEST, WIDE, WINDOW, classic, harness, scene};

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
    let in_modes = Game::with_rules("walls=2&evil&time-limit=12".parse().unwrap(), 42);
    compare([
        ("play", scene(from_board(LATE), "", "left"), WINDOW),
        ("hint", scene(from_board(LATE), "theme = 'dark'", "i"), WIDE),
        ("chances", scene(from_board("16 4 2 / 0 8 0"), "", "i"), [390.0, 700.0]),
        ("points", scene(from_board(LATE), "level = 'strong'", "i"), PHONE),
        ("first", classic("", ""), WINDOW),
        ("modes", scene(in_modes, "", "down left right"), PHONE),
        ("won", scene(from_board("aa00234012000000"), "theme = 'retro'", "left"), WINDOW),
        ("over", classic("", &rounds(80)), WINDOW),
        ("over_landscape", classic("theme = 'dark'", &rounds(80)), LANDSCAPE),
        ("over_smallest", scene(sized("3"), "language = 'zh'", &rounds(80)), SMALLEST),
        ("largest", scene(every_tile(), "theme = 'high-contrast'", "left"), SMALLEST),
    ]);
}

#[test]
fn the_daily_game_and_its_pages() {
    let daily = |settings| scene(Game::new(DAILY), settings, &"left down right down ".repeat(34));
    let compared = |settings| {
        let (mut ours, theirs) = (daily(settings), scene(Game::new(DAILY), "", &rounds(80)));
        let stored = Store::new(theirs.memory.clone());
        let replay =
            stored.read_game(stored.catalog().0.newest_first()[0].meta.id).unwrap().game.replay();
        ours.app.send(Event::Paste(replay.to_string()));
        ours.after("pagedown pagedown")
    };
    let many = || scene(sized("3"), "", &(rounds(80) + "enter ").repeat(14));
    compare([
        ("daily", daily("theme = 'classic'\nsplits = 'on'"), WIDE),
        ("calendar", daily("language = 'zh'").after(CALENDAR).after("left"), PHONE),
        ("calendar_landscape", daily("theme = 'classic'").after(CALENDAR), LANDSCAPE),
        ("compare", compared("theme = 'classic'"), PHONE),
        ("compare_wide", compared("theme = 'dark'"), WIDE),
        ("games_usual", many().after("g down delete"), WINDOW),
        ("find", daily("language = 'zh'").after("g /"), PHONE),
    ]);
}

#[test]
fn a_touch_screen() {
    let mut first = classic("", "");
    first.app.skip(Duration::from_millis(900));
    // A moment into the win.
    let mut winning = scene(from_board("aa00234012000000"), "theme = 'dark'", "");
    winning.app.keys("left");
    winning.app.skip(Duration::from_millis(300));
    let pictures = [
        ("phone_first", first),
        ("phone_win", winning),
        ("phone_result", classic("screenshots = 'never'", &rounds(80))),
        ("phone_menu", classic("", "left down m")),
        ("phone_sizes", classic("theme = 'dark'", "n")),
    ];
    compare_in(touched, pictures.map(|(name, scene)| (name, scene, [390.0, 690.0])));
}

#[test]
fn the_dialogs_and_pages() {
    let last_lesson = classic("language = 'zh'", LESSONS).after(&"down ".repeat(6)).after("enter");
    let six_games = (rounds(80) + "enter ").repeat(6);
    let after_six = |settings, keys: &str| scene(sized("3"), settings, &six_games).after(keys);
    compare([
        ("new_game", classic("language = 'zh'", "left n tab tab enter"), WINDOW),
        ("menu", classic("theme = 'dark'", "m"), LANDSCAPE),
        ("help", classic("", "f1"), WIDE),
        ("games", after_six("theme = 'colour-blind'", "g"), WIDE),
        ("stats", after_six("theme = 'dark'", "t"), WIDE),
        ("watch", after_six("", "g tab enter end"), SMALLEST),
        ("review", scene(sized("3"), "", &rounds(80)).after("r enter"), WIDE),
        ("summary", classic("", &rounds(80)).after("r"), PHONE),
        ("summary_wide", classic("", &rounds(80)).after("r"), WIDE),
        ("review_usual", classic("", &rounds(80)).after("r enter"), WINDOW),
        ("moment", classic("", &rounds(80)).after("r enter"), PHONE),
        ("show_me", classic("", &rounds(80)).after("r enter tab enter right right"), PHONE),
        ("practice", classic("language = 'zh'", "e left up down"), PHONE),
        ("endgame", classic("", ENDGAMES).after("enter left up right"), PHONE),
        ("lessons", classic("", LESSONS), PHONE),
        ("lesson", classic("", LESSONS).after("down down down enter up i"), PHONE),
        ("lesson_landscape", last_lesson, LANDSCAPE),
        ("editor", classic("theme = 'dark'", "b 2 0 1 x 5"), PHONE),
        ("following", classic("", "b 2 2 0 8 tab enter left down"), WINDOW),
    ]);
}
