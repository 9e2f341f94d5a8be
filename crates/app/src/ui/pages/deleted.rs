use store::{DeletedGame, Deletion};

use super::games::{facts, row};
use super::{Page, PageEvent};
use crate::protocol::{Block, Job, List, ListRow, PageView, Place, TextStyle};
use crate::ui::{Action, Context, Control, Dialog};

/// The games that can still be restored, the latest first.
#[derive(Debug, Default)]
pub struct DeletedPage {
    selected: usize,
}

fn game<'a>(index: usize, cx: Context<'a>) -> Option<&'a DeletedGame> {
    cx.library.deleted().iter().nth_back(index)
}

pub(super) fn restore_action(deletion: Deletion) -> Action {
    Action::Once(Box::new(Action::Store(Job::Restore(deletion))))
}

fn deleted_row(game: &DeletedGame, cx: Context<'_>) -> ListRow {
    let mut row = row(&game.summary, cx);
    row.details.insert(0, cx.language.days_left(game.deletion.days_left(cx.now.wall)));
    row
}

impl DeletedPage {
    /// The list may have grown shorter.
    fn selected(&self, cx: Context<'_>) -> usize {
        self.selected.min(cx.library.deleted().len().saturating_sub(1))
    }
}

impl Page for DeletedPage {
    fn handle(&mut self, event: PageEvent, cx: Context<'_>) -> Option<Vec<Action>> {
        if matches!(event, PageEvent::Opened) {
            return Some(vec![Action::ReadLibrary]);
        }
        self.selected = event.row(self.selected(cx), cx.library.deleted().len())?;
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let (language, selected) = (cx.language, self.selected(cx));
        let Some(chosen) = game(selected, cx) else {
            let text = Block::text(TextStyle::Caption, language.nothing_deleted(Deletion::DAYS));
            let items = vec![text.announced_at(Place::Main)];
            return PageView::new(language.deleted_games(), items, vec![cx.close()]);
        };
        let list = Block::List(List {
            count: cx.library.deleted().len(),
            selected,
            preview: (chosen.summary.board, facts(&chosen.summary, cx)),
            rows: Box::new(move |index| Some(deleted_row(game(index, cx)?, cx))),
        });
        let controls = vec![
            Control::new(language.bring_back(), restore_action(chosen.deletion)).main(),
            Control::new(language.delete_all(), Action::OpenDialog(Dialog::EmptyTrash)),
            cx.close(),
        ];
        PageView::new(language.deleted_games(), vec![list.announced_at(Place::Main)], controls)
    }
}
