use engine::Direction::{Down, Left, Right, Up};

use super::review::{chart, in_progress, moments};
use super::{LessonPage, Page, PageEvent, PageNeeds, PracticePage, ShowMePage};
use crate::coach::{Lesson, Report};
use crate::library::Recording;
use crate::prefs::Key;
use crate::protocol::{ComparedWith, Explanation, Item, PageView, Place, Target};
use crate::ui::{Action, Context, Control, GameUse, ShownGame};

/// The moves of the review under this page, one at a time.
#[derive(Debug)]
pub struct MovesPage {
    recording: Recording,
    /// Of the move that is shown. It may be out of range.
    number: u64,
}

impl MovesPage {
    pub fn new(recording: Recording, number: u64) -> Self {
        Self { recording, number }
    }

    fn shown<'a>(&self, cx: Context<'a>) -> Option<(&'a Report, u64)> {
        cx.coach.report().map(|report| (report, self.number.clamp(1, report.length())))
    }
}

fn items(report: &Report, number: u64, cx: Context<'_>) -> Vec<Item<'static>> {
    let explanation = Explanation { feedback: report.feedback(number), beside: ComparedWith::Best };
    let language = cx.language;
    let words = (language.move_title(report, number), language.move_story(report, number));
    let mut items =
        Vec::from_iter(moments(report, Some(number), language).map(|it| it.at(Place::Side)));
    items.extend(explanation.items(words, Place::Main, language));
    items.push(chart(report, Some(number), language).at(Place::Side));
    items
}

fn controls(report: &Report, number: u64, cx: Context<'_>) -> Vec<Control> {
    let (language, puzzle, judgement) =
        (cx.language, report.puzzle(number), report.feedback(number).judgement);
    let moments = &report.findings().moments;
    let first = if moments.contains(&number) {
        let page = PracticePage::again(puzzle, number, judgement.played);
        Control::new(language.try_again(), Action::open(page))
    } else {
        let next = PageEvent::Key(Key::Arrow(Down));
        Control::new(language.key_moment(), Action::ToPage(next)).enabled_if(!moments.is_empty())
    };
    let show_me = judgement.grade.is_mistake().then(|| ShowMePage::open(puzzle, judgement));
    let lesson = judgement.reason.zip(puzzle.board.max_tile());
    let lesson = lesson.and_then(|(reason, top)| Lesson::for_reason(reason, top));
    let [back, forward] = cx.steps();
    vec![
        first.main(),
        Control::optional(language.show_me(), show_me),
        back,
        forward,
        Control::new(language.play_on(), Action::OnShown(GameUse::PlayOn)),
        cx.close().with_label(language.summary()),
        Control::optional(language.lesson(), lesson.map(LessonPage::open)),
    ]
}

impl Page for MovesPage {
    fn handle(&mut self, event: PageEvent, cx: Context<'_>) -> Option<Vec<Action>> {
        let (report, number) = self.shown(cx)?;
        let mut moments = report.findings().moments.iter().copied();
        let [first, last] = [moments.clone().next(), moments.clone().next_back()];
        let wanted = match event {
            PageEvent::Click(Target::Seek(number)) => Some(number),
            PageEvent::Key(Key::Arrow(Left)) => Some(number - 1),
            PageEvent::Key(Key::Arrow(Right)) => Some(number + 1),
            PageEvent::Key(Key::Arrow(Up)) => moments.rfind(|&it| it < number).or(last),
            PageEvent::Key(Key::Arrow(Down)) => moments.find(|&it| it > number).or(first),
            PageEvent::Key(Key::PageUp) => Some(number.saturating_sub(50)),
            PageEvent::Key(Key::PageDown) => Some(number + 50),
            PageEvent::Key(Key::Home) => Some(1),
            PageEvent::Key(Key::End) => Some(report.length()),
            _ => return None,
        };
        self.number = wanted.unwrap_or(number);
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let Some((report, number)) = self.shown(cx) else { return in_progress(cx) };
        PageView::new(cx.language.review(), items(report, number, cx), controls(report, number, cx))
    }

    fn needs(&self, cx: Context<'_>) -> PageNeeds<'_> {
        let shown =
            self.shown(cx).map(|(_, number)| ShownGame::Recorded(&self.recording, number - 1));
        PageNeeds { shown, ..PageNeeds::default() }
    }
}
