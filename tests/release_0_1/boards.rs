//! `Board` and `Board4`.

use engine::Direction::{Down, Left, Right};
use engine::{Board, Board4, BoardError, Cell, Direction, Size, Tile};

use crate::{board, counted_items, items, signatures};

signatures! {
    Board::empty => fn(Size) -> Board;
    Board::from_exponents => fn(Size, &[u8]) -> Result<Board, BoardError>;
    Board::exponents => fn(&Board) -> Vec<u8>;
    Board::rows => fn(&Board) -> Vec<Vec<u64>>;
    Board::size => fn(&Board) -> Size;
    Board::get => fn(&Board, Cell) -> Option<Tile>;
    Board::max_tile => fn(&Board) -> Option<Tile>;
    Board::is_stuck => fn(&Board) -> bool;
    Board::slide => fn(&Board, Direction) -> Option<(Board, u64)>;

    Board4::from_exponents => fn([u8; 16]) -> Result<Board4, BoardError>;
    Board4::exponents => fn(&Board4) -> [u8; 16];
    Board4::get => fn(&Board4, Cell) -> Option<Tile>;
    Board4::max_tile => fn(&Board4) -> Option<Tile>;
    Board4::slide => fn(&Board4, Direction) -> Option<(Board4, u64)>;
    Board4::slide_all => fn(&Board4) -> [Option<(Board4, u64)>; 4];
}

const CORNER: Cell = Cell { row: 0, col: 0 };

#[test]
fn board_is_built_from_any_kind_of_row() {
    fn from_rows<Row: AsRef<[u64]>>(rows: &[Row]) -> Result<Board, BoardError> {
        Board::from_rows::<Row>(rows)
    }
    assert_eq!(from_rows(&[[2, 0], [0, 4]]), Ok(board("2 0 / 0 4")));
    assert_eq!(from_rows(&[vec![2, 0], vec![0, 4]]), Ok(board("2 0 / 0 4")));
}

#[test]
fn tile_is_put_and_taken_away_by_one_method() {
    fn put(tile: impl Into<Option<Tile>> + Copy) -> [Option<Tile>; 2] {
        let any: Result<Board, BoardError> = Board::with_tile(board("4 0 / 0 0"), CORNER, tile);
        let fast = Board4::from_exponents([2; 16]).unwrap();
        let fast: Result<Board4, BoardError> = Board4::with_tile(fast, CORNER, tile);
        [any.unwrap().get(CORNER), fast.unwrap().get(CORNER)]
    }
    assert_eq!(put(Tile::TWO), [Some(Tile::TWO); 2]);
    assert_eq!(put(None), [None; 2]);
}

#[test]
fn iterators_outlive_their_board() {
    let any = board("2 2 / 0 0");
    assert_eq!(items(Board::tiles(&any))[0], (CORNER, Tile::TWO));
    assert_eq!(counted_items(Board::empty_cells(&any)), [0, 1].map(|col| Cell { row: 1, col }));
    assert_eq!(items(Board::legal_moves(&any)), [Down, Left, Right]);

    let fast = Board4::default().with_tile(CORNER, Tile::TWO).unwrap();
    assert_eq!(counted_items(Board4::empty_cells(&fast))[0], Cell { row: 0, col: 1 });
    assert_eq!(items(Board4::legal_moves(&fast)), [Down, Right]);
}

#[test]
fn boards_work_in_constants() {
    const fn exponents(board: &Board4) -> [u8; 16] {
        board.exponents()
    }
    assert_eq!(exponents(&Board4::default()), [0; 16]);
    assert_eq!(const { Board::empty(Size::CLASSIC).size() }, Size::CLASSIC);
    assert_eq!(Board::MAX_TEXT_LEN, 64_usize << 10);
}

#[test]
fn boards_print_as_a_grid_or_on_one_line() {
    let any = board("2 0 / 0 16");
    assert_eq!(format!("{any}"), " 2  .\n . 16");
    assert_eq!(format!("{any:#}"), "2 . / . 16");
    assert_eq!(format!("{:#}", Board4::default()), ". . . . / . . . . / . . . . / . . . .");
}
