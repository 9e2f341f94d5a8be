//! A view as HTML. The templates escape all text.
//!
//! static/patch.js keeps an element for as long as it has the same tag and the same `data-key`, or
//! else the same first class. So a new key restarts an animation, and a control keeps its focus.

mod blocks;
mod board;
mod chart;
mod dialog;
mod list;
mod page;
mod play;

use app::protocol::{Button, ChartView, Event, Icon, Role, Screen, Target, Tone, View};
use app::text::{Fact, Language};
use maud::{Markup, html};

pub use board::tiles;
pub use list::first_row_for;

#[derive(Debug)]
pub struct Html {
    pub screen: String,
    /// The contents of the `dialog` element.
    pub dialog: Option<String>,
    /// An element's `data-on` is an index into these.
    pub controls: Vec<Control>,
}

/// What an element does.
#[derive(Debug)]
pub enum Control {
    Button(Event),
    /// A click selects the move under it.
    Chart(Box<ChartView>),
    Choice {
        field: usize,
    },
    Text {
        field: usize,
    },
    Slider,
}

impl Control {
    /// `x` is how far across the element the click was, from 0 to 1.
    pub fn on_click(&self, x: f32) -> Option<Event> {
        match self {
            Self::Button(event) => Some(event.clone()),
            Self::Chart(chart) => Some(Event::Click(Target::Seek(chart.move_at(x)?))),
            _ => None,
        }
    }

    pub fn on_input(&self, value: String) -> Option<Event> {
        Some(match *self {
            Self::Choice { field } => {
                Event::Click(Target::Pick { field, index: value.parse().ok()? })
            }
            Self::Text { field } => Event::Edit { field, text: value },
            Self::Slider => Event::Click(Target::Seek(value.parse().ok()?)),
            _ => return None,
        })
    }
}

/// A long list has only some of its rows in the document, from `first_row` on.
pub fn render(view: &View<'_>, first_row: usize) -> Html {
    let mut renderer = Renderer { language: view.language, first_row, controls: Vec::new() };
    let screen = match &view.screen {
        Screen::Play(play) => renderer.play(play, view.status.as_ref()),
        Screen::Page(page) => renderer.page(page, view.status.as_ref()),
    };
    let dialog = view.dialog.as_ref().map(|dialog| renderer.dialog(dialog, view.depth).into());
    Html { screen: screen.into(), dialog, controls: renderer.controls }
}

struct Renderer {
    language: Language,
    first_row: usize,
    controls: Vec<Control>,
}

impl Renderer {
    fn bind(&mut self, control: Control) -> usize {
        self.controls.push(control);
        self.controls.len() - 1
    }

    fn on_click(&mut self, target: Target) -> usize {
        self.bind(Control::Button(Event::Click(target)))
    }

    /// A disabled button can keep the focus, which `disabled` would take from it.
    fn button(&mut self, button: &Button, target: Target, has_focus: bool) -> Markup {
        let picture = button.picture();
        let key = button.key.map(|key| format!(" ({key})")).unwrap_or_default();
        html! {
            button .button .square[picture.is_some()] .main[button.role == Role::Main]
                .back[button.role == Role::Back] type="button" data-on=(self.on_click(target))
                data-focus[has_focus] aria-disabled=[(!button.is_enabled).then_some(true)]
                aria-label=[picture.map(|_| &button.label)] title={ (button.label) (key) }
            {
                @match picture {
                    Some(picture) => (icon(picture)),
                    None => (button.label),
                }
            }
        }
    }

    fn buttons(&mut self, buttons: &[Button], indices: &[usize], focus: Option<usize>) -> Markup {
        html! {
            @for &index in indices {
                (self.button(&buttons[index], Target::Button(index), focus == Some(index)))
            }
        }
    }
}

fn icon(icon: Icon) -> Markup {
    let fill = icon.is_filled().then_some("currentColor");
    html! { svg .icon viewBox="0 0 24 24" aria-hidden="true" { path d=(icon.0) fill=[fill] {} } }
}

fn facts<'a>(class: &str, facts: impl IntoIterator<Item = &'a Fact>) -> Markup {
    html! {
        dl class=(class) {
            @for fact in facts {
                div { dt { (fact.label) } dd { (fact.value) } }
            }
        }
    }
}

fn badge(badge: Option<&str>) -> Markup {
    html! { @if let Some(badge) = badge { span .badge { (badge) } } }
}

fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Muted => "muted",
        Tone::Good => "good",
        Tone::Bad => "bad",
    }
}

/// A share from 0 to 1 in whole thousandths, which are quick to write.
fn thousandths(share: f32) -> i32 {
    (1000.0 * share).round() as i32
}
