//! A game that was played on in two places has forked, and each fork needs an id of its own. They
//! take them from a sequence that begins at the game's id, and is the same on every computer.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{GameId, MoveList, StoredGame};

/// Tells which ids are of forks of one game, from the ids alone.
#[derive(Debug, Default)]
pub(crate) struct ForkIndex {
    /// For the next few ids after each that is known, a known id that comes before it.
    earlier: HashMap<GameId, GameId>,
}

impl ForkIndex {
    /// A store may never have heard of some forks, so this many ids in a row may be unknown.
    const LONGEST_GAP: usize = 8;

    pub fn insert(&mut self, id: GameId) {
        for later in id.fork_ids().skip(1).take(Self::LONGEST_GAP) {
            self.earlier.entry(later).or_insert(id);
        }
    }

    /// The earliest known id of its sequence.
    pub fn first(&self, id: GameId) -> GameId {
        let back = std::iter::successors(Some(id), |id| self.earlier.get(id).copied());
        back.take(self.earlier.len() + 1).last().unwrap_or(id)
    }

    /// Every id that a fork of this game may have, in order.
    pub fn ids(&self, id: GameId) -> Vec<GameId> {
        let first = self.first(id);
        let later = first.fork_ids().skip(1).take_while(|id| self.earlier.contains_key(id));
        [first].into_iter().chain(later.take(self.earlier.len())).collect()
    }
}

/// Joins versions of one game until each that is left has a move that no other has seen, whatever
/// ids they came under. `ids` are those of its forks.
///
/// Each keeps the earliest id that it came under. Of two that want the same, the one with more
/// moves gets it, and the other takes the next for which `is_free` holds.
pub(crate) fn join_forks(
    mut games: Vec<StoredGame>,
    ids: &[GameId],
    is_free: impl Fn(GameId) -> bool,
) -> Vec<StoredGame> {
    // By what they hold, so that it makes no difference which store each came from.
    let order = |StoredGame { meta, game, .. }: &StoredGame| {
        let position = ids.iter().position(|&id| id == meta.id).unwrap_or(ids.len());
        (position, Reverse(game.move_count()), MoveList::played(game), meta.name.is_some())
    };
    games.sort_by_cached_key(order);
    while let Some((first, second, joined)) = joinable_pair(&games) {
        games[first] = joined;
        games.remove(second);
        games.sort_by_cached_key(order);
    }
    for rivals in games.chunk_by_mut(|a, b| a.meta.id == b.meta.id) {
        let metas: Vec<_> = rivals.iter().map(|game| game.meta.clone()).collect();
        for game in rivals {
            metas.iter().for_each(|meta| game.meta.take_help(meta));
        }
    }
    let shares_its_id = |&index: &usize| games[index - 1].meta.id == games[index].meta.id;
    for index in Vec::from_iter((1..games.len()).filter(shares_its_id)) {
        let taken: Vec<_> = games.iter().map(|game| game.meta.id).collect();
        games[index].fork(|id| is_free(id) && !taken.contains(&id));
    }
    games
}

/// Versions under one id come first, so that a common ancestor goes to the fork that has its id.
fn joinable_pair(games: &[StoredGame]) -> Option<(usize, usize, StoredGame)> {
    let pairs = (0..games.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let (same_id, others): (Vec<_>, Vec<_>) =
        pairs.partition(|&(first, second)| games[first].meta.id == games[second].meta.id);
    (same_id.into_iter().chain(others))
        .find_map(|(first, second)| Some((first, second, games[first].join(&games[second])?)))
}
