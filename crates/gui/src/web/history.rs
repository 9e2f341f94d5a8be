//! The browser's Back closes one menu, dialog, page or banner, since each has an entry in the history.
//!
//! An entry's state is its depth among our entries. An entry whose layer was closed in another way
//! stays, and Back skips it: removing it would race with whatever the player does next.

use app::protocol::View;

use super::page;

pub struct History {
    depth: usize,
}

impl History {
    pub fn new() -> Self {
        Self { depth: depth() }
    }

    /// Whether the browser is at an entry that was made here, and so not by a link.
    pub fn is_at_own_entry() -> bool {
        depth() > 0
    }

    pub fn sync(&mut self, view: &View<'_>) {
        while self.depth < view.depth {
            self.depth += 1;
            let _ = page::window().history().map(|it| it.push_state(&self.depth.into(), ""));
        }
    }

    /// For a `popstate`. Returns whether what is on top is to be closed.
    pub fn on_popstate(&mut self, view: &View<'_>) -> bool {
        let before = std::mem::replace(&mut self.depth, depth());
        let is_a_link = self.depth == 0 && page::fragment().is_some();
        let is_back = self.depth < before && !is_a_link;
        if is_back && view.depth == 0 {
            let _ = page::window().history().map(|it| it.back());
        }
        is_back && view.depth > 0
    }
}

fn depth() -> usize {
    let state = page::window().history().and_then(|history| history.state());
    state.ok().and_then(|state| state.as_f64()).map_or(0, |depth| depth as usize)
}
