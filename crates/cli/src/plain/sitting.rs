//! The game and its store, for as long as the conversation lasts. Each thing is done at once.

use std::collections::HashSet;
use std::fmt::Display;
use std::time::Duration;

use app::Trouble;
use app::coach::Comparison;
use app::library::{Daily, Finish, Library, Record, SaveName, Standing};
use app::native::{LOCAL_ZONE, clock};
use app::play::{AutosaveJob, Interference, Opening, Play};
use app::prefs::{Settings, Splits, Theme};
use app::runtime::{Clock, Start, autosave};
use app::share::{Outcome, Picture};
use app::storage::Store;
use app::storage::backend::Folder;
use app::text::Language;
use engine::{Key, Rules};
use solver::Solver;

use super::line::Command;
use super::words;
use crate::output::{Output, Stop, note};

pub struct Sitting<'a> {
    store: Store<Folder>,
    play: Play,
    library: Library,
    settings: Settings,
    clock: Clock,
    text: Language,
    out: &'a mut Output,
    /// Why nothing more can be said. A line is still played to its end.
    stop: Option<Stop>,
    told: HashSet<Trouble>,
}

impl<'a> Sitting<'a> {
    pub fn begin(start: Start, folder: Folder, out: &'a mut Output, text: Language) -> Self {
        let (mut store, clock) = (Store::new(folder), clock());
        let (settings, mistake) = store.settings(&app::commands());
        let mut troubles = Vec::from_iter(mistake);
        // With no flags a script gets a game that was played, or else a classic one.
        let mut bookmark = store.bookmark(&mut troubles);
        bookmark.unplayed = None;
        let opening =
            match start.opening(&mut store, bookmark, (LOCAL_ZONE, clock()), &mut troubles) {
                Opening::Offered(_) => Opening::Offered(Rules::default()),
                opening => opening,
            };
        let is_return = opening.is_return();
        let (play, library) =
            (Play::new(opening, engine::fresh_seed(), clock()), Library::default());
        let mut sitting = Self {
            store,
            play,
            library,
            settings,
            clock,
            text,
            out,
            stop: None,
            told: HashSet::new(),
        };
        sitting.say(text.plain_greeting());
        sitting.refresh(troubles);
        sitting.say_opening(is_return);
        sitting
    }

    /// Each is answered as it is made, so that a long line holds no long answer.
    pub fn press(&mut self, keys: impl Iterator<Item = Key>) {
        let text = self.text;
        for key in keys {
            let (had_won, splits) =
                (self.play.live().has_won(), self.play.live().meta().run.splits.len());
            let step = self.play.press(key, Duration::ZERO, (self.clock)());
            self.say(text.step(&step, self.play.live().game()));
            let (live, rules) = (self.play.live(), self.play.live().game().rules());
            let standing = || Standing::new(live.meta(), rules.into(), self.library.catalog());
            if let Some(win) = live.win().filter(|_| !had_won) {
                let (target, time) = (rules.target(), text.win(rules.target(), win, &standing()));
                self.say(format_args!("{} {} {time}", text.you_win(), text.you_made(target)));
            } else if self.settings.splits == Splits::On && live.meta().run.splits.len() > splits {
                text.standing(&standing()).into_iter().for_each(|words| self.say(words));
            }
            if let Some(finish) = self.play.take_finish() {
                self.judge(finish);
            }
        }
        self.save();
        self.say(words::position(self.play.live(), text));
    }

    pub fn obey(&mut self, command: Command) {
        let (text, rules) = (self.text, self.play.live().game().rules());
        if matches!(command, Command::Load(_) | Command::Saves | Command::Stats | Command::Status) {
            self.refresh(Vec::new());
        }
        match command {
            Command::Nothing => {}
            Command::New { seed } => {
                self.open(seed.map_or(Opening::Random(rules), |it| Opening::seeded(rules, it)));
            }
            Command::Save(name) => {
                let copy = self.play.named_copy(name.clone(), (self.clock)());
                match self.store.save_as(&copy, &name, false) {
                    Ok(()) => self.say(text.saved_as(name)),
                    Err(trouble) => self.warn(text.trouble(&trouble)),
                }
            }
            Command::Load(name) => self.load(&name),
            Command::Saves => self.say(words::saves(self.library.catalog(), text)),
            Command::Stats => {
                self.say(
                    text.stats_report(&self.library.catalog().stats(rules.into()), LOCAL_ZONE),
                );
            }
            Command::Board => self.say(self.play.live().game().board().to_string()),
            Command::Status => {
                self.say(words::status(self.play.live(), self.record(), (self.clock)(), text));
                self.say(self.failure().unwrap_or_else(|| text.aim(self.play.live().game())));
            }
            Command::Result => {
                let (game, meta) = (self.play.live().game(), self.play.live().meta());
                let outcome = Outcome {
                    game,
                    daily: self.daily(),
                    undos: Some(meta.undos_used),
                    assisted: meta.assisted,
                };
                self.say(outcome.words(text));
            }
            Command::Hint => self.hint(),
            Command::Help => self.say(text.plain_help()),
        }
    }

    pub fn warn(&mut self, words: impl Display) {
        self.stop = self.stop.take().or_else(|| self.out.flush().err());
        note(words);
    }

    /// Stores what has changed, and only then lets the answer out.
    pub fn finish_answer(&mut self) -> Result<(), Stop> {
        self.save();
        self.stop.take().map_or_else(|| self.out.flush(), Err)
    }

    /// How long until a write that failed is to be tried again.
    pub fn next_retry(&self) -> Option<Duration> {
        Some(self.play.next_write()?.saturating_sub((self.clock)().uptime))
    }

    /// Stores everything. If that fails, returns why, with the replay.
    pub fn end(mut self) -> Option<String> {
        self.play.pause((self.clock)());
        self.save();
        self.store.write_records();
        self.text.farewell(self.play.unsaved())
    }

    fn open(&mut self, opening: Opening) {
        let is_return = opening.is_return();
        self.play.open(opening, (self.clock)());
        self.say_opening(is_return);
    }

    fn say_opening(&mut self, is_return: bool) {
        let (text, game) = (self.text, self.play.live().game());
        self.say(if is_return {
            text.resumed(game.move_count())
        } else {
            text.started(game.seed())
        });
        let game = self.play.live().game();
        let warning = text.out_of_reach(game.rules()).filter(|_| game.start().is_none());
        let daily = self.daily().map(|daily| text.daily_greeting(daily));
        daily.or(warning).into_iter().for_each(|words| self.say(words));
        self.save();
        self.say(words::position(self.play.live(), text));
        if self.play.live().game().is_over() {
            self.say(words::ending(self.play.live(), self.record(), false, (self.clock)(), text));
        }
    }

    fn load(&mut self, name: &SaveName) {
        match self.library.catalog().save_named(name).map(|save| self.store.open(save.meta.id)) {
            Some(Ok(save)) => self.open(Opening::Load(Box::new(save))),
            Some(Err(trouble)) => self.warn(self.text.trouble(&trouble)),
            None => self.warn(self.text.no_such_save(name)),
        }
    }

    fn hint(&mut self) {
        let (text, live) = (self.text, self.play.live());
        let hint = Solver::embedded().hint(live.game().rules(), live.game().board(), None);
        let Some(hint) = Comparison::new(&hint) else { return self.say(text.no_move_left()) };
        if !live.meta().assisted {
            self.play.mark_assisted((self.clock)());
            self.say(text.now_assisted());
        }
        self.say(text.hint_in_words(&hint));
    }

    fn judge(&mut self, finish: Finish) {
        self.save();
        self.refresh(Vec::new());
        let (text, now, is_record) = (self.text, (self.clock)(), self.library.is_record(&finish));
        self.say(words::ending(self.play.live(), self.record(), is_record, now, text));
        if self.settings.screenshots.takes(is_record, false) && self.play.claim_picture(&finish) {
            let Finish { board, score, assisted, .. } = finish;
            let (best, theme) = (self.record().score, Theme::chosen(self.settings.theme, false));
            let picture = Picture {
                board,
                score,
                best,
                assisted,
                daily: self.daily(),
                theme,
                language: text,
            };
            let file = self.store.add_screenshot(&picture.name(LOCAL_ZONE, now), &picture.to_png());
            self.say(file.map_or_else(|it| text.trouble(&it), |file| text.screenshot_in(file)));
        }
    }

    fn save(&mut self) {
        let (now, was_failing) = ((self.clock)(), self.failure().is_some());
        while let jobs = self.play.take_jobs(now)
            && !jobs.is_empty()
        {
            // The screens alone come back to a game in which no move was made.
            for job in jobs.into_iter().filter(|job| !matches!(job, AutosaveJob::KeepUnplayed(_))) {
                let Some((id, result)) = autosave(&mut self.store, job) else { continue };
                let Some(interference) = self.play.written(id, result, now) else { continue };
                self.library.forget(id);
                match interference {
                    Interference::Merged => {}
                    Interference::CaughtUp => self.warn(self.text.caught_up()),
                    Interference::Forked => self.warn(self.text.forked()),
                }
            }
        }
        self.play.take_changes().into_iter().for_each(|summary| self.library.note(summary));
        if let Some(failure) = self.failure().filter(|_| !was_failing) {
            self.warn(failure);
        }
    }

    fn refresh(&mut self, mut troubles: Vec<Trouble>) {
        let (catalog, found) = self.store.refresh();
        self.library.replace_catalog(catalog);
        troubles.extend(found);
        troubles.retain(|trouble| self.told.insert(trouble.clone()));
        self.text.troubles(&troubles).into_iter().for_each(|words| self.warn(words));
    }

    fn failure(&self) -> Option<String> {
        self.play.unsaved().last().map(|(_, trouble)| self.text.not_saved(trouble))
    }

    fn daily(&self) -> Option<Daily> {
        self.library.daily(&self.play.live().stored().summary())
    }

    fn record(&self) -> Record {
        self.library.record(self.play.live().game().rules().into())
    }

    fn say(&mut self, words: impl Display) {
        self.stop = self.stop.take().or_else(|| self.out.line(words).err());
    }
}
