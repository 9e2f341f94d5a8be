use itertools::chain;
use solver::{Judgement, Level, Reason};

use super::{LessonPage, MovesPage, Page, PageEvent, PageNeeds, PracticePage};
use crate::coach::{Lesson, Report};
use crate::library::Recording;
use crate::protocol::{
    Block, ChartMark, ChartView, Item, Job, PageView, Place, Series, Tab, Tabs, Target, TextStyle,
    Tone,
};
use crate::text::Language;
use crate::ui::opening::REVIEW_LINK;
use crate::ui::{Action, Context, Control, Dialog, GameUse, ShownGame};

/// The summary of the coach's review of a game that has a move.
#[derive(Debug)]
pub struct ReviewPage {
    recording: Recording,
    link: Option<String>,
}

impl ReviewPage {
    pub fn new(recording: Recording, cx: Context<'_>) -> Self {
        let link = cx.capabilities.links.then(|| match recording.origin.id {
            Some(id) => format!("{REVIEW_LINK}{id}"),
            None => format!("{REVIEW_LINK}{}", recording.replay),
        });
        Self { recording, link }
    }

    fn habit(&self, report: &Report, cx: Context<'_>) -> Option<(Reason, u32)> {
        let origin = self.recording.origin;
        report.habit(origin.id.filter(|_| !origin.is_from_elsewhere).zip(cx.coach.journal()))
    }

    fn has_levels(&self) -> bool {
        Level::Beginner.fits(self.recording.replay.rules())
    }

    fn controls(&self, report: &Report, habit: Option<Reason>, cx: Context<'_>) -> Vec<Control> {
        let language = cx.language;
        let seek = |number| Action::ToPage(PageEvent::Click(Target::Seek(number)));
        let moves = match report.findings().moments.first() {
            Some(&number) => Control::new(language.key_moments(), seek(number)),
            None => Control::new(language.see_the_moves(), seek(report.length())),
        };
        let practice = habit.map(|habit| Action::open(PracticePage::on(habit, cx)));
        let practice = practice.map(|open| Control::new(language.work_on_it(), open));
        let lesson = habit.and_then(|habit| Lesson::for_reason(habit, report.result().1));
        let lesson = lesson.map(|it| Control::new(language.lesson(), LessonPage::open(it)));
        let share = Control::new(language.share(), Action::OnShown(GameUse::Share));
        let level = Control::new(language.level(), Action::OpenDialog(Dialog::Level));
        let level = self.has_levels().then_some(level);
        chain!([moves.main()], practice, lesson, level, [share, cx.close()]).collect()
    }
}

fn items(report: &Report, habit: Option<(Reason, u32)>, language: Language) -> Vec<Item<'static>> {
    let paragraph = |words| Block::text(TextStyle::Paragraph, words).announced_at(Place::Main);
    let mut items = vec![Block::Totals(language.report_facts(report)).announced_at(Place::Main)];
    items.extend(language.game_story(report).map(paragraph));
    items.extend(language.habit_story(report, habit).map(paragraph));
    items.push(chart(report, None, language).at(Place::Side));
    items.extend(moments(report, None, language).map(|tabs| tabs.at(Place::Side)));
    items.push(Block::text(TextStyle::Note, language.figure_notes()).at(Place::Footnote));
    items
}

/// `None` for a game that has none.
pub(super) fn moments(
    report: &Report,
    selected: Option<u64>,
    language: Language,
) -> Option<Block<'static>> {
    let tab = |&number: &u64| {
        let Judgement { grade, reason, .. } = report.feedback(number).judgement;
        let detail = reason.and_then(|reason| language.reason_name(reason));
        Tab { number, label: language.grade(grade), tone: Tone::of(grade), detail }
    };
    let tabs: Vec<_> = report.findings().moments.iter().map(tab).collect();
    (!tabs.is_empty()).then(|| Block::Tabs(Tabs { title: language.key_moments(), tabs, selected }))
}

pub(super) fn chart(report: &Report, shown: Option<u64>, language: Language) -> Block<'static> {
    let chart = report.chart();
    let mark =
        |&number: &u64| ChartMark { number, x: chart.place_of(number), y: chart.height_at(number) };
    let series = Series::Area(chart.heights.clone());
    Block::Chart(ChartView {
        tiles: chart.big_tiles.iter().map(|&(at, tile)| (chart.place_of(at + 1), tile)).collect(),
        marks: report.findings().moments.iter().map(mark).collect(),
        cursor: shown.map(|number| chart.place_of(number)),
        moves: Some(report.length()),
        ..ChartView::new(language.chart_title(chart), series, language.chart_scale(chart))
    })
}

/// What a page of the review shows until that is ready.
pub(super) fn in_progress(cx: Context<'_>) -> PageView<'static, Control> {
    let percent = cx.coach.percent();
    super::waiting(cx.language.review(), percent, cx.language.reviewing(percent), cx)
}

impl Page for ReviewPage {
    fn handle(&mut self, event: PageEvent, cx: Context<'_>) -> Option<Vec<Action>> {
        let go_to = |number| Action::open(MovesPage::new(self.recording.clone(), number));
        match event {
            PageEvent::Opened => Some(vec![Action::Store(Job::Journal(None))]),
            PageEvent::Click(Target::Seek(at)) => cx.coach.report().map(|_| vec![go_to(at)]),
            _ => None,
        }
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let Some(report) = cx.coach.report() else { return in_progress(cx) };
        let (language, habit) = (cx.language, self.habit(report, cx));
        let level = language.level_fact(report.findings().level);
        let level = self.has_levels().then(|| language.facts(&[level]));
        let controls = self.controls(report, habit.map(|(habit, _)| habit), cx);
        PageView::new(language.review(), items(report, habit, language), controls).with_note(level)
    }

    fn needs(&self, cx: Context<'_>) -> PageNeeds<'_> {
        let shown = cx.coach.report().map(|it| ShownGame::Recorded(&self.recording, it.length()));
        let (review, link) = (Some(&self.recording), self.link.as_deref());
        PageNeeds { shown, review, link, ..PageNeeds::default() }
    }
}
