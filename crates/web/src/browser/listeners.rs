//! The browser's events, as the app's.

use app::protocol::{Capability, Event, Target, fits_a_field};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlElement, HtmlInputElement, PointerEvent, StorageEvent};

use super::history::History;
use super::{Page, dom, files, requests, send, update, with_page};
use crate::markup::{self, Control};

/// Tells the page how things stand, and has it told of every change.
pub fn listen(page: &mut Page) {
    let window = dom::window();
    let on = |name, react: fn(&mut Page, &web_sys::Event)| {
        dom::listen(&window, name, Box::new(move |event| update(|page| react(page, &event))));
    };
    on("keydown", |page, event| page.on_key(event.unchecked_ref()));
    on("click", |page, event| page.on_click(event.unchecked_ref()));
    on("input", Page::on_input);
    on("paste", |page, event| page.on_paste(event.unchecked_ref()));
    on("drop", |page, event| files::open(event, page.language));
    on("change", |page, event| files::open(event, page.language));
    // A phone's Back gesture comes to an open dialog, which may close whatever the page says.
    on("cancel", |page, event| {
        if dom::closest(event, "dialog").is_some() {
            event.prevent_default();
            page.session.handle(Event::Back);
        }
    });
    on("close", |_, _| ());
    on("hashchange", |page, _| {
        if !History::is_at_own_entry() {
            page.follow_link();
        }
    });
    on("popstate", |page, _| {
        if page.history.on_popstate(&page.session.view()) {
            page.session.handle(Event::Back);
        }
    });
    // A phone may discard a hidden page without another event.
    on("pagehide", |page, _| page.session.handle(Event::Suspend));
    on("visibilitychange", |page, _| {
        page.session.handle(if dom::document().hidden() { Event::Suspend } else { Event::Reload });
    });
    on("storage", Page::on_storage);

    // These come often, and mostly change nothing.
    dom::listen(&window, "dragover", Box::new(|event| event.prevent_default()));
    dom::listen(&window, "scroll", Box::new(|_| with_page(Page::on_scroll)));
    let on_pointer = |event: web_sys::Event| {
        if event.unchecked_ref::<PointerEvent>().pointer_type() == "touch" {
            with_page(|page| page.session.handle(Event::Touched));
        }
    };
    dom::listen(&window, "pointerdown", Box::new(on_pointer));

    watch(page, "(prefers-color-scheme: dark)", Event::SystemIsDark);
    watch(page, "(prefers-reduced-motion: reduce)", Event::SystemReducesMotion);
    watch(page, "(pointer: coarse)", |matches| if matches { Event::Touched } else { Event::Tick });
    if requests::has_share_sheet() {
        page.session.handle(Event::Capability(Capability::ShareSheet));
    }
    page.follow_link();
}

fn watch(page: &mut Page, query: &str, to_event: fn(bool) -> Event) {
    let Ok(Some(query)) = dom::window().match_media(query) else { return };
    page.session.handle(to_event(query.matches()));
    dom::listen(&query.clone(), "change", Box::new(move |_| send(to_event(query.matches()))));
}

impl Page {
    fn follow_link(&mut self) {
        if let Some(link) = self.history.take_link() {
            self.session.handle(Event::Link(link));
        }
    }

    fn control(&self, event: &web_sys::Event) -> Option<(HtmlElement, &Control)> {
        let element = dom::closest(event, "[data-on]")?;
        let index: usize = element.get_attribute("data-on")?.parse().ok()?;
        Some((element, self.document.controls.get(index)?))
    }

    fn on_click(&mut self, click: &PointerEvent) {
        let (at, count) = ([click.client_x() as f32, click.client_y() as f32], click.detail());
        // The dialog's contents cover all of it, so only its backdrop is the dialog itself.
        let is_outside = click.target() == Some(dom::element("dialog").into());
        let event = self.control(click).and_then(|(element, control)| {
            let area = element.get_bounding_client_rect();
            control.on_click((at[0] - area.left() as f32) / area.width() as f32)
        });
        let Some(event) = event.or(is_outside.then_some(Event::Click(Target::Outside))) else {
            return;
        };
        // A key or a screen reader makes a click that has no count, and cannot miss.
        if count == 0 || self.tap_guard.allows(&self.session.view(), &event, at, dom::now().uptime)
        {
            self.session.handle(event);
        }
    }

    fn on_input(&mut self, event: &web_sys::Event) {
        // A `select` has the same property.
        let value = |element: HtmlElement| element.unchecked_into::<HtmlInputElement>().value();
        if let Some(event) =
            self.control(event).and_then(|(element, it)| it.on_input(value(element)))
        {
            self.session.handle(event);
        }
    }

    fn on_paste(&mut self, event: &ClipboardEvent) {
        let text =
            event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if !(text.is_empty() || dom::closest(event, "input").is_some() && fits_a_field(&text)) {
            event.prevent_default();
            self.session.handle(Event::Paste(text));
        }
    }

    /// A hidden tab catches up when it is shown again.
    fn on_storage(&mut self, event: &web_sys::Event) {
        // Records derive from the games, and any tab that reads the games may rewrite them.
        let matters = |key: String| key.contains('/') && !key.ends_with("records.2048");
        if event.unchecked_ref::<StorageEvent>().key().is_none_or(matters)
            && !dom::document().hidden()
        {
            self.session.handle(Event::Reload);
        }
    }

    fn on_scroll(&mut self) {
        let (Some(list), Some(row)) = (dom::find(".list"), dom::find(".list li")) else { return };
        let top = -list.get_bounding_client_rect().top() / row.get_bounding_client_rect().height();
        let first_row = markup::first_row_for(top as usize);
        if std::mem::replace(&mut self.document.first_row, first_row) != first_row {
            self.show();
        }
    }
}
