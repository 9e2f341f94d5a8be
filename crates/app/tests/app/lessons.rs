use app::coach::{Attempt, AttemptState, Lesson};
use app::protocol::{Capabilities, Event};
use app::text::Language;
use engine::{Direction, Game};
use store::Backend;
use store::backend::Memory;

use crate::driver::{Driver, about_to_leave_corner, about_to_lose};
use crate::exports::carry;

/// In the lesson of that number, from 1.
fn taking(memory: &Memory, number: usize) -> Driver {
    let mut driver = Driver::start(memory, Capabilities::DESKTOP, Some(Game::new(42)));
    driver.choose("Lessons");
    driver.keys(&format!("{} {} enter", "up ".repeat(10), "down ".repeat(number - 1)));
    driver
}

/// Does what the hints say until the position is solved.
fn solve(driver: &mut Driver) {
    while driver.heading() != "Well done!" {
        driver.press("Hint");
        let [(direction, _)] = driver.boards().figures[0].arrows[..] else { panic!("no hint") };
        assert_eq!(driver.caption(), format!("Try {}.", Language::ENGLISH.direction(direction)));
        driver.send(Event::Swipe(direction));
    }
}

fn finish(memory: &Memory, number: usize) {
    let mut driver = taking(memory, number);
    for _ in 0..3 {
        solve(&mut driver);
        driver.keys("enter");
    }
}

fn states(memory: &Memory) -> String {
    let mut driver = Driver::start(memory, Capabilities::DESKTOP, None);
    driver.choose("Lessons");
    let is_finished = |row| driver.list().row(row).unwrap().details == ["finished"];
    (0..7).map(|row| if is_finished(row) { 'x' } else { '.' }).collect()
}

#[test]
fn the_hints_lead_through_every_lesson_and_leave_the_game_alone() {
    let mut driver = taking(&Memory::default(), 1);
    for &lesson in Lesson::ALL {
        for exercise in lesson.exercises() {
            assert_eq!(driver.pictured(), exercise.board);
            solve(&mut driver);
            driver.keys("enter");
        }
    }
    assert_eq!(driver.page().note.unwrap(), "10 of 10 finished");
    driver.keys("esc");
    assert_eq!((driver.play().moves, driver.play().assisted), (0, false));
}

#[test]
fn every_position_after_the_first_lesson_can_go_wrong() {
    fn can_fail(attempt: &Attempt) -> bool {
        let fails_after = |direction| {
            let mut next = attempt.clone();
            next.play(direction).is_some() && can_fail(&next)
        };
        match attempt.stage() {
            AttemptState::Playing => Direction::ALL.into_iter().any(fails_after),
            stage => stage != AttemptState::Solved,
        }
    }
    for exercise in Lesson::ALL[1..].iter().flat_map(|lesson| lesson.exercises()) {
        let attempt = Attempt::new(exercise);
        assert!(attempt.stage() == AttemptState::Playing && can_fail(&attempt), "{exercise:?}");
    }
}

#[test]
fn what_the_later_lessons_say_to_do_is_what_solves_them() {
    for (lesson, lines) in [
        (Lesson::Corner, ["UL", "LUU", "ULLL"]),
        (Lesson::FullRow, ["U", "UU", "RULLL"]),
        (Lesson::Chain, ["ULU", "RULU", "ULULU"]),
        (Lesson::MergingDown, ["ULLL", "RRULLL", "RRRULLL"]),
        (Lesson::ForcedMove, ["R", "D", "DU"]),
        (Lesson::CornerBack, ["DL", "DL", "RDL"]),
        (Lesson::SecondRow, ["LLRULLL", "ULLRULLL", "LLULLRULLL"]),
        (Lesson::Aiming, ["RULLL", "LULL", "LURULLL"]),
        (Lesson::ShortColumn, ["DLULL", "DLULL", "LLDLULL"]),
    ] {
        for (exercise, line) in lesson.exercises().into_iter().zip(lines) {
            let mut attempt = Attempt::new(exercise);
            line.chars().for_each(|c| _ = attempt.play(c.to_string().parse().unwrap()).unwrap());
            assert_eq!(attempt.stage(), AttemptState::Solved, "{lesson:?} {line}");
        }
    }
    for exercise in Lesson::ForcedMove.exercises() {
        let legal = exercise.board.legal_mask();
        assert!(!legal.contains(Direction::Left) && !legal.contains(Direction::Up));
    }
}

#[test]
fn a_failed_attempt_says_why_takes_no_more_moves_and_starts_over() {
    let mut driver = taking(&Memory::default(), 3);
    let start = driver.pictured();
    driver.keys("down");
    let failed = driver.pictured();
    driver.keys("up");
    assert_eq!((&*driver.heading(), driver.pictured()), ("The 64 has left its corner", failed));
    driver.keys("enter");
    assert_eq!(driver.pictured(), start);

    let driver = taking(&Memory::default(), 7).after("left i");
    assert!(driver.caption().starts_with("The goal cannot be reached"), "{}", driver.caption());
    let driver = taking(&Memory::default(), 6).after("down");
    assert_eq!(driver.heading(), "Out of moves");
}

#[test]
fn progress_is_stored_and_joined_from_either_side() {
    let [a, b] = <[Memory; 2]>::default();
    finish(&a, 1);
    finish(&b, 6);
    solve(&mut taking(&b, 2));
    assert_eq!([states(&a), states(&b)], ["x......", ".....x."]);
    carry(&a, &b);
    carry(&b, &a);
    assert_eq!([states(&a), states(&b)], ["x....x.", "x....x."]);
}

/// These bytes are as format 3 was first written. They are never to be changed.
#[test]
fn a_journal_of_format_3_has_its_lessons() {
    let memory = Memory::default();
    let mut bytes = b"2048JRNL\x03\0\0\0\0\0\x41".to_vec();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    memory.write("journal.2048", &bytes).unwrap();
    assert_eq!(states(&memory), "x.....x");
}

#[test]
fn a_review_links_an_error_to_its_lesson() {
    let mut driver = Driver::playing(about_to_leave_corner()).after("left r enter");
    driver.press("Lesson");
    assert_eq!(driver.page().title, "A corner");

    let driver = Driver::playing(about_to_lose()).after("right r enter");
    assert!(!driver.offers("Lesson"));
}
