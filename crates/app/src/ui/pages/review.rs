use engine::Direction;

use super::notes::NotesPage;
use super::{Face, LessonPage, Needs, Page, PageEvent, PracticePage, WHAT_FOLLOWS_KEY};
use crate::coach::{Fraction, Lesson, Moment, Report, Review};
use crate::library::Recording;
use crate::prefs::Key;
use crate::protocol::{
    Block, ChartMark, ChartView, Explanation, Item, Place, Series, Tab, Tabs, Target, TextStyle,
    Tone,
};
use crate::text::Language;
use crate::ui::Context;
use crate::ui::action::{Control, Intent, Use};
use crate::ui::shown::Shown;

/// The coach's review of a game that has a move.
#[derive(Debug)]
pub struct ReviewPage {
    recording: Recording,
    /// The number of the move that the player has gone to, from 1.
    chosen: Option<u64>,
    /// How many moves its boards have been stepped on.
    steps: usize,
}

impl ReviewPage {
    pub fn new(recording: Recording) -> Self {
        Self { recording, chosen: None, steps: 0 }
    }

    /// The report once it is there, and the number of the move that is shown.
    fn shown<'a>(&self, cx: Context<'a>) -> Option<(&'a Report, u64)> {
        let Review::Ready(report) = cx.coach.review()? else { return None };
        Some((report, self.chosen.unwrap_or(report.first()).min(report.length())))
    }

    fn items(&self, report: &Report, number: u64, cx: Context<'_>) -> Vec<Item<'static>> {
        let (text, verdict, sequel) = (cx.text, report.verdict(number), report.sequel(number));
        let foreseen = cx.coach.foresight(&verdict);
        let explanation =
            Explanation { verdict, sequel: Some(&sequel), foreseen, steps: self.steps };
        let words = (text.move_title(report, number), text.move_story(report, number));
        let mut items = explanation.items(words, Place::Main, text);
        // A finger finds a move on the chart. In a terminal its height varies, so it goes last.
        let above = if cx.platform.is_graphical() { 0 } else { items.len() };
        items.insert(above, chart(report, number, text).at(Place::Side));
        let summary = Block::text(TextStyle::Paragraph, text.game_story(report));
        match moments(report, number, text) {
            Some(tabs) => {
                items.insert(0, tabs.at(Place::Side));
                items.push(summary.at(Place::Footnote));
            }
            None => items.insert(0, summary.at(Place::Side)),
        }
        items.push(Block::Facts(text.grade_facts(report)).at(Place::Footnote));
        let note = |words| Block::text(TextStyle::Note, words).at(Place::Footnote);
        items.extend(notes(report, text).map(note));
        items
    }
}

fn moments(report: &Report, selected: u64, text: Language) -> Option<Block<'static>> {
    let tab = |&Moment { number, .. }: &Moment| {
        let verdict = report.verdict(number);
        let detail = verdict.reason().and_then(|reason| text.reason_name(reason));
        Tab {
            number,
            label: text.move_label(report, number),
            tone: Tone::of(verdict.grade),
            detail,
        }
    };
    let tabs: Vec<_> = report.findings().moments.iter().map(tab).collect();
    (!tabs.is_empty()).then_some(Block::Tabs(Tabs { title: text.key_moments(), tabs, selected }))
}

fn chart(report: &Report, shown: u64, text: Language) -> Block<'static> {
    let chart = report.chart();
    let mark = |&Moment { number, .. }: &Moment| ChartMark {
        number,
        across: chart.place_of(number),
        up: chart.height_at(number),
    };
    let series = Series::Area(chart.heights().into());
    Block::Chart(ChartView {
        tiles: chart.big_tiles().iter().map(|&(at, tile)| (chart.place_of(at + 1), tile)).collect(),
        marks: report.findings().moments.iter().map(mark).collect(),
        cursor: Some(chart.place_of(shown)),
        moves: Some(report.length()),
        ..ChartView::new(text.chart_title(chart), series, text.chart_scale(chart))
    })
}

fn notes(report: &Report, text: Language) -> impl Iterator<Item = &'static str> {
    let outlook = (!report.chart().shows_risk()).then_some(text.explain_outlook());
    let of_pictures = outlook.into_iter().chain([text.explain_chart(), text.explain_boards()]);
    text.figure_notes(report).into_iter().chain(of_pictures)
}

fn controls(report: &Report, number: u64, cx: Context<'_>) -> Vec<Control> {
    let text = cx.text;
    let first = match report.moment(number) {
        Some(moment) => {
            let page = PracticePage::again(moment.puzzle, number);
            Some(Control::new(text.try_again(), Intent::Show(Box::new(page))))
        }
        None if report.findings().moments.is_empty() => None,
        None => {
            let next = PageEvent::Key(Key::Arrow(Direction::Down));
            Some(Control::new(text.key_moment(), Intent::ToPage(next)))
        }
    };
    let lesson =
        report.moment(number).and(report.verdict(number).reason()).and_then(Lesson::for_reason);
    let lesson =
        lesson.map(|it| Control::new(text.lesson(), Intent::Show(Box::new(LessonPage::new(it)))));
    // A window scrolls to these on the page itself.
    let explain = (!cx.platform.is_graphical()).then(|| {
        let all = [text.game_story(report), text.facts(&text.grade_facts(report))];
        let all =
            all.into_iter().filter(|it| !it.is_empty()).chain(notes(report, text).map(Into::into));
        Control::new(text.explain(), Intent::Show(Box::new(NotesPage(all.collect()))))
            .with_key(Key::Char('x'))
    });
    let always = [
        Control::for_key(text.what_follows(), WHAT_FOLLOWS_KEY),
        Control::for_key(text.back(), Key::Arrow(Direction::Left)),
        Control::for_key(text.forward(), Key::Arrow(Direction::Right)),
        Control::new(text.play_on(), Intent::OnShown(Use::PlayOn)),
        Control::new(text.share(), Intent::OnShown(Use::Share)),
    ];
    first.into_iter().chain(always).chain(lesson).chain(explain).chain([cx.close()]).collect()
}

impl Page for ReviewPage {
    fn handle(&mut self, event: PageEvent, cx: Context<'_>) -> Option<Vec<Intent>> {
        let (report, number) = self.shown(cx)?;
        let moments = report.findings().moments.iter().map(|moment| moment.number);
        let [first, last] = [moments.clone().next(), moments.clone().next_back()];
        let wanted = match event {
            PageEvent::Click(Target::Seek(number)) => Some(number),
            PageEvent::Key(key) => match key {
                WHAT_FOLLOWS_KEY => {
                    self.steps += 1;
                    return Some(Vec::new());
                }
                Key::Arrow(Direction::Left) => Some(number - 1),
                Key::Arrow(Direction::Right) => Some(number + 1),
                Key::Arrow(Direction::Up) => moments.rev().find(|&it| it < number).or(last),
                Key::Arrow(Direction::Down) => moments.clone().find(|&it| it > number).or(first),
                Key::PageUp => Some(number.saturating_sub(50)),
                Key::PageDown => Some(number + 50),
                Key::Home => Some(1),
                Key::End => Some(report.length()),
                _ => return None,
            },
            _ => return None,
        };
        (self.chosen, self.steps) = (Some(wanted.unwrap_or(number).max(1)), 0);
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> Face<'a> {
        let text = cx.text;
        let Some((report, number)) = self.shown(cx) else {
            let percent = cx.coach.review().map_or(0, Review::percent);
            let items = vec![
                Block::Progress(percent as f32 / 100.0).at(Place::Main),
                Block::text(TextStyle::Caption, text.reviewing(percent)).news_at(Place::Main),
            ];
            return Face::new(text.review(), items, vec![cx.close()]);
        };
        let accuracy = text.accuracy_fact(report.findings().accuracy.map(Fraction::get));
        Face {
            note: Some(text.facts(&[accuracy])),
            game: Some(Shown::Recorded(&self.recording, number - 1)),
            ..Face::new(text.review(), self.items(report, number, cx), controls(report, number, cx))
        }
    }

    fn needs(&self, cx: Context<'_>) -> Needs<'_> {
        let question = self.shown(cx).map(|(report, number)| report.verdict(number).question());
        Needs { question, review: true, ..Needs::default() }
    }
}
