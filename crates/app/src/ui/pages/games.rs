use engine::Direction;

use super::{Face, Page};
use crate::library::{GameId, Summary};
use crate::prefs::Key;
use crate::protocol::{GameRow, GamesView, PageContent, Purpose, Target};
use crate::text::Fact;
use crate::time::clock_text;
use crate::ui::Context;
use crate::ui::action::{Action, Control, Intent};
use crate::ui::dialogs::Dialog;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Named saves.
    Saves,
    /// Every game that was played.
    Games,
}

/// A list of stored games.
#[derive(Debug)]
pub struct GamesPage {
    shelf: Shelf,
    /// Newest first.
    ids: Vec<GameId>,
    selected: usize,
}

impl GamesPage {
    pub fn new(shelf: Shelf, cx: Context<'_>) -> Self {
        let games = cx.library.catalog().newest_first().into_iter();
        let games = games.filter(|game| game.meta.name.is_some() == (shelf == Shelf::Saves));
        Self { shelf, ids: games.map(|game| game.meta.id).collect(), selected: 0 }
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.ids.len().saturating_sub(1));
    }

    fn summary<'a>(&self, row: usize, cx: Context<'a>) -> Option<&'a Summary> {
        Some(&cx.library.catalog().get(*self.ids.get(row)?)?.summary)
    }
}

impl Page for GamesPage {
    fn face<'a>(&'a self, cx: Context<'a>) -> Face<'a> {
        let (title, when_empty) = match self.shelf {
            Shelf::Saves => (cx.text.saves(), cx.text.no_saves()),
            Shelf::Games => (cx.text.earlier_games(), cx.text.no_games()),
        };
        let (count, selected) = (self.ids.len(), self.selected);
        let rows = Box::new(move |index| Some(row(self.summary(index, cx)?, cx)));
        Face {
            note: (count > 0).then(|| format!("{} / {count}", selected + 1)),
            ..Face::new(title, PageContent::Games(GamesView { count, selected, when_empty, rows }))
        }
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let Some(Summary { meta, .. }) = self.summary(self.selected, cx) else {
            return vec![cx.close()];
        };
        let text = cx.text;
        let open =
            |label, purpose| Control::new(label, Intent::Act(Action::Open(meta.id, purpose)));
        let first = match meta.name {
            Some(_) => open(text.load(), Purpose::Load),
            None => open(text.open(), Purpose::Resume),
        };
        let delete = meta.name.clone().map(|name| {
            Control::new(text.delete(), Intent::Ask(Dialog::Delete(meta.id, name)))
                .with_key(Key::Delete)
        });
        let opens =
            [first, open(text.watch(), Purpose::Watch), open(text.review(), Purpose::Review)];
        opens.into_iter().chain(delete).chain([cx.close()]).collect()
    }

    fn key(&mut self, key: Key, _: Context<'_>) -> bool {
        let by = match key {
            Key::Arrow(Direction::Up) => -1,
            Key::Arrow(Direction::Down) => 1,
            Key::PageUp => -10,
            Key::PageDown => 10,
            Key::Home => isize::MIN,
            Key::End => isize::MAX,
            _ => return false,
        };
        self.select(self.selected.saturating_add_signed(by));
        true
    }

    fn point(&mut self, target: Target, _: Context<'_>) {
        if let Target::Row(row) = target {
            self.select(row);
        }
    }

    fn shows_library(&self) -> bool {
        true
    }

    /// The selection stays on the same game.
    fn library_changed(&mut self, cx: Context<'_>) {
        let old = std::mem::replace(self, Self::new(self.shelf, cx));
        let same = self.ids.iter().position(|id| Some(id) == old.ids.get(old.selected));
        self.select(same.unwrap_or(old.selected));
    }
}

fn row(summary: &Summary, cx: Context<'_>) -> GameRow {
    let (text, meta) = (cx.text, &summary.meta);
    let date = cx.zone.date_text(meta.updated);
    // A game has its date for a title, and is known to the command line by its id.
    let (title, last) = match &meta.name {
        Some(name) => (name.to_string(), Fact::new(text.date(), date)),
        None => (date, Fact::new(text.id(), meta.id)),
    };
    GameRow {
        title,
        score: Fact::new(text.score(), summary.score),
        rules: text.rules(summary.rules),
        state: text.state(summary, cx.live().is_some_and(|live| live.meta().id == meta.id)),
        badge: cx.badge(meta.assisted),
        board: summary.board,
        facts: vec![
            Fact::new(text.moves(), summary.moves),
            Fact::new(text.time(), clock_text(meta.played)),
            Fact::new(text.seed(), summary.seed),
            last,
        ],
    }
}
