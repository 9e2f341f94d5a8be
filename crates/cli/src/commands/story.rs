//! A review as text: the same story that the screens tell.

use app::coach::{Fraction, Report};
use app::protocol::{Explanation, Figure, Mark};
use app::text::{Fact, Language};
use engine::Cell;
use solver::Solver;
use unicode_width::UnicodeWidthStr;

use crate::output::{Output, Stop};
use crate::wrap::wrap;

const WIDTH: u16 = 80;

pub fn print(
    report: &Report,
    solver: &Solver,
    out: &mut Output,
    text: Language,
) -> Result<(), Stop> {
    let accuracy = text.accuracy_fact(report.findings().accuracy.map(Fraction::get));
    out.line(text.facts(&[accuracy, Fact::new(text.moves(), report.length())]))?;
    out.line(text.facts(&text.grade_facts(report)))?;
    let wrapped = |words: &str| wrap(words, WIDTH).join("\n");
    let summary = text.game_story(report);
    if !summary.is_empty() {
        out.line(wrapped(&summary))?;
    }
    let mut key = None;
    for number in report.findings().moments.iter().map(|moment| moment.number) {
        let (verdict, sequel) = (report.verdict(number), report.sequel(number));
        let foresee = |to| solver.foresee(verdict.rules, &verdict.board, to);
        let foreseen = [verdict.played, verdict.best].map(foresee);
        let figures =
            Explanation { verdict, sequel: Some(&sequel), foreseen: Some(&foreseen), steps: 0 }
                .figures(text);
        let (title, words) = (text.move_title(report, number), text.move_story(report, number));
        out.line(format_args!("\n{title}\n{}", wrapped(&words)))?;
        side_by_side(&figures).into_iter().try_for_each(|line| out.line(line))?;
        key = key.or(figures.iter().any(|it| !it.marks.is_empty()).then(|| text.hazards_key()));
    }
    out.line("")?;
    key.into_iter().chain(text.figure_notes(report)).try_for_each(|note| out.line(wrapped(note)))
}

fn side_by_side(boards: &[Figure]) -> Vec<String> {
    let columns: Vec<_> = boards.iter().map(lines).collect();
    let width = columns.iter().flatten().map(|line| line.width()).max().unwrap_or(0) + 4;
    let row = |index: usize| {
        let padded = |line: &String| format!("{line}{}", " ".repeat(width - line.width()));
        let cells: String = columns.iter().map(|column| padded(&column[index])).collect();
        format!("  {cells}").trim_end().to_owned()
    };
    (0..columns[0].len()).map(row).collect()
}

fn lines(Figure { board, caption, marks, footer, .. }: &Figure) -> Vec<String> {
    let (board, caption) = (board.position, caption.clone().map(|(words, _)| words));
    let width = board.max_tile().map_or(0, |tile| tile.to_string().len()).max(2);
    let cell = |at: Cell| match (board.get(at), marks.iter().find(|mark| mark.cell() == at)) {
        (Some(tile), _) => format!("{tile:>width$}"),
        (None, Some(Mark::Hazard { label, .. })) => format!("{label:>width$}"),
        (None, _) => format!("{:>width$}", "."),
    };
    let cells: Vec<_> = board.size().cells().map(cell).collect();
    let rows = cells.chunks(board.size().width()).map(|row| row.join(" "));
    [caption.unwrap_or_default()]
        .into_iter()
        .chain(rows)
        .chain([footer.clone().unwrap_or_default()])
        .collect()
}
