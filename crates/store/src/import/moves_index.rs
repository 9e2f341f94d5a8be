use std::collections::{BTreeMap, HashMap};

use engine::{Board, Game, Rules};

use crate::game::MoveList;
use crate::{GameId, Provenance, StoredGame, Summary};

type Seed = (Rules, u64);
type Moves = (Option<Board>, MoveList);

/// Finds stored games by their moves. Those of a seed are read when it is first asked for.
#[derive(Debug, Default)]
pub(super) struct MovesIndex {
    unread: HashMap<Seed, Vec<GameId>>,
    /// Sorted, so that a game comes just before those that go on from it. With each is whether it
    /// is only an imported replay.
    read: HashMap<Seed, BTreeMap<Moves, (GameId, bool)>>,
}

impl MovesIndex {
    pub fn insert(&mut self, game: &Summary) {
        self.unread.entry((game.rules, game.seed)).or_default().push(game.meta.id);
    }

    /// A stored game that has all these moves, or else an imported one that they go on from.
    pub fn find(
        &mut self,
        game: &Game,
        read: impl Fn(GameId) -> Option<StoredGame>,
    ) -> Option<StoredGame> {
        let key = |game: &Game| (game.start().copied(), MoveList::with_redos(game));
        let is_replay =
            |it: &StoredGame| it.meta.provenance == Provenance::Imported && it.meta.name.is_none();
        let seed = (game.rules(), game.seed());
        let games = self.read.entry(seed).or_default();
        for stored in self.unread.remove(&seed).into_iter().flatten().filter_map(&read) {
            games.insert(key(&stored.game), (stored.meta.id, is_replay(&stored)));
        }
        let wanted = key(game);
        let extends = |a: &Moves, b: &Moves| a.0 == b.0 && a.1.starts_with(&b.1);
        let longer = games.range(&wanted..).take_while(|(moves, _)| extends(moves, &wanted));
        let shorter = games.range(..&wanted).rev().find(|(_, (_, is_replay))| *is_replay);
        // A game may have changed since it was read.
        let mut candidates = longer.chain(shorter).filter_map(|(_, &(id, _))| read(id));
        candidates.find(|stored| {
            let moves = key(&stored.game);
            extends(&moves, &wanted) || (is_replay(stored) && extends(&wanted, &moves))
        })
    }
}
