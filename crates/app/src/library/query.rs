//! Which stored games a list has, and in what order.

use std::cmp::Reverse;

use jiff::civil::Date;
use store::{Outcome, Summary};

use super::{Library, typed_date};
use crate::chars::to_half_width;
use crate::time::Zone;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Order {
    #[default]
    Newest,
    Oldest,
    Score,
    TopTile,
    Name,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Filter {
    #[default]
    All,
    Daily,
    Won,
    Lost,
    Unfinished,
    Unassisted,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// Each must be in the name, fit the date, or be the size, the seed, the id or the top tile.
    pub terms: String,
    pub filter: Filter,
    pub order: Order,
}

impl Query {
    pub fn apply<'a>(
        &self,
        mut games: Vec<&'a Summary>,
        library: &Library,
        zone: Zone,
    ) -> Vec<&'a Summary> {
        let terms = folded(&self.terms);
        let has_month = terms.split_whitespace().any(typed_date::is_a_month);
        let dates = |game: &Summary| {
            [Some(zone.date(game.meta.updated)), library.daily(game).map(|it| it.date)]
        };
        games.retain(|game| {
            self.passes_filter(game, library) && matches_terms(game, &terms, has_month, dates(game))
        });
        // Each sort is stable, so equal games stay newest first.
        match self.order {
            Order::Newest => {}
            Order::Oldest => games.reverse(),
            Order::Score => games.sort_by_key(|game| Reverse(game.score)),
            Order::TopTile => games.sort_by_key(|it| Reverse((it.board.max_tile(), it.score))),
            Order::Name => {
                games.sort_by_key(|it| it.meta.name.as_ref().map(|name| folded(name.as_str())));
            }
        }
        games
    }

    fn passes_filter(&self, game: &Summary, library: &Library) -> bool {
        match self.filter {
            Filter::All => true,
            Filter::Daily => library.daily(game).is_some(),
            Filter::Won => game.outcome() == Outcome::Won,
            Filter::Lost => game.outcome() == Outcome::Lost,
            Filter::Unfinished => game.outcome() == Outcome::Unfinished,
            Filter::Unassisted => !game.meta.assisted,
        }
    }
}

fn folded(text: &str) -> String {
    text.chars().map(to_half_width).flat_map(char::to_lowercase).collect()
}

/// `dates` are those that a list shows for the game: when it was last played, and a daily's day.
fn matches_terms(game: &Summary, terms: &str, has_month: bool, dates: [Option<Date>; 2]) -> bool {
    let (meta, terms) = (&game.meta, terms.split_whitespace());
    let is_in_game = |term: &str| {
        let is_number =
            |number| Some(number) == game.board.max_tile().map(u64::from) || number == game.seed;
        meta.name.as_ref().is_some_and(|name| folded(name.as_str()).contains(term))
            // Beside a month, 16 is a day.
            || term.parse().is_ok_and(|number| is_number(number) && !(has_month && number < 32))
            || game.rules.size().to_string() == term.replace(['×', '*'], "x")
            || store::GameId::parse(term) == Some(meta.id)
    };
    dates.into_iter().flatten().any(|date| {
        terms.clone().all(|term| is_in_game(term) || typed_date::fits(term, date, has_month))
    })
}
