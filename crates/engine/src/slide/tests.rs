//! The vector code against the plain merge rule, on each set of instructions that this processor has.

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Batch, Board, Board4, Cell, Direction, Game, MoveMask, Rules, Size, Symmetry, Tile};
use crate::{merge_rule, stream};

thread_local! {
    /// Takes the place of the best that the processor has.
    pub static LEVEL: std::cell::Cell<Option<Level>> = const { std::cell::Cell::new(None) };
}

fn on_each_level(check: impl Fn(Level)) {
    let levels = [Level::new(), Level::baseline()].into_iter();
    #[cfg(target_arch = "x86_64")]
    let levels = (levels.chain(Level::new().as_avx2().map(Level::Avx2)))
        .chain(Level::new().as_sse4_2().map(Level::Sse4_2));
    for level in levels {
        LEVEL.set(Some(level));
        check(level);
    }
}

fn assert_slides_agree(board: Board, chain: bool) {
    let expected = Direction::ALL.map(|direction| merge_rule::slide(&board, direction, chain));
    let legal = MoveMask::from_flags(expected.map(|slide| slide.is_some()));
    let rules = Rules::default().with_size(board.size()).with_chain(chain);
    on_each_level(|level| {
        let each = Direction::ALL.map(|direction| rules.slide(&board, direction));
        assert_eq!([each, rules.slide_all(&board)], [expected; 2], "{level:?} on {board:#}");
        assert_eq!(board.legal_mask(), legal, "{level:?} on {board:#}");
        if board.size().fits_4x4() {
            let small = |board: Board| Board4(*board.first_vector());
            let expected = expected.map(|it| it.map(|(after, points)| (small(after), points)));
            assert_eq!(small(board).slide_all_with(rules), expected, "{level:?} on {board:#}");
        }
        if let Ok(fast) = Board4::try_from(board) {
            let mut all = vec![Direction::ALL.map(|direction| fast.slide(direction))];
            Board4::slide_each(&[fast], |slides| all.push(slides));
            assert_eq!((all, fast.legal_mask()), (vec![fast.slide_all(); 2], legal), "{level:?}");
        }
    });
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
            assert_slides_agree(Board4(cells).into(), false);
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

/// The board and the points after a whole move, by the plain rules.
fn plain_move(game: &Game, direction: Direction) -> Option<(Board, u64)> {
    let (slid, points) = merge_rule::slide(game.board(), direction, game.rules().chain())?;
    let empty = Vec::from_iter(slid.empty_cells());
    let (nth, tile) = stream::spawn(game.spawns.clone().take(), empty.len() as u32, game.rules());
    Some((slid.with_tile(empty[nth as usize], tile).unwrap(), points))
}

fn keys(count: usize) -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(prop::sample::select(&Direction::ALL), count)
}

/// They have few different tiles, so that many merge.
fn boards() -> impl Strategy<Value = Board> {
    let sizes = prop_oneof![Just((4, 4)), (2..=4usize, 2..=4usize), (2..=8usize, 2..=8usize)];
    (sizes, 0..=45u8, prop::collection::vec(0..4u8, 64)).prop_map(|(sides, base, cells)| {
        let size = Size::new(sides.0, sides.1).unwrap();
        let cells = cells[..size.area()].iter().map(|&n| if n == 0 { 0 } else { base + n });
        Board::from_exponents(size, &cells.collect::<Vec<_>>()).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn whole_boards_slide_the_same_on_every_path(board in boards(), chain: bool) {
        assert_slides_agree(board, chain);
    }

    #[test]
    fn whole_moves_play_the_same_on_every_path(board in boards(), chain: bool, seed: u64, keys in keys(40)) {
        let board = board.with_tile(Cell { row: 0, col: 0 }, Tile::TWO).unwrap();
        on_each_level(|level| {
            let mut game = Game::from_board(board, Rules::default().with_chain(chain), seed).unwrap();
            let mut earlier = Vec::new();
            for &key in &keys {
                let (before, expected) = ((*game.board(), game.score()), plain_move(&game, key));
                let outcome = game.apply(key);
                let found = outcome.spawned().map(|spawn| {
                    assert_eq!(game.board().get(spawn.at), Some(spawn.tile));
                    earlier.push(before);
                    (*game.board(), outcome.score_delta())
                });
                assert_eq!((found, game.legal), (expected, merge_rule::legal(game.board())), "{level:?}");
            }
            while game.undo() {
                assert_eq!(Some((*game.board(), game.score())), earlier.pop());
                assert_eq!(game.legal, merge_rule::legal(game.board()));
            }
        });
    }

    #[test]
    fn batches_play_like_games_on_every_path(board in boards(), chain: bool, keys in keys(72)) {
        let board = board.with_tile(Cell { row: 0, col: 0 }, Tile::TWO).unwrap();
        let rules = Rules::default().with_chain(chain);
        on_each_level(|level| {
            let mut batch = Batch::from_board(board, rules, 0..67).unwrap();
            let mut games = Vec::from_iter((0..67).map(|seed| Game::from_board(board, rules, seed).unwrap()));
            for keys in keys.windows(games.len()) {
                batch.step(keys).unwrap();
                for (n, game) in games.iter_mut().enumerate() {
                    let expected = (game.apply(keys[n]).score_delta(), Some(*game.board()), game.legal, game.score());
                    assert_eq!((batch.points[n], batch.board(n), batch.legal[n], batch.scores[n]), expected, "{level:?}");
                }
            }
            assert!(games.iter().flat_map(|game| game.board().exponents()).eq(batch.exponents()), "{level:?}");
        });
    }

    #[test]
    fn boards_rotate_as_their_cells_do_on_every_path(exponents in prop::array::uniform16(0..3u8)) {
        let board = Board4(exponents);
        on_each_level(|level| {
            let images = Symmetry::ALL.map(|symmetry| (board.transformed(symmetry), symmetry));
            assert_eq!(Some(board.canonical()), images.into_iter().min(), "{level:?}");
            for (image, symmetry) in images {
                let is_moved = |at| image.get(symmetry.cell_within(Size::CLASSIC, at)) == board.get(at);
                assert!(Size::CLASSIC.cells().all(is_moved), "{level:?}");
            }
        });
    }
}
