//! The longer answers.

use engine::Board;

use crate::play::{LiveGame, Milestone};
use crate::text::Fact;
use crate::time::clock_text;
use crate::ui::Context;

pub fn position(board: &Board, live: &LiveGame, cx: Context<'_>) -> String {
    let (game, text) = (live.game(), cx.text);
    let facts = [Fact::new(text.score(), game.score()), Fact::new(text.moves(), game.move_count())];
    format!("{board}\n{}{}", text.facts(&facts), badge(live, cx))
}

pub fn status(live: &LiveGame, cx: Context<'_>) -> String {
    let (game, text) = (live.game(), cx.text);
    let record = cx.library.high_scores(game.rules().into());
    let facts = text.facts(&[
        Fact::new(text.score(), game.score()),
        Fact::new(text.best(), record.score),
        Fact::new(text.without_undo(), record.without_undo),
        Fact::new(text.top_tile(), game.max_tile()),
        Fact::new(text.moves(), game.move_count()),
        Fact::new(text.time(), clock_text(live.played(cx.now))),
        Fact::new(text.undos_left(), game.undos_left()),
        Fact::new(text.seed(), game.seed()),
    ]);
    format!("{}{}\n{facts}", text.rules(game.rules()), badge(live, cx))
}

pub fn ending(live: &LiveGame, cx: Context<'_>) -> String {
    let (game, text) = (live.game(), cx.text);
    let facts = text.facts(&[
        Fact::new(text.score(), game.score()),
        Fact::new(text.best(), cx.library.high_scores(game.rules().into()).score),
        Fact::new(text.top_tile(), game.max_tile()),
        Fact::new(text.moves(), game.move_count()),
        Fact::new(text.time(), clock_text(live.played(cx.now))),
    ]);
    let is_record = live.milestone() == Some(Milestone::Over { is_record: true });
    let lines = [Some(text.ending(game)), is_record.then_some(text.new_record()), Some(&facts)];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

pub fn saves(cx: Context<'_>) -> String {
    let text = cx.text;
    let lines = cx.library.catalog().newest_first().into_iter().filter_map(|save| {
        let date = cx.zone.date_text(save.meta.updated);
        Some(text.save_line(save.meta.name.as_ref()?, save.score, text.rules(save.rules), date))
    });
    let lines: Vec<_> = lines.collect();
    if lines.is_empty() { text.no_saves().into() } else { lines.join("\n") }
}

fn badge(live: &LiveGame, cx: Context<'_>) -> String {
    cx.badge(live.meta().assisted).map(|badge| format!(" ({badge})")).unwrap_or_default()
}
