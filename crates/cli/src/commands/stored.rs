//! `game2048 games` and `game2048 stats`.

use app::library::Library;
use app::native::LOCAL_ZONE;
use app::text::Language;
use store::backend::Folder;
use store::{Catalog, Store, StoreError};

use super::table::{Align, table};
use crate::json::{StatsLine, StoredLine};
use crate::output::{Output, Stop, note};

pub fn games(folder: Folder, json: bool, out: &mut Output, text: Language) -> Result<(), Stop> {
    let store = Store::new(folder);
    let library = Library::new(catalog(&store, text));
    let games = library.catalog().newest_first();
    if json {
        for summary in games {
            match store.read_game(summary.meta.id) {
                Ok(stored) => out.json(&StoredLine::new(&stored, library.daily(summary)))?,
                Err(error) => warn(&error, text),
            }
        }
        return Ok(());
    }
    if games.is_empty() {
        note(text.no_games());
        return Ok(());
    }
    let rows = games.into_iter().map(|summary| {
        let badge = summary.meta.assisted.then(|| format!(" ({})", text.assisted()));
        [
            summary.meta.id.to_string(),
            LOCAL_ZONE.date_text(summary.meta.updated),
            text.rules(summary.rules),
            summary.score.to_string(),
            summary.top_tile().to_string(),
            summary.moves.to_string(),
            text.state(summary, false).to_owned() + &badge.unwrap_or_default(),
            (summary.meta.name.as_ref().map(ToString::to_string))
                .or_else(|| Some(text.daily_name(library.daily(summary)?)))
                .unwrap_or_default(),
        ]
    });
    let columns = [
        (text.id(), Align::Left),
        (text.date(), Align::Left),
        (text.rules_label(), Align::Left),
        (text.score(), Align::Right),
        (text.top_tile(), Align::Right),
        (text.moves(), Align::Right),
        (text.status(), Align::Left),
        (text.name(), Align::Left),
    ];
    table(columns, rows).try_for_each(|line| out.line(line))
}

pub fn stats(folder: Folder, json: bool, out: &mut Output, text: Language) -> Result<(), Stop> {
    let catalog = catalog(&Store::new(folder), text);
    let sets = catalog.rule_sets();
    if sets.is_empty() && !json {
        note(text.no_records());
    }
    sets.into_iter().map(|rules| catalog.stats(rules)).try_for_each(|stats| match json {
        true => out.json(&StatsLine::from(&stats)),
        false => out.line(text.stats_report(&stats, LOCAL_ZONE)),
    })
}

fn catalog(store: &Store<Folder>, text: Language) -> Catalog {
    let merged = store.merge_copies(jiff::Timestamp::now());
    let (catalog, errors) = store.catalog();
    merged.iter().chain(&errors).for_each(|error| warn(error, text));
    catalog
}

fn warn(error: &StoreError, text: Language) {
    note(text.warning(text.store_error(error)));
}
