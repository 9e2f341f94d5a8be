//! `game2048 games` and `game2048 stats`.

use app::library::Library;
use app::native::LOCAL_ZONE;
use app::text::Language;
use console::Alignment;
use store::backend::Folder;
use store::{Catalog, Store, StoreError};

use super::table::table;
use crate::json;
use crate::output::{CommandResult, Output, print_stderr};

pub fn games(folder: Folder, json: bool, out: &mut Output) -> CommandResult {
    let language = out.language;
    let store = Store::new(folder);
    let library = Library::new(catalog(&store, language));
    let games = library.catalog().newest_first();
    if json {
        for summary in games {
            match store.read_game(summary.meta.id) {
                Ok(stored) => out.json(&json::stored_game(&stored, library.daily(summary)))?,
                Err(error) => warn(&error, language),
            }
        }
        return Ok(());
    }
    if games.is_empty() {
        print_stderr(language.no_games());
        return Ok(());
    }
    let rows = games.into_iter().map(|summary| {
        let badge = summary.meta.assisted.then(|| format!(" ({})", language.assisted()));
        [
            summary.meta.id.to_string(),
            LOCAL_ZONE.date_text(summary.meta.updated),
            language.rules(summary.rules),
            summary.score.to_string(),
            summary.top_tile().to_string(),
            summary.moves.to_string(),
            language.state(summary, false).to_owned() + &badge.unwrap_or_default(),
            (summary.meta.name.as_ref().map(ToString::to_string))
                .or_else(|| Some(language.daily_name(library.daily(summary)?)))
                .unwrap_or_default(),
        ]
    });
    let columns = [
        (language.id(), Alignment::Left),
        (language.date(), Alignment::Left),
        (language.rules_label(), Alignment::Left),
        (language.score(), Alignment::Right),
        (language.top_tile(), Alignment::Right),
        (language.moves(), Alignment::Right),
        (language.status(), Alignment::Left),
        (language.name(), Alignment::Left),
    ];
    table(columns, rows).try_for_each(|line| out.line(line))
}

pub fn stats(folder: Folder, json: bool, out: &mut Output) -> CommandResult {
    let language = out.language;
    let catalog = catalog(&Store::new(folder), language);
    let sets = catalog.rule_sets();
    if sets.is_empty() && !json {
        print_stderr(language.no_records());
    }
    sets.into_iter().map(|rules| catalog.stats(rules)).try_for_each(|stats| match json {
        true => out.json(&json::stats(&stats)),
        false => out.line(language.stats_report(&stats, LOCAL_ZONE)),
    })
}

fn catalog(store: &Store<Folder>, language: Language) -> Catalog {
    let merged = store.merge_copies(jiff::Timestamp::now());
    let (catalog, errors) = store.catalog();
    merged.iter().chain(&errors).for_each(|error| warn(error, language));
    catalog
}

fn warn(error: &StoreError, language: Language) {
    print_stderr(language.warning(language.store_error(error)));
}
