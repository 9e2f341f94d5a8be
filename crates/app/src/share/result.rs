//! A game in a few lines, fit for a chat.

use engine::{Board, Game, Tile};
use store::Daily;

use super::link;
use crate::text::{Fact, Language};

/// A longer replay makes a link that chats cut off.
const MAX_LINK_MOVES: u64 = 3000;

#[derive(Clone, Copy, Debug)]
pub struct ChatResult<'a> {
    pub game: &'a Game,
    pub daily: Option<Daily>,
    /// `None` for a game from elsewhere.
    pub undos: Option<u64>,
    pub assisted: bool,
}

impl ChatResult<'_> {
    /// The summary, and the board in coloured squares.
    pub fn to_text(&self, language: Language) -> String {
        let rows = self.game.board().exponent_rows();
        let rows = rows.map(|row| row.iter().map(|&it| square(it)).collect());
        [self.summary(language)].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
    }

    /// Two lines: which game it is, and its figures.
    fn summary(&self, language: Language) -> String {
        let game = self.game;
        let name =
            self.daily.map_or_else(|| language.rules(game.rules()), |it| language.daily_name(it));
        let heading =
            ["2048", &name].into_iter().chain(self.assisted.then_some(language.assisted()));
        let mut facts = language.result_facts(game.score(), game.max_tile());
        facts.extend(self.undos.map(|undos| Fact::new(language.undos(), undos)));
        format!("{}\n{}", Vec::from_iter(heading).join(" · "), language.facts(&facts))
    }

    /// The fragment of a link to go with the text, if there is a short one.
    pub fn fragment(&self) -> Option<String> {
        let game = self.game;
        match game.move_count() {
            ..=MAX_LINK_MOVES => Some(game.replay().to_string()),
            _ => game.start().is_none().then(|| link::seed_fragment(game.rules(), game.seed())),
        }
    }
}

fn square(exponent: u8) -> char {
    match Tile::from_exponent(exponent).map_or(0, Tile::value) {
        _ if exponent == Board::WALL => '🧱',
        0 => '⬛',
        1..=8 => '⬜',
        16..=64 => '🟧',
        128..=256 => '🟥',
        512..=1024 => '🟪',
        2048 => '🟨',
        _ => '🟩',
    }
}
