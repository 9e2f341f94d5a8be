//! `game2048 review`: each move of a game beside the best one.

use std::time::Instant;

use app::coach::{Report, ReviewResult};
use app::native::{Failure, FolderFlag, Lookup};
use engine::Game;

use super::story;
use crate::args::Review;
use crate::effort::Effort;
use crate::json;
use crate::output::{CommandResult, Output, print_stderr, progress_bar};

pub fn review(args: &Review, folder: &FolderFlag, out: &mut Output) -> CommandResult {
    let language = out.language;
    let effort = Effort::read(&args.effort, language)?;
    let games = Lookup::new(folder, language).games(&args.game)?;
    let needs_titles = games.len() > 1 && !args.format.json && !args.summary;
    for found in games {
        let (game, _) = found?;
        if needs_titles {
            out.line(format_args!("\n{}", language.fact(language.seed(), game.seed())))?;
        }
        review_one(&game, &effort, args, out)?;
        out.flush()?;
    }
    Ok(())
}

fn review_one(game: &Game, effort: &Effort, args: &Review, out: &mut Output) -> CommandResult {
    let language = out.language;
    effort.check(game.rules(), language)?;
    if game.move_count() == 0 {
        print_stderr(language.nothing_to_review());
    }
    let review = effort.solver.review(&game.replay(), effort.depth);
    let mut review = review.map_err(|error| Failure::Input(language.replay_error(&error)))?;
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
        for (reviewed, judgement) in review.moves().iter().zip(review.judgements()).skip(done) {
            (done, since) = (done + 1, Instant::now());
            bar.inc(1);
            if args.format.json && !args.summary {
                out.json(&json::reviewed_move(game, reviewed, judgement))?;
            }
        }
    }
    bar.finish_and_clear();
    let level = effort.solver.level(game.rules());
    if args.summary {
        return out.json(&json::review_summary(game, level, &review));
    }
    let report = || Report::new(&game.replay(), ReviewResult::new(level, &review));
    (!args.format.json).then(report).flatten().map_or(Ok(()), |it| story::print(&it, out))
}
