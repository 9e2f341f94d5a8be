//! What a screen reader says as soon as it changes. It finds the rest in the front end's controls.

use super::{
    Block, DialogView, Entry, Figure, Input, ListRow, Mark, PageView, Piece, PlayView, Screen, Tab,
    Table, View,
};
use crate::text::Language;

impl View<'_> {
    /// For a front end whose focus is the app's, so it ends with what has the focus.
    pub fn announcement(&self) -> String {
        let focused = match (&self.dialog, &self.screen) {
            (Some(view), _) => return dialog(view, self.language),
            (None, Screen::Play(view)) => view.banner.as_ref().map(|it| &it.buttons[it.focus]),
            (None, Screen::Page(view)) => view.buttons.get(view.focus),
        };
        lines([self.news()].into_iter().chain(focused.map(|it| it.label.to_string())))
    }

    /// The news of the screen itself, whatever dialog is over it.
    pub fn news(&self) -> String {
        let (news, has_status) = match &self.screen {
            Screen::Play(view) => (play(view, self.language), false),
            Screen::Page(view) => (page(view, self.language), true),
        };
        let status = self.status.as_ref().filter(|status| has_status || status.is_warning);
        lines([news].into_iter().chain(status.map(|status| status.text.clone())))
    }
}

fn lines(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn play(view: &PlayView, language: Language) -> String {
    let mut parts = vec![view.announcement.clone()];
    if let Some(banner) = &view.banner {
        parts.extend([Some(banner.title.into()), banner.note.clone()]);
        if let Some(card) = banner.result.clone() {
            let score = language.fact(view.score.label, &view.score.value);
            parts.extend([Some(score), Some(card.remarks)]);
        }
    }
    lines(parts.into_iter().flatten())
}

fn page(view: &PageView<'_>, language: Language) -> String {
    let heading = [Some(view.title), view.note.as_deref(), view.badge];
    let heading = heading.into_iter().flatten().collect::<Vec<_>>().join(language.comma());
    let announced = view.items.iter().filter(|item| item.is_announced);
    let blocks = announced.filter_map(|item| match &item.block {
        Block::Text(block) => Some(block.text.clone()),
        Block::Facts(facts) | Block::Totals(facts) => Some(language.facts(facts)),
        Block::Boards(boards) => Some(lines(boards.figures.iter().map(|it| it.spoken(language)))),
        Block::List(list) => Some(list.row(list.selected)?.spoken(language)),
        _ => None,
    });
    lines([heading].into_iter().chain(blocks))
}

impl Figure {
    /// The cell under its cursor, or else the whole board and the cells that are marked.
    pub fn spoken(&self, language: Language) -> String {
        let board = &self.board.position;
        if let [Mark::Cursor(at)] = self.marks[..] {
            return language.fact(language.cell(at), language.piece(Piece::at(board, at)));
        }
        let name = self.caption.as_ref().map_or(language.board(), |(caption, _)| caption);
        let marked = |mark: &Mark| language.fact(language.marked(), language.cell(mark.cell()));
        let whole = language.fact(name, language.spoken_board(board));
        lines([whole].into_iter().chain(self.marks.iter().map(marked)))
    }
}

impl Table {
    pub fn spoken_row(&self, row: &[Entry], language: Language) -> String {
        let describe = |entry: &Entry| entry.to_text(language.comma());
        let rest = row.iter().zip(&self.headers).skip(1).filter_map(|(entry, header)| {
            let value = describe(entry)?;
            Some(if header.is_empty() { value } else { language.fact(header, value) })
        });
        let name = describe(&row[0]).unwrap_or_default();
        language.fact(name, rest.collect::<Vec<_>>().join(language.comma()))
    }
}

impl ListRow {
    pub fn spoken(&self, language: Language) -> String {
        let game = self.game.map(|(score, top)| language.facts(&language.result_facts(score, top)));
        let parts = [self.title.clone()].into_iter().chain(game).chain(self.details.clone());
        parts.collect::<Vec<_>>().join(language.comma())
    }
}

impl Tab {
    pub fn spoken(&self, language: Language) -> String {
        language.fact(language.move_number(self.number), self.label)
    }
}

/// Ends with what has the focus.
fn dialog(view: &DialogView, language: Language) -> String {
    let field = view.focused_field().map(|index| {
        let field = &view.fields[index];
        match &field.input {
            Input::Choice(it) | Input::List(it) => language.fact(field.label, it.value()),
            Input::Text { text, .. } => language.fact(field.label, text),
            Input::Pictures { options, caption, .. } => lines([
                language.fact(field.label, options.value()),
                caption.unwrap_or_default().into(),
            ]),
        }
    });
    let button = view.focused_button().map(|index| view.buttons[index].label.to_string());
    let text = view.paragraphs.iter().chain(&view.error).cloned();
    lines([view.title.into()].into_iter().chain(text).chain(field.or(button)))
}
