//! `game2048 review`: each move of a game beside the best one.

use std::time::Instant;

use app::coach::Report;
use app::native::{Failure, FolderFlag, find_game};
use app::text::Fact;
use app::text::Language;

use crate::args::Review;
use crate::effort::Effort;
use crate::json::ReviewLine;
use crate::output::{Output, Stop, note, progress_bar};

pub fn review(
    args: &Review,
    folder: &FolderFlag,
    out: &mut Output,
    text: Language,
) -> Result<(), Stop> {
    let effort = Effort::read(&args.effort, text)?;
    let (game, _) = find_game(&args.game, folder, text)?;
    effort.check(game.rules(), text)?;
    if game.move_count() == 0 {
        note(text.nothing_to_review());
        return Ok(());
    }
    let review = effort.solver.review(&game.replay(), effort.depth);
    let mut review = review.map_err(|error| Failure::Input(text.replay_error(&error)))?;
    let bar = progress_bar(game.move_count());
    // The first node unpacks the weights, which is not the first move's time.
    review.run(1);
    let (mut done, mut since) = (0, Instant::now());
    while done < review.total_moves() {
        review.run(Effort::NODES_BETWEEN_CLOCKS);
        if review.moves().len() == done && effort.time.is_some_and(|limit| since.elapsed() >= limit)
        {
            review.grade_next();
        }
        for reviewed in &review.moves()[done..] {
            (done, since) = (done + 1, Instant::now());
            bar.inc(1);
            if args.format.json {
                out.json(&ReviewLine::from(reviewed))?;
            }
        }
    }
    bar.finish_and_clear();
    if args.format.json { Ok(()) } else { print(&Report::from(&review), out, text) }
}

fn print(report: &Report, out: &mut Output, text: Language) -> Result<(), Stop> {
    out.line(
        text.facts(&[text.accuracy_fact(report), Fact::new(text.moves(), report.moves.len())]),
    )?;
    out.line(text.facts(&text.grade_facts(report)))?;
    if !report.turning_points.is_empty() {
        let turns: Vec<_> = report.turning_points.iter().map(|it| it.number.to_string()).collect();
        out.line(text.fact(text.turning_points(), turns.join(text.comma())))?;
    }
    for costly in &report.costliest {
        let heading = text.fact(text.move_number(costly.number), text.verdict(costly));
        out.line(format_args!("\n{heading}\n{}\n{}", costly.board, text.advice(costly)))?;
    }
    Ok(())
}
