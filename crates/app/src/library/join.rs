//! Makes one game of two versions of it, whether they come from two tabs, a sync tool or an
//! import. The result is the same whichever comes first, and joining again changes nothing.

use std::cmp::Ordering;

use engine::Game;

use super::undone::Line;
use super::{Best, Meta, Source, Split, StoredGame};
use crate::lists::sort_by_key;

impl StoredGame {
    /// The version that is ahead, under this one's id, with the marks and records of both. `None`
    /// if they have forked, which means that each has a move that the other has never undone or
    /// made.
    pub fn join(&self, other: &Self) -> Option<Self> {
        let (mut joined, behind) = if self.progress(other)?.is_ge() {
            (self.clone(), other)
        } else {
            (other.clone(), self)
        };
        joined.meta.join(&behind.meta);
        joined.undone.join(&behind.undone);
        (joined.meta.id, joined.meta.copy_of) = (self.meta.id, self.meta.copy_of);
        Some(joined)
    }

    /// Whether it has every move of `other`, so that storing that too would add nothing.
    pub(crate) fn holds(&self, other: &Game) -> bool {
        begin_alike(&self.game, other) && whole_line(&self.game).starts_with(&whole_line(other))
    }

    /// `Greater` if this version is ahead of the other, and `None` if they have forked.
    fn progress(&self, other: &Self) -> Option<Ordering> {
        // A named save never changes, so only the same save is a version of it.
        let are_versions = match (&self.meta.name, &other.meta.name) {
            (None, None) => begin_alike(&self.game, &other.game),
            (Some(_), Some(_)) => self.game == other.game,
            _ => false,
        };
        let (ours, theirs) =
            are_versions.then(|| (Line::of(&self.game, 0), Line::of(&other.game, 0)))?;
        let has_undone = |a: &Self, b: &Self, line| a.undone.times(line) > b.undone.times(line);
        let by_undos = has_undone(self, other, &theirs).cmp(&has_undone(other, self, &ours));
        let tie_break = |Self { game, .. }: &Self| {
            (game.redo_moves().len(), game.undos_left(), whole_line(game))
        };
        match (by_undos, ours.starts_with(&theirs), theirs.starts_with(&ours)) {
            (Ordering::Equal, false, false) => None,
            (Ordering::Equal, true, true) => Some(tie_break(self).cmp(&tie_break(other))),
            (Ordering::Equal, is_longer, is_shorter) => Some(is_longer.cmp(&is_shorter)),
            (order, ..) => Some(order),
        }
    }
}

fn begin_alike(a: &Game, b: &Game) -> bool {
    (a.rules(), a.seed(), a.start()) == (b.rules(), b.seed(), b.start())
}

fn whole_line(game: &Game) -> Line {
    Line::of(game, usize::MAX)
}

impl Meta {
    /// Takes in all that another version remembers. The id stays.
    pub(super) fn join(&mut self, other: &Self) {
        self.take_marks(other);
        self.take_records(other);
        self.run.clock = self.run.clock.max(other.run.clock);
        self.bests.overall = self.bests.overall.max(other.bests.overall);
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
    pub(crate) fn take_marks(&mut self, other: &Self) {
        self.take_help(other);
        self.undos_used = self.undos_used.max(other.undos_used);
        self.loss_undone |= other.loss_undone;
        if self.undos_used > 0 {
            self.run.end();
        }
    }

    /// Even a fork shares its help, since the hint may have been for a move that both have.
    pub(crate) fn take_help(&mut self, other: &Self) {
        self.assisted |= other.assisted;
        if self.assisted {
            self.run.end();
        }
        if self.source == Source::Imported && !other.is_unaided() {
            self.source = other.source;
        }
    }

    /// No best score is ever lowered, and no split is made slower.
    pub(super) fn take_records(&mut self, other: &Self) {
        let (ours, theirs) = (&mut self.bests, other.bests);
        ours.before_undo = Best::max_of(ours.before_undo, theirs.before_undo);
        ours.before_assistance = Best::max_of(ours.before_assistance, theirs.before_assistance);
        let mut splits: Vec<Split> = [&self.run.splits[..], &other.run.splits].concat();
        sort_by_key(&mut splits, |split| (split.tile, split.millis, split.moves));
        splits.dedup_by_key(|split| split.tile);
        self.run.splits = splits.into();
    }
}
