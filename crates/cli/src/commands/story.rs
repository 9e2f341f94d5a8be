//! A review as text: the same story that the screens tell.

use app::coach::Report;
use app::protocol::{ComparedWith, Explanation, Figure};
use app::text::Fact;
use engine::Cell;
use unicode_width::UnicodeWidthStr;

use crate::output::{CommandResult, Output};
use crate::wrap::wrap;

const WIDTH: u16 = 80;

pub fn print(report: &Report, out: &mut Output) -> CommandResult {
    let language = out.language;
    let wrapped = |words: &str| wrap(words, WIDTH).join("\n");
    let mut facts = language.report_facts(report);
    facts.insert(2, Fact::new(language.moves(), report.length()));
    facts.push(language.level_fact(report.findings().level));
    out.line(language.facts(&facts))?;
    let stories = [language.game_story(report), language.habit_story(report, report.habit(None))];
    stories.iter().flatten().try_for_each(|story| out.line(wrapped(story)))?;
    for &number in &report.findings().moments {
        let explanation =
            Explanation { feedback: report.feedback(number), beside: ComparedWith::Best };
        let (title, words) =
            (language.move_title(report, number), language.move_story(report, number));
        out.line(format_args!("\n{title}\n{}", wrapped(&words)))?;
        out.line(side_by_side(&explanation.figures(language)).join("\n"))?;
    }
    out.line(format_args!("\n{}", wrapped(&language.figure_notes())))
}

fn side_by_side(boards: &[Figure]) -> Vec<String> {
    let columns: Vec<_> = boards.iter().map(lines).collect();
    let width = columns.iter().flatten().map(|line| line.width()).max().unwrap_or(0) + 2;
    let row = |index: usize| {
        let padded = |line: &String| format!("{line}{}", " ".repeat(width - line.width()));
        let cells: String = columns.iter().map(|column| padded(&column[index])).collect();
        format!(" {cells}").trim_end().to_owned()
    };
    (0..columns[0].len()).map(row).collect()
}

/// A marked cell is in brackets.
fn lines(Figure { board, caption, marks, .. }: &Figure) -> Vec<String> {
    let (board, caption) = (board.position, caption.as_ref().map_or("", |(words, _)| words));
    let width = board.max_tile().map_or(1, |tile| tile.to_string().len()) + 2;
    let cell = |at: Cell| {
        let blank = if board.is_wall(at) { "#" } else { "." };
        let label = board.get(at).map_or(blank.into(), |tile| tile.to_string());
        let is_marked = marks.iter().any(|mark| mark.cell() == at);
        format!("{:>width$}", if is_marked { format!("[{label}]") } else { format!("{label} ") })
    };
    let cells: Vec<_> = board.size().cells().map(cell).collect();
    let rows = cells.chunks(board.size().width()).map(|row| row.concat());
    [format!(" {caption}")].into_iter().chain(rows).collect()
}
