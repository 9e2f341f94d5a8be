//! [`App`] holds the parts together. Each file here adds one way in which they meet.

mod actions;
mod coaching;
mod games;
mod input;
mod plain;
mod results;
mod sharing;
mod showing;

use std::time::Duration;

use engine::Game;
use jiff::tz::TimeZone;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::coach::Coach;
use crate::effect::{Effect, GameJob, LibraryJob, Request, Then};
use crate::event::Event;
use crate::play::Play;
use crate::records::{Catalog, Record};
use crate::saver::Saver;
use crate::screens::{Content, Dialog, Message, Page, Screen, WatchPage};
use crate::settings::Settings;
use crate::stored::{GameId, StoredGame};
use crate::text::Language;
use crate::time::Now;
use crate::{Platform, Trouble};

/// What the program opens on.
#[derive(Debug)]
pub enum Opening {
    New(Game),
    Resume(StoredGame),
    /// A game to watch, and the stored game that it is, if any. Closing it ends the program.
    Watch(Game, Option<GameId>),
}

/// All that is read before the first frame.
#[derive(Debug)]
pub struct Setup {
    pub platform: Platform,
    pub opening: Opening,
    pub settings: Settings,
    pub catalog: Catalog,
    /// What went wrong in reading the rest, to tell the player.
    pub troubles: Vec<Trouble>,
    pub first_run: bool,
    pub system_language: Language,
    pub zone: TimeZone,
    /// Seeds the seeds and ids of new games.
    pub entropy: u64,
}

#[derive(Debug)]
pub struct App {
    platform: Platform,
    system_language: Language,
    system_is_dark: bool,
    /// False where the front end has no font for it.
    can_show_chinese: bool,
    zone: TimeZone,
    entropy: ChaCha8Rng,
    settings: Settings,
    play: Play,
    coach: Coach,
    saver: Saver,
    catalog: Catalog,
    /// The record of all games but this one.
    to_beat: Record,
    /// Topmost last.
    screens: Vec<Screen>,
    /// Shown in the status line until the next key of play.
    flash: Option<String>,
    /// Troubles that are not to be told twice.
    told: Vec<Trouble>,
    /// The program was started to watch a game, and nothing has been played.
    only_watching: bool,
    effects: Vec<Effect>,
}

impl App {
    /// The effects of starting come with those of the first event.
    pub fn new(setup: Setup, now: Now) -> Self {
        let mut entropy = ChaCha8Rng::seed_from_u64(setup.entropy);
        let mut new = |game| StoredGame::new(GameId::from_bits(entropy.next_u64()), game, now.wall);
        let (stored, resumed, watch) = match setup.opening {
            Opening::New(game) => (new(game), false, None),
            Opening::Resume(stored) => (stored, true, None),
            Opening::Watch(game, id) => {
                (new(Game::new(0)), false, Some(WatchPage::new(&game, id, now)))
            }
        };
        let mut app = Self {
            platform: setup.platform,
            system_language: setup.system_language,
            system_is_dark: false,
            can_show_chinese: true,
            zone: setup.zone,
            entropy,
            settings: setup.settings,
            play: Play::new(stored),
            coach: Coach::default(),
            saver: Saver::default(),
            catalog: setup.catalog,
            to_beat: Record::default(),
            screens: Vec::new(),
            flash: None,
            told: Vec::new(),
            only_watching: watch.is_some(),
            effects: Vec::new(),
        };
        app.settings.keys.restrict_to(app.platform);
        if let Some(watch) = watch {
            app.open(Page::Watch(Box::new(watch)));
        } else {
            if app.platform == Platform::Plain {
                app.say(app.language().plain_greeting());
            }
            app.enter_game(resumed, now);
            app.library(LibraryJob::Refresh(Then::Nothing));
            if setup.first_run && app.platform != Platform::Plain {
                app.open(Dialog::Welcome);
                app.effects.push(Effect::Game(GameJob::Welcomed));
            }
        }
        setup.troubles.into_iter().for_each(|trouble| app.tell_once(trouble));
        app
    }

    pub fn handle(&mut self, event: Event, now: Now) -> Vec<Effect> {
        match event {
            Event::Key(chord) => self.key(chord, now),
            Event::Command(command) => self.command(command, now),
            Event::Click(target) => self.click(target, now),
            Event::Paste(text) => self.paste(&text, now),
            Event::Edit(text) => self.edit(|old| *old = text),
            Event::Line(line) => self.line(&line, now),
            Event::Link(link) => self.follow(&link, now),
            Event::Notice(text) => self.tell(self.language().notice(), text),
            Event::Remark(text) => self.say(text),
            Event::SystemIsDark(dark) => self.system_is_dark = dark,
            Event::NoChineseFont => {
                self.can_show_chinese = false;
                self.check_font();
            }
            Event::Tick => self.tick(now),
            Event::Suspend => self.suspend(now),
            Event::Quit => self.quit(now),
            Event::Done(done) => self.done(done, now),
        }
        self.drop_unwanted_review();
        let stores = self.saver.jobs(self.play.stored(), now);
        self.effects.extend(stores.into_iter().map(Effect::Game));
        std::mem::take(&mut self.effects)
    }

    /// How long the front end may sleep before it sends a tick and draws again. `None` is for good.
    pub fn next_wake(&self, now: Now) -> Option<Duration> {
        let wake = [self.saver.due(), self.next_frame(now)].into_iter().flatten().min()?;
        Some(wake.saturating_sub(now.uptime))
    }

    /// What to tell the player after quitting, if a game could not be stored: its replay.
    pub fn farewell(&self) -> Option<String> {
        let text = self.language();
        let unsaved = self.saver.unsaved(self.play.stored());
        let replays: Vec<_> = unsaved.map(|stored| stored.game.replay().to_string()).collect();
        let cause = text.trouble(self.saver.failure().filter(|_| !replays.is_empty())?);
        Some(format!("{cause}\n{}\n{}", text.keep_this_replay(), replays.join("\n")))
    }

    fn check_font(&mut self) {
        if self.language() != self.wanted_language() {
            self.tell(self.language().notice(), self.language().no_chinese_font().into());
        }
    }

    pub fn language(&self) -> Language {
        if self.can_show_chinese { self.wanted_language() } else { Language::English }
    }

    fn wanted_language(&self) -> Language {
        Language::chosen(self.settings.language, self.system_language)
    }

    fn tick(&mut self, now: Now) {
        let speed = self.settings.animation;
        if let Some(Content::Page(Page::Watch(watch))) = self.top_mut() {
            watch.tick(speed, now);
        }
        self.autoplay(now);
    }

    fn suspend(&mut self, now: Now) {
        self.takes_game_back(None);
        if self.play.pause(now) {
            self.saver.changed();
        }
        self.saver.hurry();
    }

    fn quit(&mut self, now: Now) {
        self.suspend(now);
        self.request(Request::Quit);
    }

    fn top_mut(&mut self) -> Option<&mut Content> {
        self.screens.last_mut().map(|screen| &mut screen.content)
    }

    fn open(&mut self, screen: impl Into<Screen>) {
        self.screens.push(screen.into());
    }

    fn close_dialogs(&mut self, which: impl Fn(&Dialog) -> bool) {
        self.screens.retain(|screen| !screen.dialog().is_some_and(&which));
    }

    /// A message that stays until the player closes it.
    fn tell(&mut self, title: &'static str, text: String) {
        if self.platform == Platform::Plain {
            return self.request(Request::Warn(text));
        }
        let message = Message { title, text };
        self.close_dialogs(|open| matches!(open, Dialog::Message(same) if *same == message));
        self.open(Dialog::Message(message));
    }

    fn tell_trouble(&mut self, trouble: &Trouble) {
        self.tell(self.language().notice(), self.language().trouble(trouble));
    }

    fn tell_once(&mut self, trouble: Trouble) {
        if !self.told.contains(&trouble) {
            self.tell_trouble(&trouble);
            self.told.push(trouble);
        }
    }

    /// A passing word, in the status line.
    fn say(&mut self, text: impl Into<String>) {
        match self.platform {
            Platform::Plain => self.request(Request::Say(text.into())),
            _ => self.flash = Some(text.into()),
        }
    }

    fn request(&mut self, request: Request) {
        self.effects.push(Effect::Request(request));
    }

    fn library(&mut self, job: LibraryJob) {
        self.effects.push(Effect::Library(job));
    }

    fn fresh_id(&mut self) -> GameId {
        GameId::from_bits(self.entropy.next_u64())
    }
}
