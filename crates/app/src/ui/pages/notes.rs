use super::{Face, Page};
use crate::protocol::{PageContent, SheetView};
use crate::ui::Context;

/// What the figures of a review mean, where that page has no room to say.
#[derive(Debug)]
pub struct NotesPage(pub Vec<String>);

impl Page for NotesPage {
    fn face<'a>(&'a self, cx: Context<'a>) -> Face<'a> {
        let sheet = SheetView { paragraphs: self.0.clone(), rows: Vec::new() };
        Face::new(cx.text.explain(), PageContent::Sheet(sheet))
    }
}
