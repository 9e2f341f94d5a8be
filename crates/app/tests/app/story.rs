//! Each sentence of a review, read back and held against the game that it speaks of.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use app::coach::{Report, ReviewResult};
use app::protocol::{ComparedWith, Explanation, Figure, Mark, Series};
use app::text::Language;
use engine::{Board, Game, Rules};
use solver::{Depth, Level, Review, Solver};

use crate::driver::sized;

const ENGLISH: Language = Language::ENGLISH;

struct FinishedReview {
    game: Game,
    review: Review,
    report: Report,
}

static REVIEWS: LazyLock<Vec<FinishedReview>> = LazyLock::new(|| (0..60).map(reviewed).collect());

/// Of the models' games, some cut short, and of blind ones on a small board.
fn reviewed(seed: u64) -> FinishedReview {
    let (mut game, level) = match seed % 5 {
        0 => (sized("3", seed), Level::Coach),
        1 => (Game::new(seed), Level::Regular),
        _ => (Game::new(seed), Level::Beginner),
    };
    let length = if seed.is_multiple_of(7) { 150 } else { u64::MAX };
    let mut model = Level::ALL[usize::from(seed % 5 == 1)].player(seed).unwrap();
    while !game.is_over() && game.move_count() < length {
        let blind = game.board().legal_moves().next();
        let chosen = solver::Player::choose(&mut model, game.rules(), game.board());
        game.apply(chosen.or(blind).unwrap());
    }
    let mut review = Solver::for_level(level).review(&game.replay(), Depth::MIN).unwrap();
    review.run(u64::MAX);
    let report = Report::new(&game.replay(), ReviewResult::new(level, &review)).unwrap();
    FinishedReview { game, review, report }
}

/// The numbers in the sentence that begins with these words, if there is one.
fn said(words: &str, start: &str) -> Option<Vec<u64>> {
    let sentence = words[words.find(start)?..].split('.').next()?.replace(',', "");
    Some(sentence.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect())
}

fn top(board: &Board) -> u64 {
    board.max_tile().unwrap().value()
}

/// Whether a figure is this number, to two digits.
fn is_about(figure: u64, number: f64) -> bool {
    (figure as f64 - number).abs() <= 0.05 * number + 1.0
}

#[test]
fn what_a_moment_says_is_what_its_playouts_found_and_what_came_next() {
    let mut kinds = BTreeSet::new();
    for FinishedReview { game, review, report } in &*REVIEWS {
        for &number in &report.findings().moments {
            let words = ENGLISH.move_story(report, number);
            let judged = review.judgements()[number as usize - 1];
            if let Some(later) = said(&words, "The game ended") {
                assert!(game.is_over() && number + later.iter().sum::<u64>() == game.move_count());
                kinds.insert(if later.is_empty() { "ended at once" } else { "ended later" });
            }
            let cost = said(&words, "This move").unwrap()[0];
            assert!(is_about(cost, judged.cost().unwrap_or(100.0 * judged.loss)), "{words}");
            kinds.insert(if words.contains("points") { "points" } else { "share" });
            let Some(consequence) = judged.consequence else { continue };
            let shares =
                words.split('%').filter_map(|it| it.rsplit([' ', '<', '>']).next()?.parse().ok());
            let shares: Vec<f32> = shares.take(2).collect();
            let real = [consequence.after_played, consequence.after_best];
            assert_ne!(shares[0], shares[1], "{words}");
            assert!((0..2).all(|it| (shares[it] - 100.0 * real[it]).abs() < 5.0), "{words}");
        }
    }
    assert_eq!(kinds.len(), 4, "{kinds:?}");
}

#[test]
fn the_summary_names_a_key_moment_and_what_it_says_of_the_end_is_what_happened() {
    let mut kinds = BTreeSet::new();
    for FinishedReview { game, review, report } in &*REVIEWS {
        let words = ENGLISH.game_story(report).unwrap();
        assert_eq!(words == ENGLISH.not_over(), !game.is_over(), "{words}");
        let habit = ENGLISH.habit_story(report, report.habit(None)).unwrap_or_default();
        let is_faultless = review.accuracy().is_none_or(|it| it == 1.0);
        assert!(habit != "The coach found no errors." || is_faultless);
        let Some(figures) = said(&words, "efore move") else { continue };
        let (turn, heights) = (figures[0] as usize - 1, &report.chart().heights);
        assert!(report.findings().moments.contains(&figures[0]), "{words}");
        assert!(heights[turn + 1..].iter().all(|&later| later < heights[turn]), "{words}");
        assert!(figures.get(1).is_none_or(|&score| {
            (-1.0..100.0).contains(&(score as f64 - review.prospects()[turn]))
        }));
        let mistakes = review.moves()[turn..].iter().filter(|it| it.grade.is_mistake()).count();
        assert_eq!(said(&words, "From there").unwrap_or(vec![1]), [mistakes as u64], "{words}");
        kinds.insert(words.contains("only part"));
    }
    assert_eq!(kinds.len(), 2);
}

#[test]
fn a_charts_line_keeps_its_peaks_and_dips_however_narrow_it_is() {
    for FinishedReview { report, .. } in &*REVIEWS {
        let range = |all: &[f32]| [f32::min, f32::max].map(|pick| all.iter().copied().reduce(pick));
        let narrow = Series::Area(report.chart().heights.clone()).heights(20);
        assert!(narrow.len() <= 20 && range(&narrow) == range(&report.chart().heights));
    }
}

#[test]
fn the_tiles_that_a_reason_names_are_the_ones_that_are_marked() {
    for FinishedReview { report, .. } in &*REVIEWS {
        for feedback in report.all_feedback() {
            let Some(evidence) = feedback.evidence() else { continue };
            let direction = feedback.judgement.played;
            let explanation = Explanation { feedback, beside: ComparedWith::Best };
            let Figure { board, marks, .. } = explanation.figures(ENGLISH).remove(1);
            let board = board.position;
            assert_eq!(board, Rules::default().slide(&feedback.board, direction).unwrap().0);
            let value = |mark: &Mark| board.get(mark.cell()).map_or(0, u64::from);
            let marked = Vec::from_iter(marks.iter().map(value));
            let words = ENGLISH.why(&evidence, direction).unwrap();
            let numbers = said(&words, "").unwrap();
            if words.contains("empty cell") {
                assert_eq!(numbers, [board.empty_cells().len() as u64]);
            } else if words.contains("a new tile") {
                assert!(marked.iter().all(|&it| it == 0));
                assert!(numbers.iter().all(|&it| it == top(&board)));
            } else {
                assert!(numbers.iter().all(|tile| marked.contains(tile)), "{words}\n{board}");
            }
            assert!(!marked.is_empty());
            assert!(Language::from_tag("zh").unwrap().why(&evidence, direction).is_some());
        }
    }
}
