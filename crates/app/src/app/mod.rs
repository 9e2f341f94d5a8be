//! [`App`] hands each event, action and result to the part that owns it, and gathers the view.

mod results;

use std::sync::Arc;
use std::time::Duration;

use engine::Key;
use store::Catalog;

use crate::FileError;
use crate::coach::{Coach, Help, level_for};
use crate::library::{Library, Recording};
use crate::play::{Opening, Play, Press};
use crate::prefs::{Chord, Prefs, Setting, Settings};
use crate::protocol::{AfterRefresh, Capabilities, Effect, Event, Job, Request, View};
use crate::text::Language;
use crate::time::{Now, Zone};
use crate::ui::{Action, Context, Ui};

/// The environment that the front end runs in.
#[derive(Clone, Copy, Debug)]
pub struct Host {
    pub capabilities: Capabilities,
    pub language: Language,
    pub zone: Zone,
    /// Seeds the seeds and ids of new games.
    pub entropy: u64,
}

/// What the program opens on.
#[derive(Debug)]
pub enum FirstScreen {
    Play(Opening),
    /// There is then no game in play, and closing the page ends the program.
    Watch(Recording),
}

/// Everything that is read before the first frame.
#[derive(Debug)]
pub struct Setup {
    pub host: Host,
    pub first_screen: FirstScreen,
    pub settings: Settings,
    pub catalog: Catalog,
    /// Errors from reading the other fields, to show to the player.
    pub errors: Vec<FileError>,
}

#[derive(Debug)]
pub struct App {
    ui: Ui,
    state: State,
    effects: Vec<Effect>,
}

/// Everything that the screens may read.
#[derive(Debug)]
struct State {
    host: Host,
    prefs: Prefs,
    play: Option<Play>,
    coach: Coach,
    library: Library,
    /// Whether the last input was a touch, in which case no key names are shown.
    is_touched: bool,
    /// Whether the program is suspended, hidden or out of focus.
    is_away: bool,
}

impl State {
    fn context(&self, now: Now) -> Context<'_> {
        Context {
            language: self.prefs.language(),
            capabilities: self.host.capabilities,
            zone: self.host.zone,
            now,
            prefs: &self.prefs,
            play: self.play.as_ref(),
            coach: &self.coach,
            library: &self.library,
            is_touched: self.is_touched,
        }
    }
}

impl App {
    /// The effects of starting up are returned with those of the first event.
    pub fn new(setup: Setup, now: Now) -> Self {
        let Setup { host, first_screen, settings, catalog, errors } = setup;
        let (prefs, library) = (Prefs::new(settings, host.language), Library::new(catalog));
        let (coach, is_touched, is_away) = Default::default();
        let state = State { host, prefs, play: None, coach, library, is_touched, is_away };
        let mut app = Self { ui: Ui::new(errors), state, effects: Vec::new() };
        match first_screen {
            FirstScreen::Watch(recording) => app.ui.watch(recording, app.state.context(now)),
            FirstScreen::Play(opening) => app.start(opening, now),
        }
        app
    }

    pub fn handle(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.keep_time(now);
        self.state.is_touched &= !matches!(event, Event::Key(_));
        self.state.is_away &=
            !matches!(event, Event::Reload | Event::Key(_) | Event::Swipe(_) | Event::Click(_));
        match event {
            Event::Unfocused => self.state.is_away = true,
            Event::SystemIsDark(is_dark) => self.state.prefs.system_is_dark = is_dark,
            Event::SystemReducesMotion(reduces) => self.state.prefs.system_reduces_motion = reduces,
            Event::Touched => self.state.is_touched = true,
            Event::Capability(gained) => self.state.host.capabilities.add(gained),
            Event::MoveKeyLetter(direction, letter) => {
                self.state.prefs.learn_move_key(direction, letter);
            }
            Event::Reload => self.reload(),
            Event::Tick => {
                self.ui.handle(Event::Tick, self.state.context(now));
                self.autoplay(now);
            }
            Event::Suspend => self.suspend(now),
            Event::Quit => self.perform(Action::Quit, now),
            Event::Done(done) => self.done(done, now),
            input => self.ui.handle(input, self.state.context(now)),
        }
        while let Some(action) = self.ui.take_action(self.state.context(now)) {
            self.perform(action, now);
        }
        self.keep_time(now);
        self.collect_effects(now)
    }

    pub fn view(&self, now: Now) -> View<'_> {
        self.ui.view(self.state.context(now))
    }

    pub fn language(&self) -> Language {
        self.state.prefs.language()
    }

    /// Whether a key is bound to any command.
    pub fn is_bound(&self, chord: Chord, now: Now) -> bool {
        self.state.context(now).is_bound(chord)
    }

    /// How long the front end may sleep before it sends a tick and draws again. `None` is forever.
    /// This leaves out the frames of an [animation](View::is_animating).
    pub fn next_wake(&self, now: Now) -> Option<Duration> {
        let times = [
            self.state.play.as_ref().and_then(Play::next_write),
            self.ui.next_change(self.state.context(now)),
        ];
        Some(times.into_iter().flatten().min()?.saturating_sub(now.uptime))
    }

    /// What to tell the player after quitting, if a game could not be stored: its replay.
    pub fn unsaved_warning(&self) -> Option<String> {
        self.language().unsaved_warning(self.state.play.as_ref()?.at_risk())
    }

    /// Performs an action that [`Ui`] has passed on.
    fn perform(&mut self, action: Action, now: Now) {
        let State { prefs, play, coach, library, .. } = &mut self.state;
        match (action, play) {
            (Action::Press(press), _) => self.press(press, now),
            (Action::Help(help), Some(play)) => {
                play.accept_help(help == Help::Hints, now);
                let (game, settings) = (play.live().game(), prefs.settings());
                let level =
                    level_for(settings.level, library.catalog(), game.rules(), game.max_tile());
                match help {
                    Help::Hint | Help::Hints => coach.hint(game, level),
                    Help::Autoplay => coach.autoplay(game, settings.stop_at.tile(), now),
                }
            }
            (Action::StopHints, Some(play)) => {
                play.stop_hints(now);
                coach.drop_advice();
            }
            (Action::StopAutoplay, _) => self.stop_autoplay(now),
            (Action::ChangePace(by), _) => {
                coach.change_pace(by, now);
                self.ui.pace_changed(self.state.context(now));
            }
            (Action::DismissMilestone, Some(play)) => play.dismiss_milestone(),
            (Action::SaveAs { name, replace }, Some(play)) => {
                let game = Arc::new(play.named_copy(name.clone(), now));
                self.store(Job::SaveAs { game, name, replace });
            }
            (Action::Start(opening), _) => self.start(opening, now),
            (Action::Review(recording), _) => self.review(recording, now),
            (Action::RetrySearch, _) => coach.retry(),
            (Action::Journal(entry), _) => {
                coach.note(&entry);
                self.store(Job::Journal(Some(entry)));
            }
            (Action::ChangeSetting(setting, index), _) => self.change_setting(setting, index, now),
            (Action::Store(job), _) => self.store(job),
            (Action::Request(request), _) => self.effects.push(Effect::Request(request)),
            (Action::Quit, _) => {
                self.suspend(now);
                self.effects.push(Effect::Request(Request::Quit));
            }
            (action, _) => debug_assert!(false, "{action:?} is for the screens"),
        }
    }

    fn press(&mut self, press: Press, now: Now) {
        let State { prefs, play: Some(play), coach, .. } = &mut self.state else { return };
        if play.press(press, prefs.slide_time(), now).changed() {
            coach.drop_advice();
        }
        self.ui.on_step(self.state.context(now));
    }

    fn change_setting(&mut self, setting: Setting, index: usize, now: Now) {
        let change = self.state.prefs.choose(setting, index);
        self.store(Job::ChangeSetting(change));
        if setting == Setting::Level {
            self.state.coach.drop_advice();
            let shown = self.ui.reviewed(self.state.context(now)).cloned();
            shown.into_iter().for_each(|recording| self.review(recording, now));
        }
    }

    fn review(&mut self, recording: Recording, now: Now) {
        let level = self.state.context(now).level_for(&recording.position(u64::MAX));
        let key = self.state.coach.begin_review(recording, level);
        key.into_iter().for_each(|key| self.store(Job::FindReview(key)));
    }

    fn start(&mut self, opening: Opening, now: Now) {
        self.ui.opening(&opening, self.state.context(now));
        self.state.coach.leave_game();
        match &mut self.state.play {
            Some(play) => play.open(opening, now),
            None => {
                self.state.play = Some(Play::new(opening, self.state.host.entropy, now));
                self.refresh();
            }
        }
        self.ui.opened(self.state.context(now));
    }

    fn reload(&mut self) {
        self.store(Job::ReadSettings);
        if let Some(play) = &mut self.state.play {
            play.check_file();
            self.refresh();
        }
    }

    /// Makes the moves of autoplay that are due.
    fn autoplay(&mut self, now: Now) {
        while self.ui.game_in_play(self.state.context(now)).is_some()
            && let State { prefs, play: Some(play), coach, .. } = &mut self.state
            && let Some(direction) = coach.take_move(now)
        {
            let slide_time = coach.pace().slide_time(prefs.slide_time());
            play.press(Key::Move(direction), slide_time, now);
            let has_stopped = coach.moved(play.live().game());
            self.ui.on_step(self.state.context(now));
            if has_stopped {
                self.ui.autoplay_stopped(self.state.context(now));
            }
        }
    }

    fn stop_autoplay(&mut self, now: Now) {
        if self.state.coach.stop_autoplay() {
            self.ui.autoplay_stopped(self.state.context(now));
        }
    }

    fn keep_time(&mut self, now: Now) {
        let is_shown =
            !self.state.is_away && self.ui.game_in_play(self.state.context(now)).is_some();
        if self.state.play.as_mut().is_some_and(|play| play.keep_time(is_shown, now)) {
            self.state.coach.leave_game();
            self.ui.time_is_up(self.state.context(now));
        }
    }

    fn suspend(&mut self, now: Now) {
        self.state.is_away = true;
        self.stop_autoplay(now);
        self.keep_time(now);
        self.state.play.iter_mut().for_each(|play| play.pause(now));
    }

    /// Passes changes between the parts, and collects the jobs and searches that they need.
    fn collect_effects(&mut self, now: Now) -> Vec<Effect> {
        let cx = self.state.context(now);
        let (question, shows_review) = (self.ui.question(cx), self.ui.reviewed(cx).is_some());
        let unhinted =
            self.ui.game_in_play(cx).filter(|live| live.wants_hints() && cx.coach.is_idle());
        let hint_level = unhinted.map(|live| cx.level_for(live.game()));
        let State { play, coach, library, .. } = &mut self.state;
        coach.ask(question);
        if let Some(play) = play {
            if let Some(level) = hint_level {
                coach.hint(play.live().game(), level);
            }
            play.take_changes().into_iter().for_each(|summary| library.note(summary));
            let writes = play.take_jobs(now).into_iter().map(Job::Autosave);
            let finished = play.take_result().map(Box::new);
            let judge = finished.map(|result| Job::Refresh(AfterRefresh::Judge(result)));
            self.effects.extend(writes.chain(judge).map(Effect::Store));
        }
        if !shows_review {
            coach.drop_review();
        }
        self.effects.extend(coach.take_job().map(|(id, job)| Effect::Search(id, job)));
        std::mem::take(&mut self.effects)
    }

    fn refresh(&mut self) {
        self.store(Job::Refresh(AfterRefresh::Nothing));
    }

    fn store(&mut self, job: Job) {
        self.effects.push(Effect::Store(job));
    }
}
