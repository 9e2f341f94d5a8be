//! `game2048 hint`: the best move on a board, or on each of many.

use app::coach::Comparison;
use app::native::{Failure, FolderFlag, InputFile, PrintedLine};
use app::text::{Fact, Language};
use engine::{Board, Key, Rules};
use indicatif::ProgressBar;
use solver::{Depth, Level};

use crate::args::Hint;
use crate::effort::Effort;
use crate::json;
use crate::output::{CommandResult, Output, progress_bar};

pub fn hint(args: &Hint, folder: &FolderFlag, out: &mut Output) -> CommandResult {
    let language = out.language;
    let effort = Effort::read(&args.effort, language)?;
    let game = args.position.game(folder, language)?;
    let mut answer = |rules: Rules, board: &Board| {
        effort.check(rules.for_board(board), language)?;
        let hint = search(&effort, rules, board, language);
        let compare = || Comparison::new(&effort.solver, rules, *board, &hint);
        if args.format.json {
            // The coach has no points to give, so its lines need no playouts.
            let has_points = effort.solver.level(rules.for_board(board)) != Level::Coach;
            let is_exact = effort.solver.is_exact(rules, board);
            out.json(&json::hint(&hint, has_points.then(compare).flatten(), is_exact))?;
        } else {
            if !args.each {
                out.line(board)?;
            }
            let words = compare().map(|hint| language.hint_in_words(&hint));
            out.line(words.as_deref().unwrap_or(language.no_move_left()))?;
        }
        out.flush()
    };
    if !args.each {
        return answer(game.rules(), game.board());
    }
    let lines = InputFile::standard_input(language).lines(Key::MAX_TEXT_LEN);
    for (number, line) in (1_u64..).zip(lines) {
        let line = line?;
        if !line.trim().is_empty() {
            let (rules, board) = read_position(&line, game.rules(), language)
                .map_err(|cause| Failure::Input(language.board_on_line(number, cause)))?;
            answer(rules, &board)?;
        }
    }
    Ok(())
}

fn read_position(line: &str, rules: Rules, language: Language) -> Result<(Rules, Board), String> {
    if let Some(printed) = PrintedLine::read(line, language).transpose()? {
        return Ok((printed.rules(rules, language)?, printed.board(language)?));
    }
    Ok((rules, import::read_board(line).map_err(|it| language.pasted_board_error(&it))?))
}

/// A progress bar counts its depths, once it is slow enough to need one.
fn search(effort: &Effort, rules: Rules, board: &Board, language: Language) -> solver::Hint {
    const NODES_BETWEEN_UPDATES: u64 = 1 << 20;
    let (mut bar, mut due) = (None, NODES_BETWEEN_UPDATES);
    let hint = effort.hint(rules, board, |search| {
        if search.nodes() >= due {
            due += NODES_BETWEEN_UPDATES;
            let depth = effort.depth.unwrap_or_else(|| Depth::default_for(rules, board));
            let (bar, so_far) =
                (bar.get_or_insert_with(|| progress_bar(depth.get().into())), search.hint());
            bar.set_position(so_far.depth().get().into());
            let best = so_far.best().map_or("", |best| language.direction(best));
            bar.set_message(language.facts(&[
                Fact::new(language.best_move(), best),
                Fact::new(language.boards_searched(), search.nodes()),
            ]));
        }
    });
    bar.inspect(ProgressBar::finish_and_clear);
    hint
}
