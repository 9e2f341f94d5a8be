use store::{GameId, Summary};

use super::deleted::restore_action;
use super::{Page, PageEvent};
use crate::chars::printable;
use crate::library::{Filter, Order, Query};
use crate::prefs::Key;
use crate::protocol::{Block, Job, List, ListRow, OpenPurpose, PageView, Place, TextStyle};
use crate::text::{Fact, Language};
use crate::time::clock_text;
use crate::ui::dialogs::{Dialog, FindForm};
use crate::ui::{Action, Command, Context, Control};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind {
    /// Named saves.
    Saves,
    /// Every game that was played.
    Games,
}

/// A list of stored games.
#[derive(Debug)]
pub struct GamesPage {
    kind: ListKind,
    query: Query,
    ids: Vec<GameId>,
    selected: usize,
}

impl GamesPage {
    pub fn new(kind: ListKind, cx: Context<'_>) -> Self {
        Self::of(kind, Query::default(), cx)
    }

    fn of(kind: ListKind, query: Query, cx: Context<'_>) -> Self {
        let mut games = cx.library.catalog().newest_first();
        // Only saves have names, so a search among the games looks at them too.
        let is_searched = kind == ListKind::Games && !query.terms.is_empty();
        games.retain(|game| is_searched || game.meta.name.is_some() == (kind == ListKind::Saves));
        let games = query.apply(games, cx.library, cx.zone);
        Self { kind, query, ids: games.iter().map(|game| game.meta.id).collect(), selected: 0 }
    }

    /// Where the selection is, and what has been asked of the list.
    fn note(&self, language: Language) -> Option<String> {
        let Query { terms, filter, order } = &self.query;
        let parts = [
            (!self.ids.is_empty()).then(|| format!("{} / {}", self.selected + 1, self.ids.len())),
            (!terms.is_empty()).then(|| language.in_quotes(printable(terms))),
            (*filter != Filter::All).then(|| language.filter_name(*filter).into()),
            (*order != Order::Newest)
                .then(|| language.fact(language.sort_by(), language.order_name(*order))),
        ];
        parts.into_iter().flatten().reduce(|all, part| format!("{all} · {part}"))
    }

    fn summary<'a>(&self, row: usize, cx: Context<'a>) -> Option<&'a Summary> {
        cx.library.catalog().summary(*self.ids.get(row)?)
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let language = cx.language;
        let meta = self.summary(self.selected, cx).map(|game| &game.meta);
        let open = |label, purpose| {
            Control::optional(label, meta.map(|it| Action::OpenStored(it.id, purpose)))
        };
        let first = match meta.is_some_and(|it| it.name.is_some()) {
            true => open(language.load(), OpenPurpose::Load),
            false => open(language.open(), OpenPurpose::Resume),
        };
        let closed = meta.filter(|it| cx.play.is_none_or(|play| play.find(it.id).is_none()));
        let delete = closed.map(|it| Action::Once(Box::new(Action::Store(Job::Delete(it.id)))));
        let find = Action::OpenDialog(Dialog::Find(FindForm::from(&self.query)));
        let can_find = !self.ids.is_empty() || self.query != Query::default();
        let restore = cx.library.last_deletion().map(restore_action);
        let mut restore = Control::optional(language.bring_back(), restore);
        restore.button.key = cx.hint(Command::Undo);
        vec![
            first.main(),
            open(language.watch(), OpenPurpose::Watch),
            open(language.review(), OpenPurpose::Review),
            open(language.share(), OpenPurpose::Share),
            Control::optional(language.delete(), delete).with_key(Key::Delete),
            Control::new(language.find(), find).with_key(Key::Char('/')).enabled_if(can_find),
            restore,
            cx.close(),
        ]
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
                *self = Self::of(self.kind, query, cx);
                0
            }
            // The selection stays on the same game.
            PageEvent::LibraryChanged => {
                let old = std::mem::replace(self, Self::of(self.kind, self.query.clone(), cx));
                let same = self.ids.iter().position(|id| Some(id) == old.ids.get(old.selected));
                same.unwrap_or(old.selected)
            }
            event => event.row(self.selected, self.ids.len())?,
        };
        self.selected = row.min(self.ids.len().saturating_sub(1));
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let (title, when_empty) = match self.kind {
            ListKind::Saves => (cx.language.saves(), cx.language.no_saves()),
            ListKind::Games => (cx.language.earlier_games(), cx.language.no_games()),
        };
        let block = match self.summary(self.selected, cx) {
            Some(chosen) => Block::List(List {
                count: self.ids.len(),
                selected: self.selected,
                preview: (chosen.board, facts(chosen, cx)),
                rows: Box::new(move |index| Some(row(self.summary(index, cx)?, cx))),
            }),
            None if self.query == Query::default() => Block::text(TextStyle::Caption, when_empty),
            None => Block::text(TextStyle::Caption, cx.language.nothing_found()),
        };
        PageView::new(title, vec![block.announced_at(Place::Main)], self.controls(cx))
            .with_note(self.note(cx.language))
    }
}

/// A save goes by its name, and any other game by its day or its date.
pub(super) fn row(summary: &Summary, cx: Context<'_>) -> ListRow {
    let (language, meta) = (cx.language, &summary.meta);
    let title = (meta.name.as_ref().map(ToString::to_string))
        .or_else(|| cx.library.daily(summary).map(|daily| language.daily_name(daily)))
        .unwrap_or_else(|| language.moment(cx.zone.local(meta.updated)));
    let is_open = cx.live().is_some_and(|live| live.meta().id == meta.id);
    let details = [
        meta.name.as_ref().map(|_| language.day(cx.zone.date(meta.updated))),
        Some(language.rules(summary.rules)),
        Some(language.state(summary, is_open).into()),
        cx.badge(meta.assisted).map(Into::into),
    ];
    let details = details.into_iter().flatten().collect();
    ListRow { title, game: Some((summary.score, summary.top_tile())), details }
}

pub(super) fn facts(Summary { meta, moves, seed, .. }: &Summary, cx: Context<'_>) -> Vec<Fact> {
    let language = cx.language;
    vec![
        language.count(language.moves(), *moves),
        Fact::new(language.time(), clock_text(meta.played)),
        Fact::new(language.seed(), seed),
        // The command line knows a save by its name, and any other game by its id.
        match meta.name {
            Some(_) => Fact::new(language.date(), language.moment(cx.zone.local(meta.updated))),
            None => Fact::new(language.id(), meta.id),
        },
    ]
}
