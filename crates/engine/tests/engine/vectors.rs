//! Expected results from a separate implementation.

use engine::{Board, Board4, Direction, Game, Rules, Size, parse_moves};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::strategies::{open, press};

fn read<T: DeserializeOwned>(lines: &str, count: usize) -> Vec<T> {
    let cases: Vec<T> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), count);
    cases
}

#[derive(Debug, Deserialize)]
struct SlideCase {
    board: Board,
    direction: Direction,
    moved: bool,
    after: Board,
    score_delta: u64,
    slides: Vec<[usize; 4]>,
    merges: Vec<(usize, usize, u64)>,
    stuck: bool,
}

#[test]
fn slides_match_the_vectors() {
    for case in read::<SlideCase>(include_str!("../vectors/slides.jsonl"), 500) {
        let expected = case.moved.then_some((case.after, case.score_delta));
        assert_eq!(case.board.slide(case.direction), expected, "{case:?}");
        if let Ok(fast) = Board4::try_from(case.board) {
            let slide = fast.slide(case.direction).map(|(after, points)| (after.into(), points));
            assert_eq!(slide, expected, "{case:?}");
        }
        let Ok(mut game) = Game::from_board(case.board, Rules::default(), 0) else {
            assert_eq!(case.board.tiles().count(), 0);
            continue;
        };
        assert_eq!(game.is_over(), case.stuck, "{case:?}");
        let outcome = game.apply(case.direction);
        assert_eq!(outcome.moved(), case.moved, "{case:?}");
        assert_eq!(outcome.score_delta(), case.score_delta, "{case:?}");
        let slides = outcome.slides().map(|s| [s.from.row, s.from.col, s.to.row, s.to.col]);
        assert_eq!(slides.collect::<Vec<_>>(), case.slides, "{case:?}");
        let merges = outcome.merges().map(|m| (m.at.row, m.at.col, m.tile.value()));
        assert_eq!(merges.collect::<Vec<_>>(), case.merges, "{case:?}");
    }
}

#[derive(Debug, Deserialize)]
struct GameCase {
    seed: String,
    width: usize,
    height: usize,
    four_percent: u32,
    chain: bool,
    start: Option<Board>,
    opening: Board,
    keys: String,
    board: Board,
    score: u64,
    moves: u64,
    over: bool,
}

#[test]
fn games_match_the_vectors() {
    for case in read::<GameCase>(include_str!("../vectors/games.jsonl"), 60) {
        let rules = Rules::default().with_size(Size::new(case.width, case.height).unwrap());
        let rules = rules.with_four_percent(case.four_percent).unwrap().with_chain(case.chain);
        let mut game = open(rules, case.seed.parse().unwrap(), case.start);
        assert_eq!(*game.board(), case.opening, "{case:?}");
        for key in parse_moves(&case.keys).unwrap() {
            press(&mut game, key);
        }
        let end = (*game.board(), game.score(), game.move_count(), game.is_over());
        assert_eq!(end, (case.board, case.score, case.moves, case.over), "{case:?}");
    }
}
