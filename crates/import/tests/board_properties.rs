//! Random boards in random forms, with random text around them.

use engine::{Board, Size};
use import::read_board;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// How a form writes a board: before it, around each row, between cells, between rows, after it.
const FORMS: [[&str; 6]; 14] = [
    ["", "", "", " ", "\n", ""],
    ["", "", "", " ", " / ", ""],
    ["", "", "", ",", "\r\n", ""],
    ["", "", "", ";", "\n", ""],
    ["", "", "", "\t", "\n", ""],
    ["", "\"", "\"", "\",\"", "\n", ""],
    ["", "Row: ", "", " ", "\n", ""],
    ["[", "[", "]", ",", ",", "]"],
    ["[", "[", "]", " ", "\n ", "]"],
    ["array([", "[", "]", ", ", ",\n       ", "], dtype=int32)"],
    ["", "[", "]", ", ", "\n", ""],
    ["", "| ", " |", " | ", "\n", ""],
    ["+--+\n", "|", "|", "|", "\n+--+\n", "\n+--+"],
    ["", "[ ", "]", "][ ", "\n", ""],
];

/// Labels that cannot be taken for a row of any width.
const CLEAR: [&str; 5] = ["", "Score: 2048", "Puzzle 4: hard", "第三题", "https://a.org/2/4"];
const DOUBTFUL: [&str; 11] = [
    "then I pressed down",
    "My best 2048 game",
    "2048 puzzle 3",
    "Score 16",
    "Saved 2/4/2024",
    "A B C",
    "2048",
    "-----",
    "Board (4, 4)",
    "Board,,,",
    "=>",
];

fn size() -> impl Strategy<Value = Size> {
    let any = (2..=8_usize, 2..=8_usize);
    prop_oneof![any, (2..=5_usize).prop_map(|side| (side, side))]
        .prop_map(|(width, height)| Size::new(width, height).unwrap())
}

fn board(size: Size) -> impl Strategy<Value = Board> {
    prop::collection::vec(prop_oneof![Just(0), 1..18_u8], size.area()).prop_map(move |mut cells| {
        cells[size.area() / 2] |= 1;
        Board::from_exponents(size, &cells).unwrap()
    })
}

fn empty_mark() -> impl Strategy<Value = &'static str> {
    select(&["0", ".", "_", "None", "null"][..])
}

fn label() -> impl Strategy<Value = &'static str> {
    select([&CLEAR[..], &DOUBTFUL].concat())
}

fn fields(board: &Board, empty: &str) -> Vec<Vec<String>> {
    let field = |&value: &u64| if value == 0 { empty.into() } else { value.to_string() };
    board.rows().iter().map(|row| row.iter().map(field).collect()).collect()
}

fn write(rows: &[Vec<String>], [start, open, close, cells, lines, end]: [&str; 6]) -> String {
    let rows: Vec<_> = rows.iter().map(|row| [open, &row.join(cells), close].concat()).collect();
    [start, &rows.join(lines), end].concat()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_labelled_board_is_read_as_itself_or_refused(
        board in size().prop_flat_map(board),
        (form, empty) in (select(&FORMS[..]), empty_mark()),
        (above, below, beside) in (label(), label(), select(&["", "", "", " a hard one", " - hard"][..])),
    ) {
        let text = format!("{above}\n{}{beside}\n{below}", write(&fields(&board, empty), form));
        let is_clear = CLEAR.contains(&above) && CLEAR.contains(&below) && beside.is_empty();
        match read_board(&text) {
            Ok(read) => prop_assert_eq!(read, board, "{}", text),
            Err(error) => prop_assert!(!is_clear, "{text}\n{error}"),
        }
    }

    #[test]
    fn two_boards_are_never_read_as_one(
        (first, second) in size().prop_flat_map(|size| (board(size), board(size))),
        (form, other_form, empty) in (select(&FORMS[..]), select(&FORMS[..]), empty_mark()),
        (between, is_same_form) in (label(), any::<bool>()),
    ) {
        // Two halves of a square with only an empty line or a rule between them are that square.
        let is_half = first.size().width() == 2 * first.size().height();
        prop_assume!(!(is_half && ["", "-----"].contains(&between)));
        let second = write(&fields(&second, empty), if is_same_form { form } else { other_form });
        let text = format!("{}\n{between}\n{second}", write(&fields(&first, empty), form));
        prop_assert!(read_board(&text).is_err(), "{}", text);
    }

    #[test]
    fn a_mistyped_cell_row_or_column_of_a_square_is_refused(
        board in (2..=6_usize).prop_flat_map(|side| board(Size::new(side, side).unwrap())),
        (form, typo) in (select(&FORMS[..]), select(&["x", "nil", "3", "?", "2O48"][..])),
        (row, col) in (prop::option::of(0..6_usize), prop::option::of(0..6_usize)),
    ) {
        let (mut rows, side) = (fields(&board, "0"), board.size().width());
        let is_hit = |index, chosen: Option<usize>| chosen.is_none_or(|it| it % side == index);
        for at in board.size().cells().filter(|at| is_hit(at.row, row) && is_hit(at.col, col)) {
            rows[at.row][at.col] = typo.into();
        }
        let text = write(&rows, form);
        prop_assert!(read_board(&text).is_err(), "{}", text);
    }

    #[test]
    fn no_text_causes_a_panic(text in "([0248k]{1,2}|[-_|│─+:\\[\\]().,;/ \n\n\t\"{é]|--|```){0,24}") {
        if let Ok(board) = read_board(&text) {
            prop_assert_eq!(read_board(&board.to_string()), Ok(board));
        }
    }
}
