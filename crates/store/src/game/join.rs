//! Makes one game of two versions of it, whether they come from two tabs, a sync tool or an
//! import. The result is the same whichever comes first, and joining again changes nothing.

use std::cmp::Ordering;

use engine::Game;

use super::{Best, Meta, MoveList, Provenance, Split, StoredGame};

impl StoredGame {
    /// The version that is ahead, under this one's id, with the marks and records of both. `None`
    /// if they have forked, which means that each has a move that the other has not seen.
    pub fn join(&self, other: &Self) -> Option<Self> {
        let (mut joined, behind) = if self.progress(other)?.is_ge() {
            (self.clone(), other)
        } else {
            (other.clone(), self)
        };
        joined.meta.join(&behind.meta);
        joined.version.join(&behind.version);
        (joined.meta.id, joined.meta.copy_of) = (self.meta.id, self.meta.copy_of);
        Some(joined)
    }

    /// Whether `other` is this version or an earlier one.
    pub(crate) fn contains(&self, other: &Self) -> bool {
        self.progress(other).is_some_and(Ordering::is_ge)
    }

    /// Whether it has every move of `other`, so that storing that too would add nothing.
    pub(crate) fn has_moves_of(&self, other: &Game) -> bool {
        begin_alike(&self.game, other)
            && MoveList::with_redos(&self.game).starts_with(&MoveList::with_redos(other))
    }

    /// `Greater` if this version is ahead of the other, and `None` if they have forked.
    fn progress(&self, other: &Self) -> Option<Ordering> {
        // A named save never changes, so only the same save is a version of it.
        let are_versions = match (&self.meta.name, &other.meta.name) {
            (None, None) => begin_alike(&self.game, &other.game),
            (Some(_), Some(_)) => self.game == other.game,
            _ => false,
        };
        let by_changes =
            self.version.includes(&other.version).cmp(&other.version.includes(&self.version));
        if !are_versions || by_changes.is_ne() {
            return are_versions.then_some(by_changes);
        }
        // Each has changes of its own, which may still have led along the same moves.
        let (ours, theirs) = (MoveList::played(&self.game), MoveList::played(&other.game));
        let tie_break = |Self { game, .. }: &Self| {
            (game.redo_moves().len(), game.undos_left(), MoveList::with_redos(game))
        };
        match (ours.starts_with(&theirs), theirs.starts_with(&ours)) {
            (false, false) => None,
            (true, true) => Some(tie_break(self).cmp(&tie_break(other))),
            (is_longer, is_shorter) => Some(is_longer.cmp(&is_shorter)),
        }
    }
}

fn begin_alike(a: &Game, b: &Game) -> bool {
    (a.rules(), a.seed(), a.start()) == (b.rules(), b.seed(), b.start())
}

impl Meta {
    /// Takes in all that another version remembers. The id stays.
    pub(super) fn join(&mut self, other: &Self) {
        self.take_help(other);
        self.mark(other.assisted, other.undos_used);
        self.loss_undone |= other.loss_undone;
        let (ours, theirs) = (&mut self.bests, other.bests);
        ours.before_undo = Best::max_of(ours.before_undo, theirs.before_undo);
        ours.before_assistance = Best::max_of(ours.before_assistance, theirs.before_assistance);
        ours.overall = ours.overall.max(theirs.overall);
        self.run.splits = Split::fastest(self.run.splits.iter().chain(&other.run.splits)).into();
        self.run.clock = self.run.clock.max(other.run.clock);
        self.started = self.started.min(other.started);
        self.played = self.played.max(other.played);
        self.offset = self.offset.max(other.offset);
        // Hints are switched on and off, so the later choice holds.
        (self.updated, self.keeps_hints) =
            (self.updated, self.keeps_hints).max((other.updated, other.keeps_hints));
        // Two names of one save differ by the number that an import has added.
        let names = self.name.iter().chain(&other.name);
        self.name = names.min_by_key(|name| (name.as_str().len(), name.as_str())).cloned();
    }

    /// Help and undos that were had in another version were had in this one too.
    pub(crate) fn mark(&mut self, assisted: bool, undos_used: u64) {
        self.assisted |= assisted;
        self.undos_used = self.undos_used.max(undos_used);
        if self.assisted || self.undos_used > 0 {
            self.run.end();
        }
    }

    /// Even a fork shares its help, since the hint may have been for a move that both have.
    pub fn take_help(&mut self, other: &Self) {
        self.mark(other.assisted, 0);
        if self.provenance == Provenance::Imported && !other.is_unaided() {
            self.provenance = other.provenance;
        }
    }
}
