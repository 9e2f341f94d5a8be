use super::{Face, Page};
use crate::protocol::{PageContent, SheetRow, SheetView};
use crate::ui::Context;
use crate::ui::command::Command;

/// The rules in brief, and the keys that are in force.
#[derive(Debug)]
pub struct HelpPage;

impl Page for HelpPage {
    fn face<'a>(&'a self, cx: Context<'a>) -> Face<'a> {
        let row = |command: Command| SheetRow {
            label: command.label(cx.text),
            values: cx.keys(command).into_iter().map(|key| key.short()).collect(),
        };
        let rules = cx.live().map(|live| live.game().rules()).unwrap_or_default();
        let mut paragraphs = vec![cx.text.how_to_move().into(), cx.text.goal(rules.target())];
        paragraphs.extend(cx.platform.is_graphical().then(|| cx.text.what_the_icons_do().into()));
        let sheet = SheetView {
            paragraphs,
            rows: Command::all().map(row).filter(|row| !row.values.is_empty()).collect(),
        };
        Face::new(cx.text.help(), PageContent::Sheet(sheet))
    }

    fn toggled_by(&self) -> Option<Command> {
        Some(Command::Help)
    }
}
