//! Visual effects, sounds and vibration.

use app::protocol::{Event, Request, Sound, VisualEffect};
use engine::{Cell, Direction, Game, Rules, Tile};

use crate::driver::{Driver, given, sized, tiny};

fn pair_of(tile: u64) -> Driver {
    Driver::in_browser(given(&format!("{tile} {tile} 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0")))
}

fn sounds_and_vibrations(driver: &mut Driver, keys: &str) -> Vec<Request> {
    driver.requests.clear();
    driver.keys(keys);
    driver.requests.retain(|it| matches!(it, Request::Sound(_) | Request::Vibrate));
    driver.requests.clone()
}

#[test]
fn each_kind_of_move_has_its_own_visual_effect_and_sound() {
    let (corner, tile) = (Cell { row: 0, col: 0 }, |value| Tile::new(value).unwrap());
    let (points, sound) = (|points| VisualEffect::Points(corner, points), Request::Sound);
    let burst = |value| VisualEffect::Burst(corner, tile(value));
    let (heavy, confetti) = (|kind| vec![Request::Vibrate, sound(kind)], VisualEffect::Confetti);
    for (pair, key, effects, requests) in [
        (2, "up", vec![VisualEffect::Nudge(Direction::Up)], vec![]),
        (2, "down", vec![], vec![sound(Sound::Slide)]),
        (2, "left", vec![points(4)], vec![sound(Sound::Merge(tile(4)))]),
        (128, "left", vec![points(256)], heavy(Sound::Merge(tile(256)))),
        (256, "left", vec![points(512), burst(512)], heavy(Sound::BigTile(tile(512)))),
        (1024, "left", vec![points(2048), burst(2048), confetti], heavy(Sound::Fanfare)),
    ] {
        let mut driver = pair_of(pair);
        assert_eq!(sounds_and_vibrations(&mut driver, key), requests);
        assert_eq!(driver.play().effects, effects);
        driver.wait(3_000);
        assert_eq!(driver.play().effects, []);
    }
}

#[test]
fn a_chain_that_jumps_past_the_target_is_a_win_like_any_other() {
    let (board, rules) =
        ("1024 1024 1024 1024 / 0 0 0 0".parse().unwrap(), Rules::default().with_chain(true));
    let mut driver =
        Driver::in_browser(Game::from_board(board, rules.with_target(2048).unwrap(), 1).unwrap());
    assert!(sounds_and_vibrations(&mut driver, "left").contains(&Request::Sound(Sound::Fanfare)));
}

#[test]
fn only_a_games_first_512_is_an_event() {
    let mut driver = pair_of(256).after("left");
    assert_eq!(driver.status(), "You made 512.");
    driver.keys("z left");
    assert!(matches!(driver.play().effects[..], [VisualEffect::Points(..)]));
}

#[test]
fn passing_the_best_score_is_announced_once_and_a_record_is_celebrated() {
    let first = Driver::in_browser(tiny(3)).played_out();
    assert!(first.play().effects.contains(&VisualEffect::Confetti));
    let equal = first.another(tiny(3)).played_out();
    assert!(equal.requests.contains(&Request::Sound(Sound::GameOver)));
    let effects = equal.play().effects;
    assert!(!effects.contains(&VisualEffect::Confetti));
    assert!(!effects.contains(&VisualEffect::NewBest));
    assert_eq!(equal.play().banner.unwrap().note, None);

    let mut short = Driver::in_browser(sized("5", 1));
    short.play_until(8, 0);
    let mut long = short.another(sized("5", 2));
    let (mut told, mut passed) = (Vec::new(), None);
    for (number, key) in ["left", "down", "right"].repeat(10).into_iter().enumerate() {
        long.keys(key);
        told.extend((long.status() == "A new best score!").then_some(number));
        passed = passed.or((long.play().score > short.play().score).then_some(number));
    }
    assert_eq!(told, [passed.unwrap()]);
}

#[test]
fn the_systems_reduced_motion_stops_all_animation_unless_a_speed_is_chosen() {
    let mut driver = pair_of(1024);
    driver.send(Event::SystemReducesMotion(true));
    assert!(sounds_and_vibrations(&mut driver, "left").contains(&Request::Sound(Sound::Fanfare)));
    assert!(!driver.view().is_animating());
    driver.keys(", down down right esc z up");
    assert_eq!(driver.play().effects, [VisualEffect::Nudge(Direction::Up)]);
}

#[test]
fn one_tap_mutes_it_for_good_and_autoplay_is_silent() {
    let mut driver = pair_of(256).after("p");
    driver.wait(2_000);
    assert!(driver.play().moves > 2);
    assert!(!driver.requests.iter().any(|it| matches!(it, Request::Sound(_))));
    driver.press("Stop");
    driver.press("Mute");
    let mut later = driver.another(given("256 256 / 0 0"));
    assert_eq!(sounds_and_vibrations(&mut later, "left"), []);
    assert!(later.play().tools.contains(&"Turn sound on".into()));
}
