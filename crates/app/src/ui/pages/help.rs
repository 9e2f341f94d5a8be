use super::{Page, PageEvent};
use crate::protocol::{Block, Entry, PageView, Place, Table, TextStyle};
use crate::ui::{Action, Command, Context, Control};

/// The rules in brief, and the keys that are in force.
#[derive(Debug)]
pub struct HelpPage;

impl Page for HelpPage {
    fn handle(&mut self, event: PageEvent, _: Context<'_>) -> Option<Vec<Action>> {
        matches!(event, PageEvent::Command(Command::Help)).then(|| vec![Action::Close])
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let rules = cx.live().map(|live| live.game().rules()).unwrap_or_default();
        let how =
            if cx.is_touched { cx.language.how_to_swipe() } else { cx.language.how_to_move() };
        let mut paragraphs = vec![how.into(), cx.language.goal(rules.target())];
        paragraphs.extend(cx.capabilities.graphics.then(|| cx.language.what_the_icons_do().into()));
        let row = |command: Command| {
            let keys: Vec<_> = cx.keys(command).into_iter().map(|key| key.short()).collect();
            (!keys.is_empty())
                .then(|| vec![Entry::Text(command.label(cx.language).into()), Entry::Keys(keys)])
        };
        let rows = Command::all().filter_map(row).collect();
        let keys = Block::Table(Table { title: None, headers: vec![""; 2], rows });
        let paragraph = |text| Block::text(TextStyle::Paragraph, text).announced_at(Place::Main);
        let keys = (!cx.is_touched).then(|| keys.at(Place::Main));
        let items = paragraphs.into_iter().map(paragraph).chain(keys);
        PageView::new(cx.language.help(), items.collect(), vec![cx.close()])
    }
}
