//! The longer answers.

use app::library::{Catalog, Record};
use app::native::LOCAL_ZONE;
use app::play::LiveGame;
use app::text::{Fact, Language};
use app::time::{Now, clock_text};

pub fn position(live: &LiveGame, text: Language) -> String {
    let game = live.game();
    let facts = [Fact::new(text.score(), game.score()), Fact::new(text.moves(), game.move_count())];
    format!("{}\n{}{}", game.board(), text.facts(&facts), badge(live, text))
}

pub fn status(live: &LiveGame, record: Record, now: Now, text: Language) -> String {
    let game = live.game();
    let facts = text.facts(&[
        Fact::new(text.score(), game.score()),
        Fact::new(text.best(), record.score),
        Fact::new(text.without_undo(), record.without_undo),
        Fact::new(text.top_tile(), game.max_tile()),
        Fact::new(text.moves(), game.move_count()),
        Fact::new(text.time(), clock_text(live.played(now))),
        Fact::new(text.undos_left(), game.undos_left()),
        Fact::new(text.seed(), game.seed()),
    ]);
    format!("{}{}\n{facts}", text.rules(game.rules()), badge(live, text))
}

pub fn ending(
    live: &LiveGame,
    record: Record,
    is_record: bool,
    now: Now,
    text: Language,
) -> String {
    let game = live.game();
    let facts = text.facts(&[
        Fact::new(text.score(), game.score()),
        Fact::new(text.best(), record.score),
        Fact::new(text.top_tile(), game.max_tile()),
        Fact::new(text.moves(), game.move_count()),
        Fact::new(text.time(), clock_text(live.played(now))),
    ]);
    let lines = [Some(text.ending(game)), is_record.then_some(text.new_record()), Some(&facts)];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

pub fn saves(catalog: &Catalog, text: Language) -> String {
    let lines = catalog.newest_first().into_iter().filter_map(|save| {
        let date = LOCAL_ZONE.date_text(save.meta.updated);
        Some(text.save_line(save.meta.name.as_ref()?, save.score, text.rules(save.rules), date))
    });
    let lines: Vec<_> = lines.collect();
    if lines.is_empty() { text.no_saves().into() } else { lines.join("\n") }
}

fn badge(live: &LiveGame, text: Language) -> String {
    if live.meta().assisted { format!(" ({})", text.assisted()) } else { String::new() }
}
