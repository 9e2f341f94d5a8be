use engine::{Board, Direction};
use jiff::tz::TimeZone;

use super::{Action, Button, Context};
use crate::effect::Purpose;
use crate::keys::{Command, Key};
use crate::records::Catalog;
use crate::stored::{GameId, Summary};
use crate::text::Language;
use crate::time::{clock_text, date_text};
use crate::view::Fact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Named saves.
    Saves,
    /// Every game that was played.
    Games,
}

#[derive(Debug)]
pub(crate) struct GamesPage {
    shelf: Shelf,
    /// Newest first.
    ids: Vec<GameId>,
    selected: usize,
}

impl GamesPage {
    pub fn new(shelf: Shelf, catalog: &Catalog) -> Self {
        let games = catalog.newest_first().into_iter();
        let games = games.filter(|game| game.meta.name.is_some() == (shelf == Shelf::Saves));
        Self { shelf, ids: games.map(|game| game.meta.id).collect(), selected: 0 }
    }

    /// Lists the games afresh, and keeps the selection on the same game.
    pub fn refresh(&mut self, catalog: &Catalog) {
        let old = std::mem::replace(self, Self::new(self.shelf, catalog));
        let same = self.ids.iter().position(|id| Some(id) == old.ids.get(old.selected));
        self.select(same.unwrap_or(old.selected));
    }

    pub fn select(&mut self, row: usize) {
        self.selected = row.min(self.ids.len().saturating_sub(1));
    }

    pub(super) fn key(&mut self, key: Key) -> bool {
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

    pub(super) fn title(&self, cx: Context<'_>) -> &'static str {
        match self.shelf {
            Shelf::Saves => cx.text.saves(),
            Shelf::Games => cx.text.earlier_games(),
        }
    }

    pub(super) fn buttons(&self, cx: Context<'_>) -> Vec<Button> {
        let mut buttons = Vec::new();
        if let Some(entry) = self.ids.get(self.selected).and_then(|&id| cx.catalog.get(id)) {
            let (text, meta) = (cx.text, &entry.summary.meta);
            let open = |label, purpose| Button::new(label, Action::Open(meta.id, purpose));
            buttons.push(match meta.name {
                Some(_) => open(text.load(), Purpose::Copy),
                None => open(text.open(), Purpose::Resume),
            });
            buttons.push(open(text.watch(), Purpose::Watch));
            buttons.push(open(text.review(), Purpose::Review));
            if let Some(name) = &meta.name {
                let delete = Button::new(text.delete(), Action::AskDelete(meta.id, name.clone()));
                buttons.push(delete.with_key(Key::Delete));
            }
        }
        if self.shelf == Shelf::Saves {
            buttons.push(cx.button(Command::Save));
        }
        buttons.push(cx.close());
        buttons
    }

    pub(super) fn view<'a>(&'a self, cx: Context<'a>) -> GamesView<'a> {
        GamesView {
            count: self.ids.len(),
            selected: self.selected,
            when_empty: match self.shelf {
                Shelf::Saves => cx.text.no_saves(),
                Shelf::Games => cx.text.no_games(),
            },
            ids: &self.ids,
            current: cx.play.meta().id,
            catalog: cx.catalog,
            zone: cx.zone,
            text: cx.text,
        }
    }
}

/// Rows are put into words one at a time, since there may be thousands.
#[derive(Debug)]
pub struct GamesView<'a> {
    pub count: usize,
    pub selected: usize,
    pub when_empty: &'static str,
    ids: &'a [GameId],
    current: GameId,
    catalog: &'a Catalog,
    zone: &'a TimeZone,
    text: Language,
}

impl GamesView<'_> {
    pub fn row(&self, index: usize) -> Option<GameRow> {
        let summary = &self.catalog.get(*self.ids.get(index)?)?.summary;
        let mut row = GameRow::new(summary, self.text, self.zone);
        if summary.meta.id == self.current {
            row.state = self.text.current_game();
        }
        Some(row)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRow {
    pub name: Option<String>,
    pub date: String,
    pub rules: String,
    pub score: u64,
    pub state: &'static str,
    pub assisted: bool,
    pub board: Board,
    /// For the preview.
    pub facts: Vec<Fact>,
}

impl GameRow {
    pub fn new(summary: &Summary, text: Language, zone: &TimeZone) -> Self {
        let Summary { meta, board, .. } = summary;
        let state = if board.max_tile() >= Some(summary.rules.target()) {
            text.state_won()
        } else if board.is_stuck() {
            text.state_over()
        } else {
            text.state_unfinished()
        };
        Self {
            name: meta.name.as_ref().map(ToString::to_string),
            date: date_text(meta.updated, zone),
            rules: text.rules(summary.rules),
            score: summary.score,
            state,
            assisted: meta.assisted,
            board: *board,
            facts: vec![
                Fact::new(text.moves(), summary.moves),
                Fact::new(text.time(), clock_text(meta.played)),
                Fact::new(text.seed(), summary.seed),
                Fact::new(text.id(), meta.id),
            ],
        }
    }

    /// The name of a save, or the date of a game.
    pub fn title(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.date)
    }
}
