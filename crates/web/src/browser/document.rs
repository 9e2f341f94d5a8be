//! Brings the document up to date with a view: its markup, its dialog, its focus and its theme.

use app::prefs::Theme;
use app::protocol::{Block, Screen, View};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDialogElement, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::dom;
use crate::markup::{self, Control, Html};

/// start.js reads the last theme from this key, so that a visit does not begin in another.
const THEME_KEY: &str = "game2048-theme";

#[wasm_bindgen(raw_module = "./patch.js")]
extern "C" {
    fn patch(parent: &HtmlElement, html: &str);
}

#[derive(Default)]
pub struct Document {
    pub controls: Vec<Control>,
    /// Of a list's rows in the document.
    pub first_row: usize,
    selected_row: Option<usize>,
    /// The page's title and its number of buttons.
    page: Option<(&'static str, usize)>,
    /// The dialog's depth, and where the app has its focus.
    dialog: Option<(usize, Option<usize>, Option<usize>)>,
    theme: Option<&'static Theme>,
}

/// Returns whether the value is a new one.
fn change<T: PartialEq + Copy>(old: &mut T, new: T) -> bool {
    std::mem::replace(old, new) != new
}

impl Document {
    pub fn show(&mut self, view: &View<'_>) {
        let page = if let Screen::Page(page) = &view.screen { Some(page) } else { None };
        let selected =
            page.into_iter().flat_map(|page| page.blocks()).find_map(|block| match block {
                Block::List(list) => Some(list.selected),
                _ => None,
            });
        let is_new_row = change(&mut self.selected_row, selected);
        if is_new_row {
            self.first_row = markup::first_row_for(selected.unwrap_or(0));
        }
        let Html { screen, dialog, controls } = markup::render(view, self.first_row);
        self.controls = controls;
        self.show_settings(view);
        patch(&dom::element("#screen"), &screen);
        self.show_dialog(view, dialog);
        set_text("#news", &view.news());
        if change(&mut self.page, page.map(|page| (page.title, page.buttons.len()))) {
            focus("#screen [data-focus]");
            dom::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        if let Some(row) = is_new_row.then(|| dom::find("[aria-selected=true]")).flatten() {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            row.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }

    fn show_dialog(&mut self, view: &View<'_>, contents: Option<String>) {
        let dialog: HtmlDialogElement = dom::element("dialog").unchecked_into();
        let state =
            view.dialog.as_ref().map(|it| (view.depth, it.focused_field(), it.focused_button()));
        let is_new = change(&mut self.dialog, state);
        if contents.is_none() {
            dialog.close();
        }
        patch(&dialog, contents.as_deref().unwrap_or_default());
        if contents.is_some() && !dialog.open() {
            let _ = dialog.show_modal();
        } else if !is_new {
            return;
        }
        focus("dialog [data-focus]");
    }

    fn show_settings(&mut self, view: &View<'_>) {
        let (root, language) = (dom::element("html"), view.language);
        let theme = Theme::ALL.iter().position(|it| *it == view.theme).unwrap_or(0).to_string();
        let on_or_off = |is_on| if is_on { "on" } else { "off" };
        for (name, value) in [
            ("lang", language.phrases().bytes().map_or("en", |_| language.tag())),
            ("data-theme", &theme),
            ("data-motion", on_or_off(!view.slide_time.is_zero())),
            ("data-sound", on_or_off(!view.is_muted)),
        ] {
            if root.get_attribute(name).as_deref() != Some(value) {
                let _ = root.set_attribute(name, value);
            }
        }
        set_text("#download span", language.downloading_solver());
        if change(&mut self.theme, Some(view.theme)) {
            let _ = dom::element("[name=theme-color]")
                .set_attribute("content", &view.theme.background.to_string());
            let _ =
                dom::window().local_storage().map(|it| it.map(|it| it.set_item(THEME_KEY, &theme)));
        }
    }
}

fn focus(selector: &str) {
    let _ = dom::find(selector).map(|element| element.focus());
}

/// Setting the same text again would have a screen reader repeat it.
fn set_text(selector: &str, text: &str) {
    let element = dom::element(selector);
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}
