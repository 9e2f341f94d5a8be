use std::time::Duration;

use app::protocol::{Block, Capabilities, Event, Request, Series};
use app::text::Fact;
use engine::Game;
use jiff::tz::Offset;
use store::backend::Memory;
use store::{Dailies, GameRecord, Streak};

use crate::driver::{DAY, Driver, after, own, put, screenshots};
use crate::pages::block;

/// The scripted clock begins on this day.
const TODAY: u64 = 20_270_131;

fn figures(driver: &Driver) -> Vec<String> {
    driver.facts().into_iter().map(|fact| fact.value).collect()
}

#[test]
fn three_days_make_a_streak_which_lasts_through_the_fourth_and_no_longer() {
    let mut driver = Driver::playing(Game::new(1));
    for date in ["31 Jan 2027", "1 Feb 2027", "2 Feb 2027"] {
        driver.choose("Daily game");
        assert_eq!(driver.play().name, Some(format!("Daily {date}")));
        assert!(driver.status().contains("your result for the day"));
        driver.play_to_the_end();
        driver.scripted.skip(DAY);
    }
    driver.choose("Daily calendar");
    assert_eq!(figures(&driver), ["3", "3", "3"]);
    let view = block!(driver, Block::Calendar(it) => it).unwrap();
    let played: Vec<_> = view.days.iter().map(|day| day.tile.is_some()).collect();
    assert_eq!(&played[..4], &[true, true, false, false][..]);
    assert_eq!(view.selected, 2);
    assert_eq!(view.first_weekday, 0);
    driver.scripted.skip(2 * DAY);
    assert_eq!(figures(&driver), ["0", "3", "3"]);

    // A day that was missed can be played, but does not restore the streak.
    assert!(driver.caption().contains("too late"));
    driver.press("Play");
    driver.keys("left down right");
    driver.choose("Daily calendar");
    assert_eq!(figures(&driver), ["0", "3", "4"]);
}

#[test]
fn the_first_game_stays_the_result_through_a_better_retry_and_its_own_deletion() {
    let memory = Memory::default();
    put(&memory, &own(1, Game::new(TODAY), "LDR", "2027-01-31T08:00Z"));
    let mut driver = Driver::start(&memory, Capabilities::TERMINAL, Some(Game::new(TODAY)));
    assert_eq!(driver.play().name.unwrap(), "Retry of 31 Jan 2027");
    driver.play_to_the_end();
    driver.choose("Daily game");
    assert_eq!((driver.play().name.unwrap(), driver.play().moves), ("Daily 31 Jan 2027".into(), 3));

    driver.keys("n enter g down delete esc");
    driver.choose("Daily calendar");
    assert!(driver.caption().contains("Top tile: 4,"), "{}", driver.caption());
    driver.keys("esc m");
    driver.choose("Daily game");
    assert_eq!(driver.play().name.unwrap(), "Retry of 31 Jan 2027");
    assert_eq!(driver.play().moves, 0);
}

#[test]
fn the_result_is_the_game_whose_first_move_came_first_and_not_the_one_opened_first() {
    let mut idle = Driver::in_browser(Game::new(1));
    let mut busy = idle.another(None);
    [&mut idle, &mut busy].into_iter().for_each(|tab| tab.choose("Daily game"));
    busy.play_to_the_end();
    idle.scripted.skip(DAY / 24);
    idle.send(Event::Reload);
    assert_eq!(idle.play().name.unwrap(), "Retry of 31 Jan 2027");
    idle.keys("left down");
    busy.send(Event::Reload);
    assert_eq!(idle.play().name.unwrap(), "Retry of 31 Jan 2027");
    assert_eq!(busy.play().name.unwrap(), "Daily 31 Jan 2027");
}

#[test]
fn a_daily_that_was_opened_on_its_day_and_played_later_is_no_part_of_a_streak() {
    let mut driver = Driver::playing(Game::new(1));
    driver.choose("Daily game");
    driver.scripted.skip(2 * DAY);
    driver.keys("left down");
    driver.choose("Daily calendar");
    assert_eq!(figures(&driver), ["0", "0", "1"]);
}

#[test]
fn only_a_classic_game_of_a_day_that_has_begun_is_a_daily() {
    let five = Game::with_rules(Game::new(0).rules().with_size("5".parse().unwrap()), TODAY);
    for game in [Game::new(TODAY + 200), Game::new(19_900_101), Game::new(20_270_132), five] {
        assert_eq!(Driver::playing(game).play().name, None);
    }
}

/// Each game is a seed, the time at which it was begun, and its zone's hours ahead of UTC.
fn streak(games: &[(u64, &str, i8)], today: &str, hours: i8) -> Streak {
    let summary = |(id, &(seed, started, hours)): (u64, &(u64, &str, i8))| {
        let mut stored = own(id, Game::new(seed), "LDR", started);
        stored.meta.offset = Some(Offset::constant(hours));
        GameRecord::from(&stored.summary())
    };
    let games: Vec<_> = (0..).zip(games).map(summary).collect();
    Dailies::from_iter(&games).streak(today.parse().unwrap(), Offset::constant(hours))
}

#[test]
fn a_streak_survives_daylight_saving_and_the_date_line_but_not_a_day_at_home() {
    let of = |days| Streak { current: days, longest: days };
    // 47 hours apart, and then 2 minutes, around the change in London.
    let london = [
        (20_270_327, "2027-03-27T00:00Z", 0),
        (20_270_328, "2027-03-28T22:59Z", 1),
        (20_270_329, "2027-03-28T23:01Z", 1),
    ];
    assert_eq!(streak(&london, "2027-03-30", 1), of(3));
    // From Los Angeles on the 1st to Sydney on the 3rd, and back to the 3rd again.
    let (before, sydney) =
        ((20_270_201, "2027-02-01T20:00-08", -8), (20_270_203, "2027-02-03T20:00+11", 11));
    assert_eq!(streak(&[before], "2027-02-03", 11), of(1));
    assert_eq!(streak(&[before, sydney], "2027-02-02", -8), of(2));
    let at_home = (20_270_203, "2027-02-03T00:01-08", -8);
    assert_eq!(streak(&[before, at_home], "2027-02-03", -8), of(1));
}

#[test]
fn one_press_copies_a_result_for_a_chat_with_a_link_where_there_is_one() {
    for capabilities in [Capabilities::DESKTOP, Capabilities::WEB] {
        let mut driver = Driver::on(capabilities, Game::new(1));
        driver.choose("Daily game");
        driver.keys("left down z");
        driver.play_to_the_end();
        driver.press("Copy result");
        let (seen, replay) = (driver.play(), driver.games()[0].game.replay().to_string());
        let text = match driver.requests.pop().unwrap() {
            Request::Copy(text) if capabilities == Capabilities::DESKTOP => text,
            Request::CopyLink { text, fragment } if fragment == replay => text,
            other => panic!("{other:?}"),
        };
        let (lines, top): (Vec<_>, _) =
            (text.lines().collect(), seen.board.position.max_tile().unwrap());
        assert_eq!(lines[0], "2048 · Daily 31 Jan 2027");
        assert_eq!(lines[1], format!("Score: {}, Top tile: {top}, Undos: 1", seen.score));
        assert!(lines.len() == 6);
        assert!(lines[2..].iter().all(|row| row.chars().count() == 4));
        assert!(text.contains('🟧'));
    }
}

#[test]
fn a_daily_is_named_in_its_picture_and_its_row() {
    let driver = Driver::playing(Game::new(TODAY)).after("left down f6 g");
    assert!(driver.view().announcement().contains("Daily 31 Jan 2027"));
    let plain = Driver::playing(Game::new(1)).after("f6");
    let height = |driver: &Driver| {
        u32::from_be_bytes(screenshots(&driver.memory)[0][20..24].try_into().unwrap())
    };
    assert!(height(&driver) > height(&plain));
}

#[test]
fn a_friends_daily_is_offered_to_play_first_and_is_then_set_beside_the_players_own() {
    let theirs = after(Game::new(TODAY), &"LDRU".repeat(5));
    let mut driver = Driver::playing(Game::new(1));
    driver.send(Event::Paste(theirs.replay().to_string()));
    driver.wait(5000);
    assert_eq!((driver.title(), driver.track().0), (Some("Play it first?"), 0));
    driver.press("Play first");
    assert!(!driver.play().assisted && driver.play().name.unwrap() == "Daily 31 Jan 2027");
    driver.scripted.skip(Duration::from_secs(1));
    driver.keys(&"left down ".repeat(4));
    let mine = driver.play();

    driver.keys("g down");
    driver.press("Watch");
    driver.keys("end");
    let boards: Vec<_> = driver.boards().figures.iter().map(|it| it.board.position).collect();
    assert_eq!(boards, [*theirs.board(), mine.board.position]);
    let scores = [Fact::new("Theirs", theirs.score()), Fact::new("Yours", mine.score)];
    assert_eq!(driver.facts()[..2], scores);
    let Series::Lines(curves) = driver.chart().series else { panic!() };
    let ends: Vec<_> = curves.iter().map(|(curve, _)| *curve.last().unwrap()).collect();
    let x = mine.moves as f32 / driver.track().1 as f32;
    assert_eq!(ends, [(1.0, 1.0), (x, mine.score as f32 / theirs.score() as f32)]);
}

#[test]
fn a_replay_of_another_seed_or_the_players_very_own_is_watched_alone() {
    let mut driver = Driver::playing(Game::new(1)).after("left down right");
    for game in [after(Game::new(2), "LDR"), after(Game::new(1), "LDR")] {
        driver.send(Event::Paste(game.replay().to_string()));
        assert_eq!((driver.page().title, driver.boards().figures.len()), ("Replay", 1));
    }
}

#[test]
fn the_card_of_a_daily_game_has_the_days_in_a_row() {
    let mut driver = Driver::in_browser(Game::new(42));
    driver.choose("Daily game");
    driver.play_to_the_end();
    assert!(driver.play().banner.unwrap().result.unwrap().remarks.contains("Days in a row: 1."));
}
