//! The longer replies of line-by-line play.

use engine::Board;
use itertools::Itertools;

use crate::play::{LiveGame, Milestone};
use crate::text::Fact;
use crate::time::clock_text;
use crate::ui::{Context, Splits};

pub fn position(board: &Board, live: &LiveGame, cx: Context<'_>) -> String {
    let (game, language) = (live.game(), cx.language);
    let mut facts = vec![
        Fact::new(language.score(), game.score()),
        Fact::new(language.moves(), game.move_count()),
    ];
    facts.extend(game.rules().time_limit().map(|_| Splits::new(live, cx).clock()));
    format!("{board}\n{}{}", language.facts(&facts), badge(live, cx))
}

pub fn status(live: &LiveGame, cx: Context<'_>) -> String {
    let (game, language) = (live.game(), cx.language);
    let record = cx.library.high_scores(game.rules().into());
    let mut facts = figures(live, cx);
    facts.insert(2, Fact::new(language.without_undo(), record.without_undo));
    facts.extend([
        Fact::new(language.undos_left(), game.undos_left()),
        Fact::new(language.seed(), game.seed()),
    ]);
    format!("{}{}\n{}", language.rules(game.rules()), badge(live, cx), language.facts(&facts))
}

fn figures(live: &LiveGame, cx: Context<'_>) -> Vec<Fact> {
    let (game, language) = (live.game(), cx.language);
    vec![
        Fact::new(language.score(), game.score()),
        Fact::new(language.best(), cx.library.high_scores(game.rules().into()).score),
        Fact::new(language.top_tile(), game.max_tile()),
        Fact::new(language.moves(), game.move_count()),
        Fact::new(language.time(), clock_text(live.played(cx.now))),
    ]
}

pub fn ending(live: &LiveGame, cx: Context<'_>) -> String {
    let language = cx.language;
    let is_record = live.milestone == Some(Milestone::Over { is_record: true });
    let record = is_record.then_some(language.new_record());
    let heading = [language.ending(&live.stored)].into_iter().chain(record).join("\n");
    format!("{heading}\n{}", language.facts(&figures(live, cx)))
}

pub fn saves(cx: Context<'_>) -> String {
    let language = cx.language;
    let lines = cx.library.catalog().newest_first().into_iter().filter_map(|save| {
        let (name, rules) = (save.meta.name.as_ref()?, language.rules(save.rules));
        Some(language.save_line(name, save.score, rules, cx.zone.date_text(save.meta.updated)))
    });
    let lines: Vec<_> = lines.collect();
    if lines.is_empty() { language.no_saves().into() } else { lines.join("\n") }
}

fn badge(live: &LiveGame, cx: Context<'_>) -> String {
    cx.badge(live.meta().assisted).map(|badge| format!(" ({badge})")).unwrap_or_default()
}
