use std::time::Duration;

use engine::{Direction, Game};

use super::playback::Playback;
use super::{Page, PageEvent, PageNeeds};
use crate::library::Recording;
use crate::play::{BoardView, LastMove};
use crate::prefs::Key;
use crate::protocol::{
    Block, Boards, ChartView, Figure, Icon, Item, OpenPurpose, PageView, Place, Series, Target,
    Tone,
};
use crate::text::Fact;
use crate::time::{Now, PlaybackSpeed};
use crate::ui::{Action, Command, Context, Control, Dialog, GameUse, ShownGame};

/// Of the game that is watched, and of the player's own.
const TONES: [Tone; 2] = [Tone::Bad, Tone::Good];

/// A game being watched, alone or beside the player's own game of its seed.
#[derive(Debug)]
pub struct WatchPage {
    watched: Playback,
    rival: Option<Rival>,
    pace: PlaybackSpeed,
    /// The uptime of the next move, or `None` while paused.
    next_move: Option<Duration>,
    animation: Option<LastMove>,
    link: Option<String>,
}

#[derive(Debug)]
struct Rival {
    own: Playback,
    /// The scores by move of the watched game, and of this one.
    scores: [Vec<(u64, u64)>; 2],
}

impl WatchPage {
    /// Starts playing, after a moment on the opening.
    pub fn new(recording: Recording, cx: Context<'_>) -> Self {
        let is_only_a_link = cx.capabilities.links && recording.origin.id.is_none();
        Self {
            link: is_only_a_link.then(|| recording.replay.to_string()),
            watched: Playback::new(recording),
            rival: None,
            pace: PlaybackSpeed::default(),
            next_move: Some(cx.now.uptime + Duration::from_millis(600)),
            animation: None,
        }
    }

    pub fn at_the_end(recording: Recording, cx: Context<'_>) -> Self {
        let mut page = Self::new(recording, cx);
        page.pause_at(u64::MAX, cx);
        page
    }

    fn pause_at(&mut self, position: u64, cx: Context<'_>) {
        self.seek(position, cx.prefs.slide_time(), cx.now);
        self.next_move = None;
    }

    fn seek(&mut self, position: u64, slide_time: Duration, now: Now) {
        self.rival.iter_mut().for_each(|rival| _ = rival.own.seek(position));
        let single = self.watched.seek(position);
        self.animation = single.and_then(|outcome| LastMove::new(outcome, slide_time, now.uptime));
    }

    fn both(&self) -> impl Iterator<Item = &Playback> {
        [&self.watched].into_iter().chain(self.rival.as_ref().map(|rival| &rival.own))
    }

    fn position(&self) -> u64 {
        self.both().map(|it| it.game().move_count()).max().unwrap_or(0)
    }

    fn length(&self) -> u64 {
        self.both().map(Playback::length).max().unwrap_or(0)
    }

    fn shown(&self) -> ShownGame<'_> {
        ShownGame::Recorded(&self.watched.recording, self.watched.game().move_count())
    }

    /// A friend's game is set beside the player's own. A daily that has none is offered first.
    fn greeting(&self, cx: Context<'_>) -> Option<Action> {
        let (game, Recording { replay, origin }) = (self.watched.game(), &self.watched.recording);
        let is_drawn = game.rules().evil() || replay.recorded_moves().all(|it| it.given.is_none());
        let is_seeded = game.start().is_none() && is_drawn;
        // One that is opened at its end has been seen already, and is there to be shared.
        if !origin.is_from_elsewhere || !is_seeded || self.next_move.is_none() {
            return None;
        } else if let Some(own) = cx.library.catalog().own_game(game.rules(), game.seed()) {
            return Some(Action::OpenStored(own.meta.id, OpenPurpose::Compare));
        }
        let date = self.shown().daily(cx)?.date;
        let whole = Box::new(Game::from_replay(replay).ok()?);
        let is_unplayed = cx.library.dailies().result(date).is_none();
        is_unplayed.then_some(Action::OpenDialog(Dialog::PlayFirst(date, whole)))
    }

    fn compare(&mut self, own: Recording) {
        if own.replay != self.watched.recording.replay {
            let mut own = Playback::new(own);
            own.seek(self.position());
            self.rival = Some(Rival { scores: [self.watched.scores(), own.scores()], own });
        }
    }

    fn controls(&self, cx: Context<'_>) -> Vec<Control> {
        let language = cx.language;
        let toggle = if self.next_move.is_some() { language.pause() } else { language.resume() };
        let [back, forward] = cx.steps();
        vec![
            Control::for_key(toggle, Key::Char(' ')).main(),
            back,
            forward,
            Control::for_key(language.slower(), Key::Arrow(Direction::Down)).with_icon(Icon::MINUS),
            Control::for_key(language.faster(), Key::Arrow(Direction::Up)).with_icon(Icon::PLUS),
            Control::new(language.play_on(), Action::OnShown(GameUse::PlayOn)),
            cx.control(Command::Review),
            cx.control(Command::Share),
            cx.close(),
        ]
    }

    fn tick(&mut self, cx: Context<'_>) {
        let Some(late) = self.next_move.and_then(|due| cx.now.uptime.checked_sub(due)) else {
            return;
        };
        let interval = self.pace.interval();
        let count = 1 + late.min(PlaybackSpeed::CATCH_UP).div_duration_f32(interval) as u64;
        let slide_time = self.pace.slide_time(cx.prefs.slide_time());
        self.seek(self.position() + count, slide_time, cx.now);
        self.next_move = (self.position() < self.length()).then(|| cx.now.uptime + interval);
    }

    /// `None` for a key that it has no use for.
    fn key(&mut self, key: Key, cx: Context<'_>) -> Option<()> {
        let position = self.position();
        match key {
            Key::Char(' ') if self.next_move.is_some() => self.next_move = None,
            Key::Char(' ') => {
                self.pause_at(if position == self.length() { 0 } else { position }, cx);
                self.next_move = Some(cx.now.uptime);
            }
            Key::Arrow(Direction::Up) => self.pace.step(1),
            Key::Arrow(Direction::Down) => self.pace.step(-1),
            Key::Arrow(Direction::Left) => self.pause_at(position.saturating_sub(1), cx),
            Key::Arrow(Direction::Right) => self.pause_at(position + 1, cx),
            Key::PageUp => self.pause_at(position.saturating_sub(50), cx),
            Key::PageDown => self.pause_at(position + 50, cx),
            Key::Home => self.pause_at(0, cx),
            Key::End => self.pause_at(u64::MAX, cx),
            _ => return None,
        }
        Some(())
    }

    fn items(&self, cx: Context<'_>) -> Vec<Item<'static>> {
        let (language, position, length, game) =
            (cx.language, self.position(), self.length(), self.watched.game());
        let watched = Figure::new(BoardView::at(game.board(), self.animation, cx.now));
        let (figures, mut facts) = match self.rival.as_ref().map(|rival| rival.own.game()) {
            None => (vec![watched], vec![language.count(language.score(), game.score())]),
            Some(own) => {
                let [theirs, yours] = [language.their_game(), language.your_game()];
                let beside = Figure { is_optional: true, ..Figure::new(own.board()) };
                (
                    vec![watched.captioned(theirs, TONES[0]), beside.captioned(yours, TONES[1])],
                    vec![language.count(theirs, game.score()), language.count(yours, own.score())],
                )
            }
        };
        let speed = language.moves_a_second(self.pace.moves_a_second());
        facts.push(Fact::new(language.moves(), format!("{position} / {length}")));
        facts.push(Fact::new(language.speed(), speed));
        let mut items = vec![Block::Boards(Boards::new(figures)).at(Place::Main)];
        items.extend(self.chart(cx).map(|chart| Block::Chart(chart).at(Place::Side)));
        items.push(Block::Slider { position, length }.at(Place::Side));
        // While it plays, each move would cut the last announcement short.
        let is_announced = self.next_move.is_none();
        items.push(Item { is_announced, ..Block::Facts(facts).at(Place::Side) });
        items
    }

    /// Both scores by move.
    fn chart(&self, cx: Context<'_>) -> Option<ChartView> {
        let scores = &self.rival.as_ref()?.scores;
        let highest = scores.iter().flatten().map(|&(_, score)| score).max()?.max(1);
        let across = |moves: u64| moves as f32 / self.length().max(1) as f32;
        let point = |&(moves, score): &(u64, u64)| (across(moves), score as f32 / highest as f32);
        let curves = scores.iter().map(|scores| scores.iter().map(point).collect());
        let scale = vec![(0.0, "0".into()), (1.0, cx.language.number(highest))];
        let lines = Series::Lines(curves.zip(TONES).collect());
        let chart = ChartView::new(cx.language.score(), lines, scale);
        Some(ChartView { cursor: Some(across(self.position())), ..chart })
    }
}

impl Page for WatchPage {
    fn handle(&mut self, event: PageEvent, cx: Context<'_>) -> Option<Vec<Action>> {
        match event {
            PageEvent::Opened => return Some(Vec::from_iter(self.greeting(cx))),
            PageEvent::Key(key) => self.key(key, cx)?,
            PageEvent::Click(Target::Seek(position)) => self.pause_at(position, cx),
            PageEvent::Compare(own) => self.compare(*own),
            PageEvent::Tick => self.tick(cx),
            _ => return None,
        }
        Some(Vec::new())
    }

    fn view<'a>(&'a self, cx: Context<'a>) -> PageView<'a, Control> {
        let (language, rules) = (cx.language, self.watched.game().rules());
        let daily = self.shown().daily(cx);
        PageView::new(language.replay(), self.items(cx), self.controls(cx))
            .with_note(daily.map_or_else(|| language.rules(rules), |it| language.daily_name(it)))
    }

    fn needs(&self, _: Context<'_>) -> PageNeeds<'_> {
        let (shown, link) = (Some(self.shown()), self.link.as_deref());
        PageNeeds { tick: self.next_move, shown, link, ..PageNeeds::default() }
    }
}
