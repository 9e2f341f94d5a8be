use std::borrow::Cow;

use engine::Direction;
use solver::ReviewedMove;

use super::{Face, Page};
use crate::coach::{Report, Review};
use crate::library::Recording;
use crate::prefs::Key;
use crate::protocol::{MoveView, PageContent, ReviewView, Target};
use crate::ui::Context;
use crate::ui::action::{Control, Intent, Use};
use crate::ui::shown::Shown;

/// The coach's review of a game that has a move.
#[derive(Debug)]
pub struct ReviewPage {
    recording: Recording,
    /// The number of the move that the player has gone to, from 1.
    chosen: Option<u64>,
}

impl ReviewPage {
    pub fn new(recording: Recording) -> Self {
        Self { recording, chosen: None }
    }

    /// The report once it is there, and the move that is shown: at first the costliest.
    fn shown<'a>(&self, cx: Context<'a>) -> Option<(&'a Report, &'a ReviewedMove)> {
        let Review::Ready(report) = cx.coach.review()? else { return None };
        let number = self.chosen.or(report.costliest.first().map(|costly| costly.number));
        Some((report, report.moves.get(number.unwrap_or(1) as usize - 1)?))
    }

    fn seek(&mut self, number: u64) {
        self.chosen = Some(number.clamp(1, self.recording.replay.moves().len() as u64));
    }
}

impl Page for ReviewPage {
    fn face<'a>(&'a self, cx: Context<'a>) -> Face<'a> {
        let text = cx.text;
        let worded = |reviewed: &ReviewedMove| MoveView {
            reviewed: *reviewed,
            title: text.move_number(reviewed.number),
            verdict: text.verdict(reviewed),
            advice: text.advice(reviewed),
        };
        let (note, content) = match (self.shown(cx), cx.coach.review()) {
            (Some((report, shown)), _) => {
                let (grades, costliest) =
                    (text.grade_facts(report), report.costliest.iter().map(worded).collect());
                let view = ReviewView { shown: worded(shown), grades, costliest, report };
                (Some(text.facts(&[text.accuracy_fact(report)])), PageContent::Review(view))
            }
            (None, review) => {
                let percent =
                    if let Some(&Review::Working { percent }) = review { percent } else { 0 };
                (
                    None,
                    PageContent::Progress {
                        words: text.reviewing(percent),
                        share: percent as f32 / 100.0,
                    },
                )
            }
        };
        Face { title: text.review(), note, is_assisted: self.recording.origin.assisted, content }
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let when_ready = self.shown(cx).into_iter().flat_map(|_| {
            [
                Control::new(cx.text.play_on(), Intent::OnShown(Use::PlayOn)),
                Control::for_key(cx.text.back(), Key::Arrow(Direction::Left)),
                Control::for_key(cx.text.forward(), Key::Arrow(Direction::Right)),
            ]
        });
        when_ready.chain([cx.close()]).collect()
    }

    fn key(&mut self, key: Key, cx: Context<'_>) -> bool {
        let Some((report, &ReviewedMove { number, .. })) = self.shown(cx) else { return false };
        let mut turns = report.turning_points.iter().map(|turn| turn.number);
        let costly = |by: isize| {
            let place = report.costliest.iter().position(|costly| costly.number == number);
            let next = place.map_or(0, |place| place.saturating_add_signed(by));
            report.costliest.get(next).map_or(number, |costly| costly.number)
        };
        self.seek(match key {
            Key::Arrow(Direction::Left) => number - 1,
            Key::Arrow(Direction::Right) => number + 1,
            Key::Arrow(Direction::Up) => costly(-1),
            Key::Arrow(Direction::Down) => costly(1),
            Key::PageUp => turns.rfind(|&turn| turn < number).unwrap_or(1),
            Key::PageDown => turns.find(|&turn| turn > number).unwrap_or(u64::MAX),
            Key::Home => 1,
            Key::End => u64::MAX,
            _ => return false,
        });
        true
    }

    fn point(&mut self, target: Target, _: Context<'_>) {
        if let Target::Seek(number) = target {
            self.seek(number);
        }
    }

    /// As it stood before the move that is shown.
    fn game<'a>(&'a self, cx: Context<'_>) -> Option<Shown<'a>> {
        let (Recording { replay, origin }, (_, shown)) = (&self.recording, self.shown(cx)?);
        let mut game = replay.opening();
        for direction in replay.moves().take(shown.number as usize - 1) {
            game.apply(direction);
        }
        Some(Shown { position: Cow::Owned(game), whole: Some(replay), origin: *origin })
    }

    fn shows_review(&self) -> bool {
        true
    }
}
