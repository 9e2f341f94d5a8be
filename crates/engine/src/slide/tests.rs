//! The vector code against the plain merge rule, on each path that this processor can take.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::merge_rule::Pass;
use crate::simd::{Kernel, Lanes, run_on_each_path};
use crate::{Board, Board4, Cell, Direction, Game, Rules, Size, Tile};

fn plain_slide(board: Board, direction: Direction, chain: bool) -> Option<(Board, u64)> {
    Pass::all(board, direction, chain).fold(None, |sum, pass| {
        let merged =
            pass.after.tiles().filter(|(at, _)| pass.merged >> (8 * at.row + at.col) & 1 == 1);
        let points: u64 = merged.map(|(_, tile)| tile.value()).sum();
        Some((pass.after, points + sum.map_or(0, |(_, points)| points)))
    })
}

#[track_caller]
fn assert_on_each_path<K: Kernel<Output: PartialEq + std::fmt::Debug> + Copy>(
    kernel: K,
    expected: K::Output,
    board: Board,
) {
    for (path, found) in run_on_each_path(kernel) {
        assert_eq!(found, expected, "{path} on {board:#}");
    }
}

fn assert_slides_agree(board: Board) {
    let expected = Direction::ALL.map(|direction| plain_slide(board, direction, false));
    let legal = expected.iter().rfold(0, |bits, slide| bits << 1 | u8::from(slide.is_some()));
    assert_on_each_path(LegalMoves(&board), legal, board);
    for (direction, expected) in Direction::ALL.into_iter().zip(expected) {
        assert_on_each_path(
            SlideAnySize { board: &board, direction, chain: false },
            expected,
            board,
        );
    }
    let Ok(fast) = Board4::try_from(board) else { return };
    let expected =
        expected.map(|slide| slide.map(|(after, points)| (after.try_into().unwrap(), points)));
    assert_on_each_path(SlideFourAll(&fast), expected, board);
    for (direction, expected) in Direction::ALL.into_iter().zip(expected) {
        assert_on_each_path(SlideFour(&fast, direction), expected, board);
    }
}

/// Each line of these exponents, as a row and as a column, at a place that varies.
fn assert_lines_agree(exponents: &[u8]) {
    let base = exponents.len();
    for n in 0..base.pow(4) {
        let (mut as_row, mut as_column) = ([0; 16], [0; 16]);
        for step in 0..4 {
            let exponent = exponents[n / base.pow(step as u32) % base];
            as_row[4 * (n % 4) + step] = exponent;
            as_column[4 * step + n % 4] = exponent;
        }
        for cells in [as_row, as_column] {
            assert_slides_agree(Board4::from_exponents(cells).unwrap().into());
        }
    }
}

#[test]
fn every_line_of_exponents_up_to_18_slides_alike_in_all_code() {
    assert_lines_agree(&Vec::from_iter(0..=18));
}

#[test]
fn every_line_of_the_largest_tiles_slides_alike_in_all_code() {
    assert_lines_agree(&[0, 1, 31, 32, 46, 47, 48]);
}

/// A whole game of `keys`, through the 4x4 kernel or the general one.
#[derive(Clone, Copy)]
struct PlayAll<'a> {
    game: &'a Game,
    keys: &'a [Direction],
    fast: bool,
}

impl Kernel for PlayAll<'_> {
    type Output = Vec<(Played, Board, u64)>;

    fn run<V: Lanes>(self) -> Self::Output {
        let mut game = self.game.clone();
        let mut steps = Vec::new();
        for &key in self.keys {
            let played = match self.fast {
                true => PlayFour(&mut game, key).run::<V>(),
                false => PlayAnySize(&mut game, key).run::<V>(),
            };
            steps.push((played, *game.board(), game.score()));
        }
        while game.undo() {
            steps.push((Played::BLOCKED, *game.board(), game.score()));
        }
        steps
    }
}

fn boards(sizes: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = Board> {
    // Few different tiles, so that many merge.
    (sizes, 0..=45u8, prop::collection::vec(0..4u8, 64)).prop_map(
        |((width, height), base, cells)| {
            let size = Size::new(width, height).unwrap();
            let cells = cells[..size.area()].iter().map(|&n| if n == 0 { 0 } else { base + n });
            Board::from_exponents(size, &cells.collect::<Vec<_>>()).unwrap()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn whole_boards_slide_alike_in_all_code(board in boards(prop_oneof![Just((4, 4)), (2..=8usize, 2..=8usize)])) {
        assert_slides_agree(board);
        for direction in Direction::ALL {
            let kernel = SlideAnySize { board: &board, direction, chain: true };
            assert_on_each_path(kernel, plain_slide(board, direction, true), board);
        }
    }

    #[test]
    fn whole_moves_play_alike_in_all_code(
        board in boards(prop_oneof![Just((4, 4)), (2..=8usize, 2..=8usize)]),
        seed: u64,
        keys in prop::collection::vec(prop::sample::select(&Direction::ALL), 0..40),
    ) {
        let board = board.with_tile(Cell { row: 0, col: 0 }, Tile::TWO).unwrap();
        let game = Game::from_board(board, Rules::default(), seed).unwrap();
        let general = PlayAll { game: &game, keys: &keys, fast: false };
        let expected = crate::simd::run(general);
        assert_on_each_path(general, expected.clone(), board);
        if board.size() == Size::CLASSIC {
            assert_on_each_path(PlayAll { fast: true, ..general }, expected, board);
        }
    }
}
