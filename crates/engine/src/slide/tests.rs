//! The vector code against the plain merge rule, on each path that this processor can take.

use std::fmt::Debug;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::dispatch::{BoardKernel, Specialized};
use super::vector_board::VectorBoard;
use super::*;
use crate::merge_rule;
use crate::simd::{Kernel, Wide, run_on_each_path};
use crate::{Batch, Board, Board4, Cell, Direction, Game, MoveMask, Rules, Size, Symmetry, Tile};

#[track_caller]
fn assert_on_each_path<K: Kernel<Output: PartialEq + Debug> + Copy>(
    kernel: K,
    expected: K::Output,
    board: Board,
) {
    for (path, found) in run_on_each_path(kernel) {
        assert_eq!(found, expected, "{path} on {board:#}");
    }
}

#[track_caller]
fn assert_kernel<const CHAIN: bool, W: BoardKernel<Output: PartialEq + Debug> + Copy>(
    kernel: W,
    expected: W::Output,
    board: Board,
) {
    match board.size().fits_4x4() {
        true => assert_on_each_path(Specialized::<W, true, CHAIN>(kernel), expected, board),
        false => assert_on_each_path(Specialized::<W, false, CHAIN>(kernel), expected, board),
    }
}

fn assert_slides_agree(board: Board) {
    let expected = Direction::ALL.map(|direction| merge_rule::slide(&board, direction, false));
    let legal = MoveMask::from_flags(expected.map(|slide| slide.is_some()));
    assert_kernel::<false, _>(Legal(&board), legal, board);
    assert_kernel::<false, _>(SlideAll(&board), expected, board);
    let Ok(fast) = Board4::try_from(board) else { return };
    let expected =
        expected.map(|slide| slide.map(|(after, points)| (after.try_into().unwrap(), points)));
    assert_on_each_path(LegalFour(&fast), legal, board);
    assert_on_each_path(SlideFourAll::new(&fast.0), expected, board);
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
fn every_line_of_exponents_up_to_18_slides_the_same_on_every_path() {
    assert_lines_agree(&Vec::from_iter(0..=18));
}

#[test]
fn every_line_of_the_largest_tiles_slides_the_same_on_every_path() {
    assert_lines_agree(&[0, 1, 31, 32, 46, 47, 48]);
}

/// A whole game of these keys, and then its undos.
#[derive(Clone, Copy)]
struct PlayAll<'a>(&'a Game, &'a [Direction]);

impl BoardKernel for PlayAll<'_> {
    type Output = Vec<(PackedOutcome, Board, u64)>;

    fn run<C: VectorBoard, const CHAIN: bool>(self) -> Self::Output {
        let (mut game, mut steps) = (self.0.clone(), Vec::new());
        for &key in self.1 {
            if game.legal.contains(key) {
                steps.push((
                    ApplyMove(&mut game, key).run::<C, CHAIN>(),
                    *game.board(),
                    game.score(),
                ));
            }
            assert_eq!(game.legal, game.board().legal_mask());
        }
        while game.undo() {
            assert_eq!(game.legal, game.board().legal_mask());
            steps.push((PackedOutcome::BLOCKED, *game.board(), game.score()));
        }
        steps
    }
}

/// A batch after each step, where game `n` has the keys from the `n`th on.
#[derive(Clone, Copy)]
struct StepAll<'a>(&'a Batch, &'a [Direction]);

type Stepped = (Option<Board>, MoveMask, u64, u64);

impl Kernel for StepAll<'_> {
    type Output = Vec<Stepped>;
    const IS_WIDE: bool = true;

    fn run<W: Wide>(self) -> Self::Output {
        let (mut batch, mut steps) = (self.0.clone(), Vec::new());
        for keys in self.1.windows(batch.len()) {
            match batch.rules().size().fits_4x4() {
                true => Step::<4, false>(&mut batch, keys).run::<W>(),
                false => Step::<8, false>(&mut batch, keys).run::<W>(),
            }
            let facts = |n| (batch.board(n), batch.legal[n], batch.points[n], batch.scores[n]);
            steps.extend((0..batch.len()).map(facts));
        }
        steps
    }
}

#[derive(Clone, Copy)]
struct SlideEach<'a>(&'a [Board4]);

impl Kernel for SlideEach<'_> {
    type Output = Vec<[Option<(Board4, u64)>; 4]>;
    const IS_WIDE: bool = true;

    fn run<W: Wide>(self) -> Self::Output {
        let mut all = Vec::new();
        SlideFourEach(self.0, |slides| all.push(slides)).run::<W>();
        all
    }
}

fn any_boards() -> impl Strategy<Value = Board> {
    boards(prop_oneof![Just((4, 4)), (2..=4usize, 2..=4usize), (2..=8usize, 2..=8usize)])
}

fn keys(count: usize) -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(prop::sample::select(&Direction::ALL), count)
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
    fn whole_boards_slide_the_same_on_every_path(board in any_boards()) {
        assert_slides_agree(board);
        let chained = Direction::ALL.map(|direction| merge_rule::slide(&board, direction, true));
        assert_kernel::<true, _>(SlideAll(&board), chained, board);
    }

    #[test]
    fn whole_moves_play_the_same_on_every_path(board in any_boards(), seed: u64, keys in keys(40)) {
        let board = board.with_tile(Cell { row: 0, col: 0 }, Tile::TWO).unwrap();
        let game = Game::from_board(board, Rules::default(), seed).unwrap();
        let all = PlayAll(&game, &keys);
        assert_kernel::<false, _>(all, run(board.size(), false, all), board);
    }

    #[test]
    fn batches_play_like_games_on_every_path(board in any_boards(), chain: bool, keys in keys(72)) {
        let board = board.with_tile(Cell { row: 0, col: 0 }, Tile::TWO).unwrap();
        let (rules, seeds) = (Rules::default().with_chain(chain), 0..67);
        let batch = Batch::from_board(board, rules, seeds.clone()).unwrap();
        let mut games: Vec<_> = seeds.map(|seed| Game::from_board(board, rules, seed).unwrap()).collect();
        let mut expected = Vec::new();
        for keys in keys.windows(games.len()) {
            for (game, &key) in games.iter_mut().zip(keys) {
                let points = game.apply(key).score_delta();
                expected.push((Some(*game.board()), game.board().legal_mask(), points, game.score()));
            }
        }
        assert_on_each_path(StepAll(&batch, &keys), expected, board);
        let openings = batch.board(0).unwrap().exponents().repeat(batch.len());
        assert_on_each_path(Exponents(&batch), openings, board);
    }

    #[test]
    fn many_boards_slide_and_rotate_like_one_on_every_path(boards in prop::collection::vec(boards(Just((4, 4))), 0..6)) {
        let fast: Vec<Board4> = boards.iter().map(|&board| board.try_into().unwrap()).collect();
        let expected: Vec<_> = fast.iter().map(Board4::slide_all).collect();
        for (path, found) in run_on_each_path(SlideEach(&fast)) {
            assert_eq!(found, expected, "{path}");
        }
        for (&board, fast) in boards.iter().zip(&fast) {
            let (least, symmetry) = board.canonical();
            assert_on_each_path(CanonicalFour(fast), (least.try_into().unwrap(), symmetry), board);
            for symmetry in Symmetry::ALL {
                let image = board.transformed(symmetry).try_into().unwrap();
                assert_on_each_path(TransformFour(fast, symmetry), image, board);
            }
        }
    }
}
