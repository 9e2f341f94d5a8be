//! `game2048 hint`: the best move on a board, or on each of many.

use app::coach::Comparison;
use app::native::{Failure, FolderFlag, Source};
use app::text::Language;
use engine::{Board, Rules};

use crate::args::Hint;
use crate::effort::Effort;
use crate::json::HintLine;
use crate::output::{Output, Stop};

pub fn hint(
    args: &Hint,
    folder: &FolderFlag,
    out: &mut Output,
    text: Language,
) -> Result<(), Stop> {
    let effort = Effort::read(&args.effort, text)?;
    let game = args.position.game(folder, text)?;
    let mut answer = |rules: Rules, board: &Board| {
        effort.check(rules.with_size(board.size()), text)?;
        let hint = effort.hint(rules, board);
        if args.format.json {
            out.json(&HintLine::from(&hint))?;
        } else {
            if !args.each {
                out.line(board)?;
            }
            let words = Comparison::new(&hint).map(|hint| text.hint_in_words(&hint));
            out.line(words.as_deref().unwrap_or(text.no_move_left()))?;
        }
        out.flush()
    };
    if !args.each {
        return answer(game.rules(), game.board());
    }
    for (number, line) in (1_u64..).zip(Source::standard_input(text).lines(Board::MAX_TEXT_LEN)) {
        let line = line?;
        if !line.trim().is_empty() {
            let board = import::read_board(&line).map_err(|error| {
                let cause = text.pasted_board_error(&error);
                Failure::Input(text.board_on_line(number, cause))
            })?;
            answer(game.rules(), &board)?;
        }
    }
    Ok(())
}
