use engine::{Direction, Game, Replay};
use solver::{Grade, ReviewedMove};

use super::{Action, Button, Context};
use crate::keys::Key;
use crate::search::Report;
use crate::stored::GameId;

/// A game being reviewed.
#[derive(Debug)]
pub(crate) struct ReviewPage {
    /// The stored game that it came from, if any.
    pub source: Option<GameId>,
    replay: Replay,
    pub percent: usize,
    report: Option<Report>,
    /// The number of the move that is shown, from 1.
    shown: u64,
}

#[derive(Debug)]
pub enum ReviewView<'a> {
    Working { percent: usize },
    Ready { report: &'a Report, shown: &'a ReviewedMove },
}

impl ReviewPage {
    /// The replay has a move.
    pub fn new(replay: Replay, source: Option<GameId>) -> Self {
        Self { source, replay, percent: 0, report: None, shown: 1 }
    }

    /// Opens on the costliest move.
    pub fn show(&mut self, report: Report) {
        self.shown = report.costliest.first().map_or(1, |costly| costly.number);
        self.report = Some(report);
    }

    pub fn seek(&mut self, number: u64) {
        self.shown = number.clamp(1, self.replay.moves().len() as u64);
    }

    /// The game as it stood before the move that is shown.
    pub fn game(&self) -> Game {
        let mut game = self.replay.opening();
        for direction in self.replay.moves().take(self.shown as usize - 1) {
            game.apply(direction);
        }
        game
    }

    pub(super) fn key(&mut self, key: Key) -> bool {
        self.target(key).map(|number| self.seek(number)).is_some()
    }

    /// The move that a key leads to.
    fn target(&self, key: Key) -> Option<u64> {
        let (report, shown) = (self.report.as_ref()?, self.shown);
        let mut turns = report.turning_points.iter().map(|turn| turn.number);
        let costly = |by: isize| {
            let place = report.costliest.iter().position(|costly| costly.number == shown);
            let next = place.map_or(0, |place| place.saturating_add_signed(by));
            report.costliest.get(next).map_or(shown, |costly| costly.number)
        };
        Some(match key {
            Key::Arrow(Direction::Left) => shown - 1,
            Key::Arrow(Direction::Right) => shown + 1,
            Key::Arrow(Direction::Up) => costly(-1),
            Key::Arrow(Direction::Down) => costly(1),
            Key::PageUp => turns.rfind(|&turn| turn < shown).unwrap_or(1),
            Key::PageDown => turns.find(|&turn| turn > shown).unwrap_or(u64::MAX),
            Key::Home => 1,
            Key::End => u64::MAX,
            _ => return None,
        })
    }

    pub(super) fn buttons(&self, cx: Context<'_>) -> Vec<Button> {
        let seek = |label, key| {
            Some(Button::new(label, Action::ShowMove(self.target(key)?)).with_key(key))
        };
        let buttons = [
            self.report.as_ref().map(|_| Button::new(cx.text.play_on(), Action::PlayOn)),
            seek(cx.text.back(), Key::Arrow(Direction::Left)),
            seek(cx.text.forward(), Key::Arrow(Direction::Right)),
            Some(cx.close()),
        ];
        buttons.into_iter().flatten().collect()
    }

    pub(super) fn view(&self) -> ReviewView<'_> {
        match &self.report {
            None => ReviewView::Working { percent: self.percent },
            Some(report) => {
                ReviewView::Ready { report, shown: &report.moves[self.shown as usize - 1] }
            }
        }
    }
}

impl Report {
    /// The outlook in at most `count` runs of moves, each as its lowest, so that no dip is lost.
    pub fn chart(&self, count: usize) -> Vec<f32> {
        let (moves, count) = (self.moves.len(), count.min(self.moves.len()));
        let lowest = |run: &[ReviewedMove]| run.iter().fold(1.0, |low, it| it.outlook.min(low));
        (0..count)
            .map(|i| lowest(&self.moves[i * moves / count..(i + 1) * moves / count]) as f32)
            .collect()
    }

    /// Where a move lies along the chart, from 0 to 1.
    pub fn place_of(&self, number: u64) -> f32 {
        (number - 1) as f32 / (self.moves.len() - 1).max(1) as f32
    }

    /// The number of the move at a place along the chart.
    pub fn move_at(&self, place: f32) -> u64 {
        1 + (place.clamp(0.0, 1.0) * (self.moves.len() - 1) as f32).round() as u64
    }

    pub fn grades(&self) -> impl Iterator<Item = (Grade, usize)> + use<> {
        Grade::ALL.into_iter().zip(self.counts)
    }
}
