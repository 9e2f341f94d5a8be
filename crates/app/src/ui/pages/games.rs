use engine::Direction;

use super::{Face, Page};
use crate::chars::printable;
use crate::library::{Filter, GameId, Order, Query, Summary};
use crate::prefs::Key;
use crate::protocol::{GameRow, GamesView, Job, PageContent, Purpose, Target};
use crate::text::{Fact, Language};
use crate::time::clock_text;
use crate::ui::Context;
use crate::ui::action::{Action, Control, Intent};
use crate::ui::command::Command;
use crate::ui::dialogs::{Dialog, FindForm};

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
    query: Query,
    ids: Vec<GameId>,
    selected: usize,
}

impl GamesPage {
    pub fn new(shelf: Shelf, cx: Context<'_>) -> Self {
        Self::of(shelf, Query::default(), cx)
    }

    fn of(shelf: Shelf, query: Query, cx: Context<'_>) -> Self {
        let mut games = cx.library.catalog().newest_first();
        // Only saves have names, so a search among the games looks at them too.
        let is_searched = shelf == Shelf::Games && !query.words.is_empty();
        games.retain(|game| is_searched || game.meta.name.is_some() == (shelf == Shelf::Saves));
        let games = query.apply(games, cx.library, cx.zone);
        Self { shelf, query, ids: games.iter().map(|game| game.meta.id).collect(), selected: 0 }
    }

    /// Where the selection is, and what has been asked of the list.
    fn note(&self, text: Language) -> Option<String> {
        let Query { words, filter, order } = &self.query;
        let parts = [
            (!self.ids.is_empty()).then(|| format!("{} / {}", self.selected + 1, self.ids.len())),
            (!words.is_empty()).then(|| format!("“{}”", printable(words))),
            (*filter != Filter::All).then(|| text.filter_name(*filter).into()),
            (*order != Order::Newest).then(|| text.fact(text.sort_by(), text.order_name(*order))),
        ];
        parts.into_iter().flatten().reduce(|all, part| format!("{all} · {part}"))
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
        let when_empty =
            if self.query == Query::default() { when_empty } else { cx.text.nothing_found() };
        let (count, selected) = (self.ids.len(), self.selected);
        let rows = Box::new(move |index| Some(row(self.summary(index, cx)?, cx)));
        Face {
            note: self.note(cx.text),
            ..Face::new(title, PageContent::Games(GamesView { count, selected, when_empty, rows }))
        }
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let text = cx.text;
        let restore = cx.library.last_deleted().map(|game| {
            let job = Job::Restore(Box::new(game.clone()));
            let mut restore = Control::new(text.bring_back(), Intent::Act(Action::Store(job)));
            restore.button.key = cx.hint(Command::Undo);
            restore
        });
        let find = (!self.ids.is_empty() || self.query != Query::default()).then(|| {
            Control::new(text.find(), Intent::Ask(Dialog::Find(FindForm::from(&self.query))))
                .with_key(Key::Char('/'))
        });
        let always = find.into_iter().chain(restore).chain([cx.close()]);
        let Some(Summary { meta, .. }) = self.summary(self.selected, cx) else {
            return always.collect();
        };
        let open =
            |label, purpose| Control::new(label, Intent::Act(Action::Open(meta.id, purpose)));
        let first = match meta.name {
            Some(_) => open(text.load(), Purpose::Load),
            None => open(text.open(), Purpose::Resume),
        };
        let delete = cx.play.is_none_or(|play| play.find(meta.id).is_none()).then(|| {
            Control::new(text.delete(), Intent::Act(Action::Store(Job::Delete(meta.id))))
                .with_key(Key::Delete)
        });
        let opens = [
            first,
            open(text.watch(), Purpose::Watch),
            open(text.review(), Purpose::Review),
            open(text.share(), Purpose::Share),
        ];
        opens.into_iter().chain(delete).chain(always).collect()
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

    fn find(&mut self, query: Query, cx: Context<'_>) {
        *self = Self::of(self.shelf, query, cx);
    }

    fn shows_library(&self) -> bool {
        true
    }

    /// The selection stays on the same game.
    fn library_changed(&mut self, cx: Context<'_>) {
        let old = std::mem::replace(self, Self::of(self.shelf, self.query.clone(), cx));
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
        None => (
            cx.library.daily(summary).map_or(date, |it| text.daily_name(it)),
            Fact::new(text.id(), meta.id),
        ),
    };
    GameRow {
        title,
        date: meta.name.as_ref().map(|_| cx.zone.date(meta.updated).to_string()),
        score: Fact::new(text.score(), summary.score),
        top_tile: Fact::new(text.top_tile(), summary.top_tile()),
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
