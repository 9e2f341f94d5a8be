//! Each sentence of a review, read back and held against the game that it speaks of.

use std::collections::BTreeSet;

use app::coach::{Report, ReviewResult};
use app::protocol::{ComparedWith, Explanation};
use app::text::Language;
use engine::{Board, Game, Rules};
use solver::{Depth, Level, Review, Solver};

use crate::driver::sized;

struct FinishedReview {
    game: Game,
    /// Before each move, and at the end.
    boards: Vec<Board>,
    review: Review,
    report: Report,
}

/// Of the models' games, some cut short, and of blind ones on a small board.
fn reviewed(seed: u64) -> FinishedReview {
    let (mut game, level) = match seed % 5 {
        0 => (sized("3", seed), Level::Coach),
        1 => (Game::new(seed), Level::Regular),
        _ => (Game::new(seed), Level::Beginner),
    };
    let (mut boards, length) =
        (vec![*game.board()], if seed.is_multiple_of(7) { 150 } else { u64::MAX });
    let mut model = Level::ALL[usize::from(seed % 5 == 1)].player(seed).unwrap();
    while !game.is_over() && game.move_count() < length {
        let blind = game.board().legal_moves().next();
        game.apply(
            solver::Player::choose(&mut model, game.rules(), game.board()).or(blind).unwrap(),
        );
        boards.push(*game.board());
    }
    let mut review = Solver::for_level(level).review(&game.replay(), Depth::MIN).unwrap();
    review.run(u64::MAX);
    let report =
        Report::new(&game.replay(), ReviewResult::new(game.rules(), level, &review)).unwrap();
    FinishedReview { game, boards, review, report }
}

/// The numbers in the sentence that begins with these words, if there is one.
fn said(words: &str, start: &str) -> Option<Vec<u64>> {
    let sentence = words[words.find(start)?..].split('.').next()?;
    Some(sentence.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect())
}

fn top(board: &Board) -> u64 {
    board.max_tile().unwrap().value()
}

#[test]
fn what_a_moment_says_came_next_is_what_happened() {
    let mut kinds = BTreeSet::new();
    for FinishedReview { game, boards, review, report } in (0..200).map(reviewed) {
        for number in report.findings().moments.iter().map(|moment| moment.number) {
            let (words, graded) = (
                Language::ENGLISH.move_story(&report, number),
                review.moves()[number as usize - 1],
            );
            let goal = graded.hint.goal().unwrap().value();
            let was_made = game.max_tile().value() >= goal;
            if let Some(&[tile, on]) = said(&words, "You still made").as_deref() {
                let on = on as usize;
                assert!(tile == goal && top(&boards[on]) == goal && top(&boards[on - 1]) < goal);
                assert!(on as u64 >= number);
                kinds.insert("made");
            } else if let Some(later) = said(&words, "The game ended") {
                assert_eq!(number + later.iter().sum::<u64>(), game.move_count(), "{words}");
                assert!(game.is_over() && !was_made, "{words}");
                kinds.insert(if later.is_empty() { "ended at once" } else { "ended later" });
            } else {
                assert!(!game.is_over() && !was_made, "{words}");
            }
            if words.contains("likely to be shorter") {
                assert!(graded.hint.value(graded.played) < graded.hint.value(graded.best));
            }
            if let Some(&[tile, played, best]) = said(&words, "The chance of making").as_deref() {
                let percent = |to| 100.0 * graded.hint.chance(to).unwrap();
                assert!(tile == goal && played <= best, "{words}");
                assert!((percent(graded.played) - played as f64).abs() <= 1.0, "{words}");
                assert!((percent(graded.best) - best as f64).abs() <= 1.0, "{words}");
                kinds.insert("chances");
            }
        }
    }
    assert_eq!(kinds.len(), 4, "{kinds:?}");
}

#[test]
fn what_the_summary_says_of_the_end_is_what_happened() {
    let mut kinds = BTreeSet::new();
    for FinishedReview { game, review, report, .. } in (0..200).map(reviewed) {
        let words = Language::ENGLISH.game_story(&report);
        assert_eq!(words == Language::ENGLISH.not_over(), !game.is_over(), "{words}");
        let chances = |from: usize, goal: u64| {
            let moves = review.moves()[from..].iter();
            let moves = moves.filter(move |it| it.hint.goal().unwrap().value() == goal);
            moves.map(|it| it.hint.chance(it.best).unwrap())
        };
        if let Some(&[goal, _]) = said(&words, "The next big tile").as_deref() {
            assert!(game.max_tile().value() < goal && chances(0, goal).all(|it| it < 0.1));
        } else if let Some(&[number, goal, percent]) = said(&words, "Before move").as_deref() {
            let after = &review.moves()[number as usize - 1..];
            let chance = after[0].hint.chance(after[0].best).unwrap();
            assert!((100.0 * chance - percent as f64).abs() <= 1.0, "{words}");
            assert!(game.max_tile().value() < goal);
            assert!(chances(number as usize, goal).all(|later| later < chance), "{words}");

            let errors = after.iter().filter(|it| it.grade.is_error());
            let count: u64 = said(&words, "From there").unwrap().iter().sum();
            assert_eq!(count, errors.clone().count() as u64, "{words}");
            let is_luckier = errors.map(|it| it.loss).sum::<f64>() < chance / 2.0;
            assert_eq!(words.contains("bad luck"), is_luckier, "{words}");
            kinds.insert(is_luckier);
        }
        if let Some(count) =
            Language::ENGLISH.habit_story(&report).and_then(|it| said(&it, "It came up"))
        {
            let shown = review.moves().iter().filter(|it| it.reason == report.findings().habit);
            assert_eq!(count, [shown.count() as u64]);
        }
    }
    assert_eq!(kinds.len(), 2);
}

#[test]
fn the_tiles_that_a_reason_names_are_the_ones_that_are_marked() {
    for FinishedReview { report, .. } in (0..30).map(reviewed) {
        for feedback in report.all_feedback() {
            let Some(evidence) = feedback.evidence() else { continue };
            let played = Explanation { feedback, beside: ComparedWith::Best }
                .figures(Language::ENGLISH)
                .remove(1);
            let board = played.board.position;
            assert_eq!(board, Rules::default().slide(&feedback.board, feedback.played).unwrap().0);
            let marked =
                played.marks.iter().map(|mark| board.get(mark.cell()).map_or(0, u64::from));
            let marked: Vec<_> = marked.collect();
            let words = Language::ENGLISH.why(&evidence, feedback.played).unwrap();
            let numbers = said(&words, "").unwrap();
            if words.contains("empty cell") {
                assert_eq!(numbers, [board.empty_cells().len() as u64]);
            } else if words.contains("a new tile") {
                assert!(
                    marked.iter().all(|&it| it == 0) && numbers.iter().all(|&it| it == top(&board))
                );
            } else {
                assert!(numbers.iter().all(|tile| marked.contains(tile)), "{words}\n{board}");
            }
            assert!(
                !marked.is_empty()
                    && Language::from_tag("zh").unwrap().why(&evidence, feedback.played).is_some()
            );
        }
    }
}
