//! Which stored games a list has, and in what order.

use std::cmp::Reverse;

use super::{Library, Summary};
use crate::chars::narrow;
use crate::time::Zone;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Newest,
    Oldest,
    Score,
    TopTile,
    Name,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    All,
    Daily,
    Won,
    Lost,
    Unfinished,
    Unassisted,
}

impl Order {
    pub const ALL: [Self; 5] = [Self::Newest, Self::Oldest, Self::Score, Self::TopTile, Self::Name];
}

impl Filter {
    pub const ALL: [Self; 6] =
        [Self::All, Self::Daily, Self::Won, Self::Lost, Self::Unfinished, Self::Unassisted];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// Each must be in the name, the date or the size, or be the seed, the id or the top tile.
    pub words: String,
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
        let words = folded(&self.words);
        games.retain(|game| self.lets_through(game, library) && has_words(game, &words, zone));
        // Each sort is stable, so equal games stay newest first.
        match self.order {
            Order::Newest => {}
            Order::Oldest => games.reverse(),
            Order::Score => games.sort_by_key(|game| Reverse(game.score)),
            Order::TopTile => {
                games.sort_by_cached_key(|it| Reverse((it.board.max_tile(), it.score)));
            }
            Order::Name => games
                .sort_by_cached_key(|it| it.meta.name.as_ref().map(|name| folded(name.as_str()))),
        }
        games
    }

    fn lets_through(&self, game: &Summary, library: &Library) -> bool {
        match self.filter {
            Filter::All => true,
            Filter::Daily => library.daily(game).is_some(),
            Filter::Won => game.has_target(),
            Filter::Lost => !game.has_target() && game.board.is_stuck(),
            Filter::Unfinished => !game.board.is_stuck(),
            Filter::Unassisted => !game.meta.assisted,
        }
    }
}

fn folded(text: &str) -> String {
    text.chars().map(narrow).flat_map(char::to_lowercase).collect()
}

fn has_words(game: &Summary, words: &str, zone: Zone) -> bool {
    let meta = &game.meta;
    words.split_whitespace().all(|word| {
        let is_number =
            |number| Some(number) == game.board.max_tile().map(u64::from) || number == game.seed;
        meta.name.as_ref().is_some_and(|name| folded(name.as_str()).contains(word))
            || word.parse().is_ok_and(is_number)
            || (word.contains('-') && zone.date(meta.updated).to_string().contains(word))
            || (word.contains('x') && game.rules.size().to_string() == word)
            || super::GameId::parse(word) == Some(meta.id)
    })
}
