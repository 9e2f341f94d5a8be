//! Which visual effect, sound and vibration each event of a game gets.

use std::time::Duration;

use engine::{MoveOutcome, Tile};

use super::Context;
use crate::play::{LiveGame, Milestone, Step};
use crate::prefs::Sounds;
use crate::protocol::{Countdown, Request, RunningEffect, Sound, VisualEffect};

/// From this size, a game's first such tile is celebrated.
const BIG_TILE: u64 = 512;
/// From this size, a merge vibrates the device.
const HEAVY_MERGE: u64 = 128;

#[derive(Debug, Default)]
pub(super) struct Feedback {
    /// Each with the uptime at which it began.
    effects: Vec<(VisualEffect, Duration)>,
    /// Sounds and vibrations that have yet to be sent to the front end.
    pub requests: Vec<Request>,
    /// The last second of a countdown that was marked.
    counted: Option<u64>,
}

fn length(effect: VisualEffect) -> Duration {
    Duration::from_millis(match effect {
        VisualEffect::Nudge(_) => 220,
        VisualEffect::Points(..) | VisualEffect::Ending => 650,
        VisualEffect::Burst(..) | VisualEffect::NewBest => 900,
        VisualEffect::Confetti => 2600,
    })
}

impl Feedback {
    /// For a move, an undo or a redo. Returns a status message if it was notable.
    pub fn on_step(&mut self, live: &LiveGame, cx: Context<'_>) -> Option<String> {
        match live.last_step.filter(|_| !cx.coach.is_playing())? {
            Step::Move(outcome) if outcome.moved() => return self.moved(outcome, live, cx),
            Step::Move(_) if live.game().is_over() => {}
            Step::Move(blocked) => self.begin(VisualEffect::Nudge(blocked.direction()), cx),
            Step::Undo(true) => self.effects.clear(),
            _ => {}
        }
        None
    }

    /// For a game's end, once it has been compared with the records.
    pub fn ended(&mut self, live: &LiveGame, cx: Context<'_>) {
        match live.milestone {
            Some(Milestone::Over { is_record: true }) => self.celebrate(cx),
            Some(Milestone::Over { is_record: false }) => self.sound(Sound::GameOver, cx),
            _ => {}
        }
    }

    /// Returns whether this is a new one of the last seconds.
    pub fn count_down(&mut self, seconds_left: Option<u64>, cx: Context<'_>) -> bool {
        let urgent = seconds_left.filter(|&it| it <= Countdown::URGENT);
        let is_new = std::mem::replace(&mut self.counted, urgent) != urgent && urgent.is_some();
        if is_new && cx.capabilities.graphics && cx.prefs.settings().sound == Sounds::On {
            self.requests.extend([Request::Sound(Sound::Tick), Request::Vibrate]);
        }
        is_new
    }

    pub fn effects(&self, cx: Context<'_>) -> impl Iterator<Item = RunningEffect> {
        let running = move |&(effect, start): &(VisualEffect, Duration)| RunningEffect {
            effect,
            serial: start.as_micros() as u64,
            progress: cx.now.uptime.saturating_sub(start).div_duration_f32(length(effect)),
        };
        self.effects.iter().map(running).filter(|it| it.progress < 1.0)
    }

    fn moved(&mut self, outcome: MoveOutcome, live: &LiveGame, cx: Context<'_>) -> Option<String> {
        if live.game().is_over() {
            self.begin(VisualEffect::Ending, cx);
        }
        let Some(merge) = outcome.merges().max_by_key(|merge| merge.tile) else {
            self.sound(Sound::Slide, cx);
            return None;
        };
        self.begin(VisualEffect::Points(merge.at, outcome.score_delta()), cx);
        if merge.tile.value() >= HEAVY_MERGE && cx.prefs.settings().sound == Sounds::On {
            self.requests.push(Request::Vibrate);
        }
        // Under `chain` a move may jump past the target.
        let is_win = live.new_top_tile.is_some()
            && live.win.is_some_and(|win| win.moves == live.game().move_count());
        let big = live.new_top_tile.filter(|tile| tile.value() >= BIG_TILE || is_win);
        let is_new_best = has_passed_best_score(live, cx);
        if let Some(tile) = big {
            // Under `chain` it may have slid on from where it was made.
            let place = live.game().board().tiles().find(|&(_, it): &(_, Tile)| it == tile);
            self.begin(VisualEffect::Burst(place.map_or(merge.at, |(at, _)| at), tile), cx);
        }
        if is_new_best {
            self.begin(VisualEffect::NewBest, cx);
        }
        match (is_win, big.is_some() || is_new_best) {
            (true, _) => self.celebrate(cx),
            (_, true) => self.sound(Sound::BigTile(merge.tile), cx),
            _ => self.sound(Sound::Merge(merge.tile), cx),
        }
        let made = big.map(|tile| cx.language.you_made(tile));
        let sentences = made.into_iter().chain(is_new_best.then(|| cx.language.new_best().into()));
        // A win and a loss have messages of their own.
        let sentences: Vec<_> = sentences.filter(|_| live.milestone.is_none()).collect();
        (!sentences.is_empty()).then(|| cx.language.sentences(&sentences))
    }

    fn celebrate(&mut self, cx: Context<'_>) {
        self.begin(VisualEffect::Confetti, cx);
        self.sound(Sound::Fanfare, cx);
    }

    pub fn begin(&mut self, effect: VisualEffect, cx: Context<'_>) {
        let now = cx.now.uptime;
        self.effects.retain(|&(old, start)| now < start + length(old) && old != effect);
        if !cx.prefs.slide_time().is_zero() {
            self.effects.push((effect, now));
        }
    }

    fn sound(&mut self, sound: Sound, cx: Context<'_>) {
        if cx.prefs.settings().sound == Sounds::On {
            self.requests.push(Request::Sound(sound));
        }
    }
}

/// Whether the last move took the record from another game. The library does not have it yet.
fn has_passed_best_score(live: &LiveGame, cx: Context<'_>) -> bool {
    let (meta, rules) = (live.meta(), live.game().rules().into());
    let best = cx.library.high_scores(rules).score;
    !meta.assisted
        && (1..live.game().score()).contains(&best)
        && cx.library.catalog().high_scores(rules, Some(meta.id)).score == best
}
