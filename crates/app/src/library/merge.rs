//! Two versions of one game: this program's, and one that another has put in its file.

use engine::{Game, RecordedMove};

use super::{Meta, StoredGame};

/// Which of two versions must stay, for no move to be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    Mine,
    Theirs,
    Both,
}

impl Keep {
    /// `base` is the version that `mine` was played on from.
    pub fn choose(mine: &StoredGame, base: &StoredGame, theirs: &StoredGame) -> Self {
        let Some((shared, their_length)) = overlap(&mine.game, &theirs.game) else {
            return Self::Both;
        };
        // Moves of mine that they lack are no loss if it was they who took them back.
        let taken_back = theirs.meta.undos_used.saturating_sub(mine.meta.undos_used);
        if mine.game == base.game && mine.game.move_count().saturating_sub(shared) <= taken_back {
            Self::Theirs
        } else if shared == their_length || theirs.game == base.game {
            Self::Mine
        } else {
            Self::Both
        }
    }
}

/// How many moves two games have in common, and how many the second has, counting those that can
/// be redone. `None` if they began differently.
fn overlap(a: &Game, b: &Game) -> Option<(u64, u64)> {
    let line = |game: &Game| -> Vec<RecordedMove> {
        game.replay().recorded_moves().chain(game.recorded_redos()).collect()
    };
    ((a.rules(), a.seed(), a.start()) == (b.rules(), b.seed(), b.start())).then(|| {
        let (a, b) = (line(a), line(b));
        (a.iter().zip(&b).take_while(|(a, b)| a == b).count() as u64, b.len() as u64)
    })
}

impl StoredGame {
    /// Whether it has every move of `other`, so that storing that too would add nothing.
    pub(crate) fn holds(&self, other: &Game) -> bool {
        overlap(&self.game, other).is_some_and(|(shared, length)| shared == length)
    }
}

impl Meta {
    /// Help that was given in another version was given in this one too. `before` is this game
    /// as it stood when that could first have been.
    pub(crate) fn take_assistance(&mut self, other: &Self, before: &Self) {
        if other.assisted && !self.assisted {
            self.assisted = true;
            self.bests.before_assistance = before.bests.before_assistance;
            self.go_back_to_the_run_of(before);
        }
    }

    /// The same for undos.
    pub(crate) fn take_undos(&mut self, other: &Self, before: &Self) {
        if other.undos_used > 0 && self.undos_used == 0 {
            self.go_back_to_the_run_of(before);
        }
        self.undos_used = self.undos_used.max(other.undos_used);
        self.loss_undone |= other.loss_undone;
    }

    fn go_back_to_the_run_of(&mut self, before: &Self) {
        (self.bests.before_undo, self.run) = (before.bests.before_undo, before.run.clone());
        self.run.end();
    }
}
