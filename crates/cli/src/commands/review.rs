//! `game2048 review`: each move of a game beside the best one.

use std::time::Instant;

use app::coach::{Findings, Report};
use app::native::{Failure, FolderFlag, find_game};
use app::text::Language;

use super::story;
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
    let (game, _) = find_game(&args.game, folder, text)?.into_parts();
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
    let report = || Report::new(&game.replay(), Findings::new(game.rules(), &review));
    match (!args.format.json).then(report).flatten() {
        Some(report) => story::print(&report, &effort.solver, out, text),
        None => Ok(()),
    }
}
