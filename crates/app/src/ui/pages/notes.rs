use super::{Face, Page};
use crate::protocol::{Block, Place, TextStyle};
use crate::ui::Context;

/// What the figures of a review mean, where that page has no room to say.
#[derive(Debug)]
pub struct NotesPage(pub Vec<String>);

impl Page for NotesPage {
    fn view<'a>(&'a self, cx: Context<'a>) -> Face<'a> {
        let paragraph = |words| Block::text(TextStyle::Paragraph, words).news_at(Place::Main);
        Face::new(cx.text.explain(), self.0.iter().map(paragraph).collect(), vec![cx.close()])
    }
}
