//! The pages and dialogs that lie over the game.

use super::dialogs::OpenDialog;
use super::pages::OpenPage;
use crate::protocol::ScreenId;

#[derive(Debug)]
pub(super) enum Layer {
    Page(OpenPage),
    Dialog(OpenDialog),
}

#[derive(Debug, Default, derive_more::Deref)]
pub(super) struct Stack {
    /// Topmost last.
    #[deref]
    layers: Vec<Layer>,
    screen_id: ScreenId,
}

impl Stack {
    /// Changes whenever a layer comes or goes.
    pub fn screen_id(&self) -> ScreenId {
        self.screen_id
    }

    pub fn top_mut(&mut self) -> Option<&mut Layer> {
        self.layers.last_mut()
    }

    /// Topmost last. That one is on the screen.
    pub fn pages(&self) -> impl DoubleEndedIterator<Item = &OpenPage> {
        self.layers.iter().filter_map(|layer| match layer {
            Layer::Page(page) => Some(page),
            Layer::Dialog(_) => None,
        })
    }

    pub fn pages_mut(&mut self) -> impl Iterator<Item = &mut OpenPage> {
        self.layers.iter_mut().filter_map(|layer| match layer {
            Layer::Page(page) => Some(page),
            Layer::Dialog(_) => None,
        })
    }

    /// Puts the menus from [`leave_dialog`] under whatever has been opened since, if anything has.
    pub fn put_back(&mut self, menus: Vec<Layer>) {
        if !self.layers.is_empty() {
            self.layers.splice(..0, menus);
        }
    }

    /// The layers, to add or remove some.
    pub fn change(&mut self) -> &mut Vec<Layer> {
        self.screen_id.0 += 1;
        &mut self.layers
    }
}

/// Closes the dialog on top. If only menus then hide the game, it closes and returns those.
pub(super) fn leave_dialog(layers: &mut Vec<Layer>) -> Vec<Layer> {
    let is_menu = |layer: &Layer| matches!(layer, Layer::Dialog(open) if open.is_menu());
    let top = layers.pop();
    match layers.iter().all(is_menu) {
        true => layers.drain(..).chain(top.filter(is_menu)).collect(),
        false => Vec::new(),
    }
}
