//! The address, and the browser's Back. That closes one menu, dialog, page or banner, since each has
//! an entry in the history.
//!
//! An entry's state is its depth among our entries. An entry whose layer was closed in another way
//! stays, and Back skips it: removing it would race with whatever the player does next.

use app::protocol::View;
use gloo_utils::history;

use super::dom;

pub struct History {
    depth: usize,
    /// The fragment that was last put in the address bar.
    link: Option<String>,
}

impl History {
    pub fn new() -> Self {
        Self { depth: depth(), link: None }
    }

    /// Whether the browser is at an entry that was made here, and so not by a link.
    pub fn is_at_own_entry() -> bool {
        depth() > 0
    }

    /// Takes the fragment out of the address, so that a reload does not begin a seed again.
    pub fn take_link(&mut self) -> Option<String> {
        fragment().inspect(|_| self.set_link(None))
    }

    pub fn sync(&mut self, view: &View<'_>) {
        while self.depth < view.depth {
            self.depth += 1;
            let _ = history().push_state(&self.depth.into(), "");
        }
        if self.link.as_deref() != view.link {
            self.set_link(view.link);
        }
    }

    /// For a `popstate`. Returns whether what is on top is to be closed.
    pub fn on_popstate(&mut self, view: &View<'_>) -> bool {
        let before = std::mem::replace(&mut self.depth, depth());
        let is_a_link = self.depth == 0 && fragment().is_some();
        let is_back = self.depth < before && !is_a_link;
        match (is_back, view.depth) {
            (false, _) => {}
            (true, 0) => _ = history().back(),
            // This entry then gets the address of what is shown next.
            (true, _) => self.set_link(None),
        }
        is_back && view.depth > 0
    }

    /// This adds nothing to the history, and sends no `hashchange`.
    fn set_link(&mut self, fragment: Option<&str>) {
        self.link = fragment.map(str::to_owned);
        let url = address(&['#']) + &fragment.map(|it| format!("#{it}")).unwrap_or_default();
        let _ = history().replace_state_with_url(&depth().into(), "", Some(&url));
    }
}

/// A link to share. It leaves out the query, which is about how the sender came here.
pub fn link(fragment: &str) -> String {
    format!("{}#{fragment}", address(&['?', '#']))
}

/// The page's address, up to the first of these characters.
fn address(ends: &[char]) -> String {
    let href = dom::window().location().href().unwrap_or_default();
    href.split(ends).next().unwrap_or_default().into()
}

fn fragment() -> Option<String> {
    let fragment = dom::window().location().hash().ok()?.strip_prefix('#')?.to_owned();
    Some(js_sys::decode_uri_component(&fragment).map_or(fragment, String::from))
}

fn depth() -> usize {
    history().state().ok().and_then(|state| state.as_f64()).map_or(0, |depth| depth as usize)
}
