use engine::{Board, ParseBoardError};

#[track_caller]
fn assert_reads<const W: usize>(texts: &[&str], rows: &[[u64; W]]) {
    for text in texts {
        assert_eq!(text.parse(), Ok(Board::from_rows(rows).unwrap()), "{text:?}");
    }
}

#[track_caller]
fn assert_refused(text: &str, start: &str) {
    let message = text.parse::<Board>().unwrap_err().to_string();
    assert!(message.starts_with(start), "{text:?} gave: {message}");
}

const WIDE: [[u64; 3]; 2] = [[2, 0, 4], [0, 16, 0]];
const SQUARE: [[u64; 3]; 3] = [[2, 0, 4], [0, 0, 0], [0, 16, 0]];

#[test]
fn every_separator_and_empty_mark_is_read() {
    let texts = [
        "2 0 4/0 16 0",
        "2   .  4\n - 16 _ \n",
        "2,0,4\n0, 16, 0",
        "2;0;4 / 0;16;0 /",
        "2\t0\t4\r0\t16\t0",
    ];
    assert_reads(&texts, &WIDE);
}

#[test]
fn what_editors_and_input_methods_add_changes_nothing() {
    let texts = [
        "\u{feff}2 0 4\r\n\r\n0 16 0\r\n  \r\n",
        "\"2\",\"0\",\"4\"\n'0','16','0'",
        "“2 0 4 / 0 16 0”",
        "２，０，４／０\u{3000}１６\u{a0}０",
    ];
    assert_reads(&texts, &WIDE);
}

#[test]
fn json_is_read() {
    assert_reads(&["[[2,0,4],[0,16,0]]", "[\n [2, 0, 4],\n [0, 16, 0]\n]"], &WIDE);
    assert_reads(&["[a title]\n[[2,0,4],[0,16,0]]"], &WIDE);
    assert_refused("[[2,0],\n[0,true]]", "line 2, cell 2: \"true\" is not a tile");
    assert_refused("[[2,x],\n[0,0],\n[0,0]]", "line 1, cell 2: an x");
    assert_refused("[[2,0],[0,4]", "line 1, cell 1 of row 2: write a list");
    assert_refused("[[2,,0],[0,4,0]]", "line 1, cell 2 is blank");
    assert_refused("[[2,0],8,[0,4]]", "line 1, cell 1 of row 2: write a list");
}

#[test]
fn code_is_read_as_the_last_line() {
    let rows = [[2, 1024, 65536, 0], [0; 4], [0; 4], [0, 0, 0, 1 << 35]];
    assert_reads(&["1ag000000000000z", "Board of the day\n1AG000000000000Z\n"], &rows);
    assert_refused("1ag00000000000z", "line 1, cell 1: \"1ag00000000000z\" is not a tile");
    assert_refused("2 2\n2 2\n1ag000000000000z", "line 3 begins a second board");
}

#[test]
fn blank_fields_are_empty_cells_on_a_square_board_only() {
    assert_reads(&["2,,4\n,,\n,16,", "2\t\t4\n\t\t\n\t16\t", "2,,4,\n,,,\n,16,,"], &SQUARE);
    assert_refused("2,,4\n0,16,0", "line 1, cell 2 is blank, and the board is not square; write 0");
    assert_refused("2,0,4,\n0,16,0,", "line 1, cell 4 is blank");
    assert_refused("2,0\n0,4\n,", "line 3, cell 1 is blank");
}

#[test]
fn titles_are_skipped() {
    let titles = ["2048 puzzle 3 of 9", "第三题", "A,B,C", "Board,,", "Saved 12/25\nby me"];
    for title in titles {
        assert_reads(&[&format!("{title}\n2,0,4\n0,0,0\n0,16,0")], &SQUARE);
    }
    assert_reads(&["2048 puzzle 3\n2 0 / 0 4"], &[[2, 0], [0, 4]]);
}

#[test]
fn mistyped_first_row_is_not_taken_for_a_title() {
    assert_refused("x 2 4 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", "line 1, cell 1: an x");
    assert_refused("about 2,2,4\n0,0,0", "line 1, cell 1: \"about\"");
    assert_refused("title\n2 O\n0 0\n0 0", "line 2, cell 2 of row 1: \"O\"");
    assert_refused("x,,\n2,2,2\n4,4,4", "line 1, cell 1: an x");
    assert_refused("2 2 / 2 z\n4 4 / 4 4", "line 1, cell 2 of row 2: \"z\"");
}

#[test]
fn errors_name_the_line_and_the_cell() {
    assert_refused("2 0\n\n0 3", "line 3, cell 2 of row 2: \"3\" is not a tile");
    assert_refused("2 1\n0 0", "line 1, cell 2: \"1\"");
    assert_refused("2 -2\n0 0", "line 1, cell 2: \"-2\"");
    assert_refused("\"1\"\"6\" 0\n0 0", "line 1, cell 1: \"1\"");
    assert_refused("562949953421312 0\n0 0", "line 1, cell 1: \"562949953421312\"");
    assert_refused("0 0\n2 \u{1b}[2J", "line 2, cell 2: \"\\u{1b}[2J\"");
    assert_refused("2 0 0\n0 4", "line 2, cell 3: this row has 2 cells, but the first has 3");
    let too_low = "line 1, cell 1: a board is 2 to 8 cells wide and 2 to 8 high, not 4x1";
    assert_refused("2 0 0 0", too_low);
    assert_refused(&"2 0\n".repeat(9), "line 9, cell 1: a board is");
    assert_eq!(" \n".parse::<Board>(), Err(ParseBoardError::Empty));
}

#[test]
fn text_is_read_up_to_the_limit() {
    let padded = |len: usize| format!("2 0 / 0 4{}", " ".repeat(len - 9));
    assert!(padded(Board::MAX_TEXT_LEN).parse::<Board>().is_ok());
    assert_eq!(padded(Board::MAX_TEXT_LEN + 1).parse::<Board>(), Err(ParseBoardError::TooLong));
}

#[test]
fn short_tiles_and_whole_floats_are_read_in_any_row() {
    let rows = [[16384, 8192, 4096, 2048], [65536, 65536, 131072, 131072], [1 << 20, 1024, 0, 2]];
    assert_reads(&["16k 8k 4K 2k\n64k 65k 128k 131k\n1M 1k 0 2"], &rows);
    assert_reads(&["2.0,0.,4e0\n0,1.6E+01,0.0"], &WIDE);
    assert_refused("1.023 2\n0 0", "line 1, cell 1: \"1.023\" is not a tile");
    assert_refused("3k 2\n0 0", "line 1, cell 1: \"3k\" is not a tile");
}

#[test]
fn a_top_row_of_numbers_is_never_dropped_as_a_title() {
    assert_refused("16x 8x 4x\n0 0 0\n0 0 2", "line 1, cell 1: \"16x\"");
    assert_refused("16k 8k\n0 0 0\n0 0 2", "line 2, cell 3: this row has 3 cells");
    assert_refused("1e3 2e3\n0 0\n0 2", "line 1, cell 1: \"1e3\"");
}

#[test]
fn two_boards_are_not_joined_into_one() {
    let one = "2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 4\n";
    let second_at = |line| Err(ParseBoardError::SeveralBoards { line });
    assert_eq!(format!("{one}\n{one}").parse::<Board>(), second_at(6));
    assert_eq!(format!("{one}\n{one}").replace('\n', "\n\n").parse::<Board>(), second_at(11));
    assert_eq!("2 0 0 0\n0 0 0 0\n\n0 0 0 0\n0 0 0 4".parse::<Board>(), one.parse());
}
