use super::{EndgamePage, Page, PageEvent};
use crate::coach::Formation;
use crate::protocol::{Block, List, ListRow, PageView, Place};
use crate::text::Fact;
use crate::ui::{Action, Context, Control};

/// The formations to choose from.
#[derive(Debug, Default)]
pub struct EndgamesPage {
    selected: usize,
}

impl Page for EndgamesPage {
    fn handle(&mut self, event: PageEvent, _: Context<'_>) -> Option<Vec<Action>> {
        if let PageEvent::Opened = event {
            return Some(vec![Action::ReadLibrary]);
        }
        self.selected = event.row(self.selected, Formation::ALL.len())?;
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let (language, selected, formation) =
            (cx.language, self.selected, Formation::ALL[self.selected]);
        let row = move |index: usize| {
            let formation = *Formation::ALL.get(index)?;
            let is_won = cx.coach.journal().is_some_and(|it| it.has_won_endgame(formation as u8));
            let details = Vec::from_iter(is_won.then(|| language.endgame_won().into()));
            Some(ListRow { title: language.formation_name(formation), game: None, details })
        };
        let facts = vec![
            Fact::new(language.tile_to_make(), formation.target()),
            Fact::new(language.free_cells(), formation.free_cells()),
        ];
        let preview = (formation.start(), facts);
        let list = List { count: Formation::ALL.len(), selected, preview, rows: Box::new(row) };
        let start = Action::open(EndgamePage::new(formation, cx));
        let controls = vec![Control::new(language.start(), start).main(), cx.close()];
        let items = vec![Block::List(list).announced_at(Place::Main)];
        PageView::new(language.endgames(), items, controls)
    }
}
