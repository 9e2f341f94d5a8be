//! Any dialog: a menu, or a card with fields and buttons.

use app::protocol::{DialogLayout, DialogView, Event, Field, Icon, Input, Picture, Target};
use maud::{Markup, html};

use super::board::dimensions;
use super::{Control, Renderer, facts, icon};

impl Renderer {
    /// `depth` tells it from the dialog under it. Its title would not do, since that changes with
    /// the language.
    pub(super) fn dialog(&mut self, dialog: &DialogView, depth: usize) -> Markup {
        let all = Vec::from_iter(0..dialog.buttons.len());
        let paragraphs = html! { @for text in &dialog.paragraphs { p .paragraph { (text) } } };
        html! {
            @match dialog.layout {
                DialogLayout::Menu => div .menu data-key={ "menu" (depth) } {
                    div .bar {
                        button .button .square .back type="button" aria-label=(self.language.go_back())
                            data-on=(self.bind(Control::Button(Event::Back))) { (icon(Icon::PREVIOUS)) }
                        h2 #heading { (dialog.title) }
                    }
                    div .entries { @for index in all { (self.entry(dialog, index)) } }
                    @if !dialog.facts.is_empty() { (facts("facts", &dialog.facts)) }
                    (paragraphs)
                },
                DialogLayout::Card => div .card data-key=(depth) {
                    h2 #heading { (dialog.title) }
                    (paragraphs)
                    div .fields {
                        @for (index, field) in dialog.fields.iter().enumerate() {
                            (self.field(field, index, dialog.focused_field() == Some(index)))
                        }
                    }
                    p .error .bad role="alert" { (dialog.error.as_deref().unwrap_or_default()) }
                    div .row { (self.buttons(&dialog.buttons, &all, dialog.focused_button())) }
                },
            }
        }
    }

    fn entry(&mut self, dialog: &DialogView, index: usize) -> Markup {
        let button = &dialog.buttons[index];
        html! {
            button .entry type="button" data-on=(self.on_click(Target::Button(index)))
                data-focus[dialog.focused_button() == Some(index)]
            {
                @if let Some(it) = button.icon { (icon(it)) }
                span { (button.label) }
                @if let Some(key) = button.key { kbd aria-hidden="true" { (key) } }
            }
        }
    }

    fn field(&mut self, Field { label, input }: &Field, field: usize, has_focus: bool) -> Markup {
        let id = format!("field-{field}");
        html! {
            @match input {
                Input::Choice(options) | Input::List(options) => {
                    label for=(id) { (label) }
                    select id=(id) data-on=(self.bind(Control::Choice { field })) data-focus[has_focus]
                        value=(options.selected)
                    {
                        @for (index, label) in options.labels.iter().enumerate() {
                            option value=(index) selected[index == options.selected] { (label) }
                        }
                    }
                }
                Input::Text { text, placeholder } => {
                    label for=(id) { (label) }
                    input id=(id) data-on=(self.bind(Control::Text { field })) data-focus[has_focus] value=(text)
                        placeholder=(placeholder) autocomplete="off" autocapitalize="off" spellcheck="false";
                }
                Input::Pictures { options, pictures, caption } => div .pictures role="radiogroup" aria-label=(label) {
                    @for (index, (name, picture)) in options.labels.iter().zip(pictures).enumerate() {
                        label {
                            input type="radio" name=(id) value=(index) checked[index == options.selected]
                                data-on=(self.bind(Control::Choice { field }));
                            span {
                                @match picture {
                                    Picture::EmptyBoard(size) => i style=(dimensions(*size)) {},
                                    Picture::Icon(it) => (icon(*it)),
                                }
                                (name)
                            }
                        }
                    }
                    @if let Some(caption) = caption { p .note aria-live="polite" { (caption) } }
                },
            }
        }
    }
}
