use store::{GameId, Summary};

use super::deleted::bring_back;
use super::{Page, PageEvent};
use crate::chars::printable;
use crate::library::{Filter, Order, Query};
use crate::prefs::Key;
use crate::protocol::{Block, Job, List, ListRow, PageView, Place, Purpose, TextStyle};
use crate::text::{Fact, Language};
use crate::time::clock_text;
use crate::ui::Context;
use crate::ui::action::{Action, Control};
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
            (!words.is_empty()).then(|| text.in_quotes(printable(words))),
            (*filter != Filter::All).then(|| text.filter_name(*filter).into()),
            (*order != Order::Newest).then(|| text.fact(text.sort_by(), text.order_name(*order))),
        ];
        parts.into_iter().flatten().reduce(|all, part| format!("{all} · {part}"))
    }

    fn summary<'a>(&self, row: usize, cx: Context<'a>) -> Option<&'a Summary> {
        cx.library.catalog().summary(*self.ids.get(row)?)
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let text = cx.text;
        let restore = cx.library.last_deletion().map(|deletion| Control {
            action: bring_back(deletion),
            ..cx.control(Command::Undo).with_label(text.bring_back())
        });
        let find = (!self.ids.is_empty() || self.query != Query::default()).then(|| {
            Control::new(text.find(), Action::OpenDialog(Dialog::Find(FindForm::from(&self.query))))
                .with_key(Key::Char('/'))
        });
        let always = find.into_iter().chain(restore).chain([cx.close()]);
        let Some(Summary { meta, .. }) = self.summary(self.selected, cx) else {
            return always.collect();
        };
        let open = |label, purpose| Control::new(label, Action::OpenStored(meta.id, purpose));
        let first = match meta.name {
            Some(_) => open(text.load(), Purpose::Load),
            None => open(text.open(), Purpose::Resume),
        };
        let delete = cx.play.is_none_or(|play| play.find(meta.id).is_none()).then(|| {
            let delete = Action::Store(Job::Delete(meta.id));
            Control::new(text.delete(), Action::Once(Box::new(delete))).with_key(Key::Delete)
        });
        let opens = [
            first,
            open(text.watch(), Purpose::Watch),
            open(text.review(), Purpose::Review),
            open(text.share(), Purpose::Share),
        ];
        opens.into_iter().chain(delete).chain(always).collect()
    }
}

impl Page for GamesPage {
    fn handle(&mut self, event: PageEvent, cx: Context<'_>) -> Option<Vec<Action>> {
        let row = match event {
            PageEvent::Opened => return Some(vec![Action::ReadLibrary]),
            PageEvent::Command(Command::Undo) => {
                let restore = Job::Restore(cx.library.last_deletion()?);
                return Some(vec![Action::Store(restore)]);
            }
            PageEvent::Find(query) => {
                *self = Self::of(self.shelf, query, cx);
                0
            }
            // The selection stays on the same game.
            PageEvent::LibraryChanged => {
                let old = std::mem::replace(self, Self::of(self.shelf, self.query.clone(), cx));
                let same = self.ids.iter().position(|id| Some(id) == old.ids.get(old.selected));
                same.unwrap_or(old.selected)
            }
            event => event.row(self.selected, self.ids.len())?,
        };
        self.selected = row.min(self.ids.len().saturating_sub(1));
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let (title, when_empty) = match self.shelf {
            Shelf::Saves => (cx.text.saves(), cx.text.no_saves()),
            Shelf::Games => (cx.text.earlier_games(), cx.text.no_games()),
        };
        let block = match self.summary(self.selected, cx) {
            Some(chosen) => Block::List(List {
                count: self.ids.len(),
                selected: self.selected,
                preview: (chosen.board, facts(chosen, cx)),
                rows: Box::new(move |index| Some(row(self.summary(index, cx)?, cx))),
            }),
            None if self.query == Query::default() => Block::text(TextStyle::Caption, when_empty),
            None => Block::text(TextStyle::Caption, cx.text.nothing_found()),
        };
        PageView::new(title, vec![block.news_at(Place::Main)], self.controls(cx))
            .with_note(self.note(cx.text))
    }
}

/// A save goes by its name, and any other game by its day or its date.
pub(super) fn row(summary: &Summary, cx: Context<'_>) -> ListRow {
    let (text, meta) = (cx.text, &summary.meta);
    let title = (meta.name.as_ref().map(ToString::to_string))
        .or_else(|| cx.library.daily(summary).map(|daily| text.daily_name(daily)))
        .unwrap_or_else(|| text.moment(cx.zone.local(meta.updated)));
    let is_open = cx.live().is_some_and(|live| live.meta().id == meta.id);
    let details = [
        meta.name.as_ref().map(|_| text.day(cx.zone.date(meta.updated))),
        Some(text.rules(summary.rules)),
        Some(text.state(summary, is_open).into()),
        cx.badge(meta.assisted).map(Into::into),
    ];
    ListRow {
        title,
        game: Some((summary.score, summary.top_tile())),
        details: details.into_iter().flatten().collect(),
    }
}

pub(super) fn facts(Summary { meta, moves, seed, .. }: &Summary, cx: Context<'_>) -> Vec<Fact> {
    let text = cx.text;
    vec![
        text.count(text.moves(), *moves),
        Fact::new(text.time(), clock_text(meta.played)),
        Fact::new(text.seed(), seed),
        // The command line knows a save by its name, and any other game by its id.
        match meta.name {
            Some(_) => Fact::new(text.date(), text.moment(cx.zone.local(meta.updated))),
            None => Fact::new(text.id(), meta.id),
        },
    ]
}
