use std::borrow::Cow;

use engine::Direction;

use super::notes::NotesPage;
use super::{FOLLOW_KEY, Face, Page, PracticePage};
use crate::coach::{Moment, Question, Report, Review, Share};
use crate::library::Recording;
use crate::prefs::Key;
use crate::protocol::{Lesson, MomentView, PageContent, ReviewView, Target};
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
    /// How far its lines have been followed.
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

    fn seek(&mut self, number: u64) {
        (self.chosen, self.steps) = (Some(number.max(1)), 0);
    }

    fn view<'a>(&self, report: &'a Report, number: u64, cx: Context<'_>) -> ReviewView<'a> {
        let (text, chart) = (cx.text, report.chart());
        let (verdict, sequel) = (report.verdict(number), report.sequel(number));
        let lesson = Lesson {
            verdict,
            sequel: Some(&sequel),
            foreseen: cx.coach.foresight(&verdict),
            steps: self.steps,
        };
        let moment = |&Moment { number, .. }: &Moment| {
            let verdict = report.verdict(number);
            let reason = verdict.reason().and_then(|reason| text.reason_name(reason));
            MomentView {
                number,
                label: text.move_label(report, number),
                grade: verdict.grade,
                reason,
            }
        };
        ReviewView {
            number,
            lesson: lesson.view(
                text.move_title(report, number),
                text.move_story(report, number),
                text,
            ),
            moments: report.findings().moments.iter().map(moment).collect(),
            chart,
            chart_title: text.chart_title(chart),
            scale: text.chart_scale(chart),
            summary: text.game_story(report),
            grades: text.grade_facts(report),
            notes: notes(report, text),
        }
    }
}

fn notes(report: &Report, text: Language) -> Vec<String> {
    let outlook = (!report.chart().shows_risk()).then_some(text.explain_outlook());
    let of_pictures = outlook.into_iter().chain([text.explain_chart(), text.explain_boards()]);
    text.figure_notes(report).into_iter().chain(of_pictures).map(Into::into).collect()
}

impl Page for ReviewPage {
    fn face<'a>(&'a self, cx: Context<'a>) -> Face<'a> {
        let text = cx.text;
        let (note, content) = match (self.shown(cx), cx.coach.review()) {
            (Some((report, number)), _) => {
                let accuracy = text.accuracy_fact(report.findings().accuracy.map(Share::get));
                (Some(text.facts(&[accuracy])), PageContent::Review(self.view(report, number, cx)))
            }
            (None, review) => {
                let percent =
                    if let Some(&Review::Working { percent, .. }) = review { percent } else { 0 };
                let share = percent as f32 / 100.0;
                (None, PageContent::Progress { words: text.reviewing(percent), share })
            }
        };
        Face { title: text.review(), note, is_assisted: self.recording.origin.assisted, content }
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let (text, Some((report, number))) = (cx.text, self.shown(cx)) else {
            return vec![cx.close()];
        };
        let first = match report.moment(number) {
            Some(moment) => {
                let page = PracticePage::again(moment.puzzle, number);
                Some(Control::new(text.try_again(), Intent::Show(Box::new(page))))
            }
            None if report.findings().moments.is_empty() => None,
            None => Some(Control::new(text.key_moment(), Intent::Key(Key::Arrow(Direction::Down)))),
        };
        // A window has these on the page itself.
        let explain = (!cx.platform.is_graphical()).then(|| {
            let all = [text.game_story(report), text.facts(&text.grade_facts(report))];
            let all = all.into_iter().filter(|it| !it.is_empty()).chain(notes(report, text));
            Control::new(text.explain(), Intent::Show(Box::new(NotesPage(all.collect()))))
                .with_key(Key::Char('x'))
        });
        let always = [
            Control::for_key(text.what_follows(), FOLLOW_KEY),
            Control::for_key(text.back(), Key::Arrow(Direction::Left)),
            Control::for_key(text.forward(), Key::Arrow(Direction::Right)),
            Control::new(text.play_on(), Intent::OnShown(Use::PlayOn)),
            Control::new(text.share(), Intent::OnShown(Use::Share)),
        ];
        first.into_iter().chain(always).chain(explain).chain([cx.close()]).collect()
    }

    fn key(&mut self, key: Key, cx: Context<'_>) -> bool {
        let Some((report, number)) = self.shown(cx) else { return false };
        let moments = report.findings().moments.iter().map(|moment| moment.number);
        let [first, last] = [moments.clone().next(), moments.clone().next_back()];
        let wanted = match key {
            FOLLOW_KEY => {
                self.steps += 1;
                return true;
            }
            Key::Arrow(Direction::Left) => Some(number - 1),
            Key::Arrow(Direction::Right) => Some(number + 1),
            Key::Arrow(Direction::Up) => moments.rev().find(|&it| it < number).or(last),
            Key::Arrow(Direction::Down) => moments.clone().find(|&it| it > number).or(first),
            Key::PageUp => Some(number.saturating_sub(50)),
            Key::PageDown => Some(number + 50),
            Key::Home => Some(1),
            Key::End => Some(report.length()),
            _ => return false,
        };
        self.seek(wanted.unwrap_or(number));
        true
    }

    fn point(&mut self, target: Target, _: Context<'_>) {
        if let Target::Seek(number) = target {
            self.seek(number);
        }
    }

    fn question(&self, cx: Context<'_>) -> Option<Question> {
        self.shown(cx).map(|(report, number)| report.verdict(number).question())
    }

    /// As it stood before the move that is shown.
    fn game<'a>(&'a self, cx: Context<'_>) -> Option<Shown<'a>> {
        let (Recording { replay, origin }, (_, number)) = (&self.recording, self.shown(cx)?);
        let position = Cow::Owned(self.recording.position(number - 1));
        Some(Shown { position, whole: Some(replay), origin: *origin })
    }

    fn shows_review(&self) -> bool {
        true
    }
}
