//! Joins all that two stores have of a game and its copies, so that each id names one game, and
//! the same game on every computer.

use std::cmp::Reverse;

use super::undone::Line;
use super::{GameId, StoredGame};
use crate::lists::sort_by_key;

/// A game, and the places in the input of the versions that it was made of.
#[derive(Debug)]
pub struct Joined {
    pub game: StoredGame,
    pub sources: Vec<usize>,
}

impl Joined {
    fn id(&self) -> GameId {
        self.game.meta.id
    }

    /// Returns false, and changes nothing, if the two have forked.
    fn take_in(&mut self, other: &Self) -> bool {
        let Some(game) = self.game.join(&other.game) else { return false };
        self.game = game;
        self.sources.extend(&other.sources);
        true
    }
}

/// Versions that share an id are joined. If they have forked, the one with more moves keeps the
/// id, and the other becomes a copy under an id for which `is_free` holds.
pub fn join_family(versions: Vec<StoredGame>, is_free: impl Fn(GameId) -> bool) -> Vec<Joined> {
    let numbered = versions.into_iter().enumerate();
    let mut games: Vec<_> = numbered.map(|(at, game)| Joined { game, sources: vec![at] }).collect();
    // Sorted by what they hold, so that it makes no difference which store each came from.
    sort_by_key(&mut games, |Joined { game: StoredGame { meta, game, .. }, .. }| {
        (meta.id, Reverse(game.move_count()), Line::of(game, 0), meta.copy_of, meta.name.is_some())
    });
    games.dedup_by(|later, first| first.id() == later.id() && first.take_in(later));
    while let Some(first) = first_clash(&games) {
        let mut second = games.remove(first + 1);
        if games[first].take_in(&second) {
            continue;
        }
        if let Some(copy) = earlier_copy(&games, &second, &games[first]) {
            games[copy].take_in(&second);
        } else if let Some(copy) = earlier_copy(&games, &games[first], &second) {
            let moved = std::mem::replace(&mut games[first], second);
            games[copy].take_in(&moved);
        } else {
            games[first].game.meta.take_help(&second.game.meta);
            second.game.meta.take_help(&games[first].game.meta);
            second.game.fork(|id| is_free(id) && games.iter().all(|game| game.id() != id));
            games.push(second);
        }
    }
    games
}

/// The place of the first of two neighbours with one id. An original is settled before its copies.
fn first_clash(games: &[Joined]) -> Option<usize> {
    let clashes = (1..games.len()).filter(|&at| games[at - 1].id() == games[at].id());
    clashes.map(|at| at - 1).min_by_key(|&at| games[at].game.meta.copy_of.is_some())
}

/// The copy that `version` became when it first met `rival`, on this computer or on another.
fn earlier_copy(games: &[Joined], version: &Joined, rival: &Joined) -> Option<usize> {
    // A game that was played on from a replay has the same moves, but never counted for records.
    let counts = |it: &Joined| it.game.meta.bests.before_assistance.is_some();
    games.iter().position(|copy| {
        (copy.id() != version.id() && counts(copy) == counts(version))
            && (copy.game.join(&version.game).is_some() && copy.game.join(&rival.game).is_none())
    })
}
