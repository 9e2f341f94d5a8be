//! Every screen in every language, in a terminal of 80x24.

#[path = "../../../../app/tests/tour/mod.rs"]
mod tour;

use app::protocol::{Block, Place, Platform, Screen, View};
use app::text::Language;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::Rect;

use super::painter::width;
use super::{Layout, draw};
use crate::tui::palette::{Colours, Palette};

/// What the painter was asked to write.
pub struct Written {
    pub text: String,
    pub room: Rect,
    /// That of the buffer, since a page scrolls on a sheet of its own.
    pub sheet: Rect,
    pub is_covered: bool,
}

impl Written {
    pub fn place(&self) -> Rect {
        Rect { width: width(&self.text).min(self.room.width), height: 1, ..self.room }
    }
}

/// All the words of a view that a player may not miss.
fn wanted(view: &View<'_>) -> Vec<String> {
    let mut words = Vec::new();
    match (&view.dialog, &view.screen) {
        (Some(dialog), _) => {
            words.extend(dialog.paragraphs.iter().chain(&dialog.error).cloned());
            words.extend(dialog.buttons.iter().map(|button| button.label.into()));
            return words;
        }
        (None, Screen::Play(play)) => {
            words.extend(play.tools.iter().filter(|it| it.key.is_some()).map(|it| it.label.into()));
        }
        (None, Screen::Page(page)) => {
            for item in page.items.iter().filter(|item| item.place != Place::Footnote) {
                match &item.block {
                    Block::Text(text) => words.push(text.words.clone()),
                    Block::Facts(facts) | Block::Totals(facts) => {
                        words.extend(facts.iter().map(|fact| fact.label.into()));
                    }
                    _ => {}
                }
            }
        }
    }
    words.extend(view.status.as_ref().map(|status| status.text.clone()));
    words
}

fn faults(view: &View<'_>, written: &[Written]) -> Vec<String> {
    let unspaced = |words: &str| words.split_whitespace().collect::<String>();
    let all: String = written.iter().map(|it| unspaced(&it.text)).collect();
    let missing = wanted(view).into_iter().filter(|words| !all.contains(&unspaced(words)));
    let mut faults: Vec<_> = missing.map(|words| format!("{words:?} is not shown whole")).collect();
    let seen = written.iter().filter(|it| !it.is_covered && it.text.contains(char::is_alphabetic));
    let seen: Vec<_> = seen.collect();
    for (index, it) in seen.iter().enumerate() {
        if it.room.is_empty() || width(&it.text) > it.room.width {
            faults.push(format!("{:?} is cut off at {}", it.text, it.room.width));
        }
        let is_under =
            |other: &&&Written| other.sheet == it.sheet && other.place().intersects(it.place());
        let under = seen[..index].iter().filter(is_under);
        faults.extend(under.map(|other| format!("{:?} overlaps {:?}", it.text, other.text)));
    }
    faults
}

#[test]
fn no_text_is_cut_off_or_over_other_text() {
    let mut all = Vec::new();
    for language in Language::ALL {
        for (name, app) in tour::screens(Platform::Terminal, language) {
            let (view, mut layout) = (app.session.view(), Layout::default());
            let palette = Palette::new(view.theme, Colours::None);
            let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
            terminal.draw(|frame| draw(frame, &view, &palette, &mut layout)).unwrap();
            // With --nocapture, to look at.
            println!("{language:?}, {name}\n{}", terminal.backend());
            let faults = faults(&view, &layout.written);
            all.extend(faults.iter().map(|fault| format!("{language:?}, {name}: {fault}")));
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}
