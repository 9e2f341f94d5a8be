use engine::{Board, ParseBoardError};
use import::{BoardError, read_board};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// As it is, and as Notepad and a spreadsheet would save it again.
#[track_caller]
fn assert_reads(texts: &[&str], expected: &str) {
    for text in texts {
        let notepad = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
        let quoted = text.lines().map(|line| format!("\"{}\"\r\n", line.replace('"', "\"\"")));
        for text in [text.to_string(), notepad, quoted.collect()] {
            assert_eq!(read_board(&text), Ok(board(expected)), "{text}");
        }
    }
}

#[track_caller]
fn assert_two_readings(text: &str, readings: [&str; 2]) {
    assert_eq!(read_board(text), Err(BoardError::TwoReadings(Box::new(readings.map(board)))));
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let message = read_board(text).unwrap_err().to_string();
    assert!(message.contains(words), "{text:?} gave: {message}");
}

const SMALL: &str = "2 0 / 4 8";
const EMPTY_ROWS: &str = "0 0 0 0 / 0 0 0 0 / 0 0 0 0";

#[test]
fn python_and_numpy_prints_are_read() {
    let texts = [
        "[[2 0]\n [4 8]]",
        "[[2. 0.]\n [4. 8.]]",
        "array([[2, 0],\n       [4, 8]], dtype=int32)",
        "board = np.array([[2.0, 0.0], [4.0, 8.0]])",
        "((2, 0), (4, 8))",
        "[2, 0, 4, 8]",
        "[2 0\n 4 8]",
        "[2, 0]\n[4, 8]",
        "[2, 0] top\n[4, 8] bottom",
        "tensor([[2, 0], [4, 8]], device='cuda:0')",
        "```text\n2 .\n4 8\n```",
    ];
    assert_reads(&texts, SMALL);
    assert_reads(&["[[2.048e+03 0.000e+00]\n [4.000e+00 8.000e+00]]"], "2048 0 / 4 8");
    assert_refused("[2, 0, 4, 8, 0, 0]", "not 6x1");
    assert_refused("[[2 0]\n [4 8.5]]", "line 2, cell 2: \"8.5\"");
    assert_refused("[[2 0] 16 [4 8]]", "array of rows");
    assert_refused("[[2 0]\n [4 8]]\n[[2 0]\n [4 8]]", "line 3 begins a second board");
}

#[test]
fn markdown_is_read_under_any_header() {
    let texts = [
        "| 2 | |\n|---|---|\n| 4 | 8 |",
        "| A | B |\n|:-:|:-:|\n| 2 | - |\n| 4 | **8** |",
        "| | |\n|-|-|\n| 2 | |\n| 4 | 8 |",
        "| 2 | 0 |\n| - | - |\n| 4 | 8 |",
        "|    | 0 | 1 |\n|---:|--:|--:|\n|  0 | 2 | 0 |\n|  1 | 4 | 8 |",
        "My board\n\n2 | 0\n--- | ---\n4 | 8",
    ];
    assert_reads(&texts, SMALL);
    assert_reads(&["| | |\n|---|---|\n| 4 | 8 |"], "0 0 / 4 8");
    let blank_header = "| | | | |\n|-|-|-|-|\n| 2 | | | |\n| 4 | | | |";
    assert_two_readings(blank_header, ["2 0 0 0 / 4 0 0 0", "0 0 0 0 / 2 0 0 0 / 4 0 0 0"]);
    assert_refused("| 2 | x |\n|---|---|\n| 4 | 8 |\n| 4 | 8 |", "line 1, cell 2: an x");
}

#[test]
fn drawn_boards_are_read() {
    let boxed = "┌──────┬──────┐\n│ \u{1b}[1;33m   2\u{1b}[0m │      │\n├──────┼──────┤\n\
        │    4 │    8 │\n└──────┴──────┘";
    let texts = [
        boxed,
        &format!("┌───────────┐\n│ SCORE: 20 │\n└───────────┘\n\n{boxed}"),
        "-----------------\n| > 2 < |       |\n-----------------\n|   4   |   8   |\n\
         -----------------\nscore 20 max 8 sum 14",
        "|    2|    0|\n|    4|    8|",
        "     2     0\n     4     8",
        "+--------+\n|   1   0|\n|   2   3|\n+--------+",
        "+------------+\n|     2     0|\n|     4     8|\n+------------+",
    ];
    assert_reads(&texts, SMALL);
    assert_two_readings("+--------+\n|   2   0|\n|   4   8|\n+--------+", [SMALL, "4 0 / 16 256"]);
    assert_reads(&["+--------+\n|   2  32|\n|   4   8|\n+--------+"], "2 32 / 4 8");
    for between in ["\n", "\n\n"] {
        let error = read_board(&[boxed, boxed].join(between));
        assert!(matches!(error, Err(BoardError::Text(ParseBoardError::SeveralBoards { .. }))));
    }
}

#[test]
fn codes_are_read_unless_their_order_is_in_doubt() {
    let first_row = format!("2 4 8 0 / {EMPTY_ROWS}");
    let codes =
        ["[0000000000000321]", "1230000000000000", "https://2048verse.com/p/1230000000000000"];
    assert_reads(&codes, &first_row);
    assert_reads(&["[0000000000000321|0002]"], &format!("2 262144 8 0 / {EMPTY_ROWS}"));
    assert_reads(&["12300001"], "2 4 8 0 / 0 0 0 2");
    assert_reads(&["12300000a"], "2 4 8 / 0 0 0 / 0 0 1024");
    assert_reads(&["12300000000B"], "2 4 8 0 / 0 0 0 0 / 0 0 0 2048");
    // The second has 16 characters, as a bare code does.
    for code in ["0x0000000000000321", "0x00000000000321"] {
        assert_two_readings(code, [&first_row, &format!("{EMPTY_ROWS} / 0 8 4 2")]);
    }
}

#[test]
fn padding_is_no_part_of_a_cell() {
    let texts = [
        "|___2|____|\n|___4|___8|",
        " _________\n|_2__|____|\n|_4__|_8__|",
        "|...2|....|\n|...4|...8|",
        "│···2│····│\n│···4│···8│",
        "|0002|0000|\n|0004|0008|",
        "___2 ____\n___4 ___8",
        "2 __\n4 8",
        "[   2][    ]\n[   4][   8]",
        "[__2] [___]\n[__4] [__8]",
    ];
    assert_reads(&texts, SMALL);
    assert_reads(&["|___2|___8|\n|____|__32|"], "2 8 / 0 32");
    assert_reads(&["|___2|___8|\n|____|____|\n|___4|___8|\n|____|____|"], "2 8 / 0 0 / 4 8 / 0 0");
    assert_refused("|___2|___3|\n|____|__32|", "line 1, cell 2: \"___3\"");
}

#[test]
fn the_spare_lines_of_a_tall_box_are_no_rows() {
    let (spare, rule) = ("|   |   |", "+---+---+");
    let [top, bottom] = ["| 2 |   |", "| 4 | 8 |"];
    let floor = "|___|___|";
    let texts = [
        [rule, spare, top, spare, rule, spare, bottom, spare, rule].join("\n"),
        [" ___ ___", spare, top, floor, spare, bottom, floor].join("\n"),
        [top, floor, bottom, floor].join("\n"),
    ];
    assert_reads(&texts.each_ref().map(String::as_str), SMALL);
    let floors = "|2|4|8|2|\n|__|__|__|__|\n|4|8|2|4|\n|__|__|__|__|";
    assert_two_readings(floors, ["2 4 8 2 / 4 8 2 4", "2 4 8 2 / 0 0 0 0 / 4 8 2 4 / 0 0 0 0"]);
}

#[test]
fn labels_around_a_board_are_ignored() {
    let texts = [
        "2 0 / 4 8 a hard one",
        "2 0 / 4 8 - hard",
        "Board: 2 0 / 4 8",
        "2 0\n4 8\nScore: 16",
        "Look at this\n2 0\n4 8\n\n--\nSent from my phone",
        "Row 1: 2 0\nRow 2: 4 8",
        "2 0   <- the top\n4 8",
        "   0  1\n0  2  0\n1  4  8",
        "| 2 |   |  Score: 20\n| 4 | 8 |",
        "    A   B\n1 | 2 |   |\n2 | 4 | 8 |",
        "[[2, 0], [4, 8]] a hard one",
    ];
    assert_reads(&texts, SMALL);
    assert_reads(&["2 0 0\n4 8 0\nwhich way now, friends?"], "2 0 0 / 4 8 0");
}

#[test]
fn a_first_row_with_a_label_is_not_lost_as_a_title() {
    let texts = ["Board: 2 0 0\n4 8 0\n0 0 2", "2 0 0 top row\n4 8 0\n0 0 2"];
    assert_reads(&texts, "2 0 0 / 4 8 0 / 0 0 2");
    assert_refused("Best: 8 8 8 8\n2 0 0 0\n4 0 0 0", "line 1, cell 1: \"Best:\"");
    let top_row = format!("None None None None\n{EMPTY_ROWS}");
    assert_reads(&[&top_row], "0000000000000000");
    assert_refused(&top_row.replace("None", "x"), "line 1, cell 1: an x");
}

#[test]
fn a_mistyped_row_or_column_is_not_dropped_as_a_label() {
    for text in [
        "2 0 0\n4 8 0\nnil nil nil",
        "2 0 0\n4 8 0\noops 2 2",
        "2 0 / 4 8 / oops 2",
        "2 0\n4 8\noops 2",
        "2 0 nil\n4 8 nil",
        "Puzzle 20270131\n2 0\n4 3",
    ] {
        assert_refused(text, "is not a tile");
    }
}

#[test]
fn a_code_is_read_with_a_label_on_any_side() {
    let texts = [
        "102345678 a hard one",
        "102345678,a hard one",
        "102345678 (from 2048verse)",
        "Puzzle 3: 102345678",
        "难题：102345678",
        "Try `102345678`.",
        "102345678\n\nSent from my phone",
        "see https://2048verse.com/p/102345678",
    ];
    assert_reads(&texts, "2 0 4 / 8 16 32 / 64 128 256");
    assert_reads(&["g230000000000000 so close"], &format!("65536 4 8 0 / {EMPTY_ROWS}"));
    assert_refused("0x0000000000000321 a hard one", "two readings");
    for list in ["102345678 hard\n112345678 easy", "10234567a\n112345678"] {
        assert_refused(list, "line 2 begins a second board");
    }
}

#[test]
fn saved_games_are_read() {
    let cell = |x, y, value| format!(r#"{{"position":{{"x":{x},"y":{y}}},"value":{value}}}"#);
    let cells = format!("[[{},{}],[null,{}]]", cell(0, 0, 2), cell(0, 1, 4), cell(1, 1, 8));
    let state = format!(r#"{{"grid":{{"size":2,"cells":{cells}}},"score":20,"over":false}}"#);
    assert_reads(&[&state, &format!("'{state}'"), &format!("{state:?}")], SMALL);
    assert_reads(&["2 2\n2 0\n4 8\n20"], SMALL);
    assert_reads(&["2 3\n2 0 0\n0 4 8\n20"], "2 0 0 / 0 4 8");
    assert_refused(&state.replace(":8", ":7"), "7 is not a tile");
    assert_refused(&state[..60], "damaged");
}

#[test]
fn text_over_the_engines_limit_is_refused() {
    assert_refused(&"[".repeat(Board::MAX_TEXT_LEN + 1), "64 KiB");
}

#[test]
fn ordinary_spellings_of_cells_are_read() {
    assert_reads(&["[[2, None], [4, 8]]", "[[2,null],[4,8]]"], SMALL);
    assert_reads(&["   0    1\n0  2  NaN\n1  4    8"], SMALL);
    assert_reads(&["1,024\t2\n0\t16,384", "1.024;2\n0;16.384"], "1024 2 / 0 16384");
    assert_reads(&["2,4,8,0,0,0,0,0,0,0,0,0,0,0,0,0"], &format!("2 4 8 0 / {EMPTY_ROWS}"));
    assert_refused("2,0;4,0\n8,0;0,0", "\"2,0\" is not a tile");
    assert_refused("2 0 0 0 0 0 0 0; 4 0 0 0 0 0 0 0", "is not a tile");
}

#[test]
fn blank_margins_and_headings_of_a_sheet_are_dropped() {
    let sheets = ["Board,,,,\n,,,,\n,2,0,,\n,4,8,,", "0,1\n2,0\n4,8", ",0,1\n0,2,0\n1,4,8"];
    assert_reads(&sheets, SMALL);
    assert_two_readings("2,0,0\n4,8,0\n,,", ["2 0 0 / 4 8 0 / 0 0 0", "2 0 0 / 4 8 0"]);
}

#[test]
fn a_remark_between_rows_begins_a_second_board() {
    let one = "[0, 0, 4, 2]\n".repeat(4);
    assert_refused(&format!("{one}then I pressed down\n{one}"), "line 6 begins a second board");
    assert_refused("Before: 2 0 0 0\n4 8 0 0\nAfter: 2 0 0 0\n4 8 0 0", "line 3 begins a second");
    assert_refused("| 2 | 4 |\n| 4 | 8 |\nand then\n| . | . |", "line 4 begins a second board");
    assert_refused("+---+---+  +---+\n| 2 | 0 |  | 2 |\n| 4 | 8 |  | 8 |", "second board");
}
