//! The pages and dialogs that lie over the game.

use super::dialogs::{Dialog, OpenDialog};
use super::pages::{OpenPage, Page};
use crate::protocol::Visit;

#[derive(Debug)]
pub(super) enum Layer {
    Page(OpenPage),
    Dialog(OpenDialog),
}

#[derive(Debug, Default)]
pub(super) struct Stack {
    /// Topmost last.
    layers: Vec<Layer>,
    visit: Visit,
}

impl Stack {
    /// Changes whenever a layer comes or goes.
    pub fn visit(&self) -> Visit {
        self.visit
    }

    pub fn len(&self) -> usize {
        self.layers.len()
    }

    pub fn top(&self) -> Option<&Layer> {
        self.layers.last()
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

    pub fn push_page(&mut self, page: Box<dyn Page>) {
        self.change().push(Layer::Page(OpenPage::new(page)));
    }

    pub fn push_dialog(&mut self, dialog: Dialog) {
        self.change().push(Layer::Dialog(OpenDialog::new(dialog)));
    }

    pub fn pop(&mut self) {
        self.change().pop();
    }

    /// All but the welcome, which a newcomer who came by a link has still to read.
    pub fn clear(&mut self) {
        self.change().retain(|layer| matches!(layer, Layer::Dialog(open) if open.is_welcome()));
    }

    fn change(&mut self) -> &mut Vec<Layer> {
        self.visit.0 += 1;
        &mut self.layers
    }
}
