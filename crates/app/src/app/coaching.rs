//! Hints, autoplay and review.

use std::collections::VecDeque;

use engine::{Game, Key};

use super::App;
use crate::Platform;
use crate::coach::{Coaching, HintView};
use crate::keys::Command;
use crate::screens::{Content, Dialog, Page, ReviewPage};
use crate::search::{Found, SearchJob, Ticket};
use crate::stored::GameId;
use crate::time::Now;

impl App {
    /// Whether a hint has been asked for and is not there yet.
    pub fn is_thinking(&self) -> bool {
        matches!(self.coach.state, Coaching::Thinking)
    }

    /// `command` is a hint or autoplay, either of which ends the game's chance of a record.
    pub(super) fn ask_for_help(&mut self, command: Command, now: Now) {
        if self.play.game().is_over() {
            self.say(self.language().no_move_left());
        } else if self.play.meta().assisted {
            self.assist(command, now);
        } else if self.platform == Platform::Plain {
            self.say(self.language().now_assisted());
            self.assist(command, now);
        } else {
            self.open(Dialog::Assist(command));
        }
    }

    pub(super) fn assist(&mut self, command: Command, now: Now) {
        self.close_dialogs(|dialog| matches!(dialog, Dialog::Assist(_) | Dialog::Won));
        self.flash = None;
        if self.play.mark_assisted(now) && self.play.is_begun() {
            self.saver.changed();
        }
        let game = self.play.game();
        self.effects.push(if command == Command::Autoplay {
            self.coach.state = Coaching::Playing { plan: VecDeque::new(), due: now.uptime };
            self.coach.ask_for_plan(game)
        } else {
            self.coach.begin(Coaching::Thinking, SearchJob::Hint(game.rules(), *game.board()))
        });
    }

    pub(super) fn stop_coaching(&mut self) {
        self.effects.extend(self.coach.stop());
    }

    /// Any key or swipe but a change of speed stops autoplay, and does nothing else: it was
    /// meant for a board that has since changed. Returns whether this one did.
    pub(super) fn takes_game_back(&mut self, command: Option<Command>) -> bool {
        let takes =
            self.coach.is_playing() && !matches!(command, Some(Command::Faster | Command::Slower));
        if takes {
            self.stop_coaching();
            self.say(self.language().your_move());
        }
        takes
    }

    pub(super) fn change_pace(&mut self, by: isize, now: Now) {
        self.coach.pace.step(by);
        let (text, pace) = (self.language(), self.coach.pace);
        match &mut self.coach.state {
            Coaching::Playing { due, .. } => *due = (*due).min(now.uptime + pace.interval()),
            _ => self.say(text.autoplay_speed(text.moves_a_second(pace.moves_a_second()))),
        }
    }

    /// Makes the moves of autoplay that are due.
    pub(super) fn autoplay(&mut self, now: Now) {
        let speed = self.coach.pace.animation(self.settings.animation);
        while let Some(direction) = self.coach.take_move(now) {
            self.advance(Key::Move(direction), speed, now);
            if self.play.game().is_over() {
                self.stop_coaching();
            } else if self.coach.next_move().is_none() {
                self.effects.push(self.coach.ask_for_plan(self.play.game()));
            }
        }
    }

    pub(super) fn review(&mut self, game: &Game, source: Option<GameId>) {
        if game.move_count() == 0 {
            return self.tell(self.language().review(), self.language().nothing_to_review().into());
        }
        let replay = game.replay();
        self.effects.push(self.coach.begin(Coaching::Reviewing, SearchJob::Review(replay.clone())));
        self.open(Page::Review(Box::new(ReviewPage::new(replay, source))));
    }

    /// A review whose page has been closed is not worth finishing.
    pub(super) fn drop_unwanted_review(&mut self) {
        if matches!(self.coach.state, Coaching::Reviewing) && self.review_page().is_none() {
            self.stop_coaching();
        }
    }

    pub(super) fn review_page(&mut self) -> Option<&mut ReviewPage> {
        self.screens.iter_mut().rev().find_map(|screen| match &mut screen.content {
            Content::Page(Page::Review(page)) => Some(&mut **page),
            _ => None,
        })
    }

    pub(super) fn found(&mut self, ticket: Ticket, found: Found, now: Now) {
        if !self.coach.awaits(ticket) {
            return;
        }
        match found {
            Found::Hint(hint) => {
                self.coach.state = Coaching::Hinting(hint);
                if let (Platform::Plain, Some(view)) = (self.platform, self.hint_view()) {
                    self.say(self.language().hint_in_words(&view));
                }
            }
            Found::Plan(moves) => {
                if let Coaching::Playing { plan, .. } = &mut self.coach.state {
                    *plan = moves.into();
                }
                self.autoplay(now);
            }
            Found::Progress(percent) => {
                self.review_page().into_iter().for_each(|page| page.percent = percent);
            }
            Found::Review(report) => {
                self.coach.state = Coaching::Idle;
                if let Some(page) = self.review_page() {
                    page.show(report);
                }
            }
        }
    }

    pub(super) fn hint_view(&self) -> Option<HintView> {
        match &self.coach.state {
            Coaching::Hinting(hint) => HintView::new(hint, self.language()),
            _ => None,
        }
    }

    /// What the status line says of the solver.
    pub(super) fn coach_status(&self) -> Option<String> {
        let text = self.language();
        match self.coach.state {
            Coaching::Idle | Coaching::Reviewing => None,
            Coaching::Thinking => Some(text.thinking().into()),
            // A window always has room for the bars that compare the others.
            Coaching::Hinting(hint) if self.platform.is_graphical() => {
                Some(text.best_is(text.direction(hint.best()?)))
            }
            Coaching::Hinting(_) => Some(text.hint_in_words(&self.hint_view()?)),
            Coaching::Playing { .. } => {
                Some(text.autoplaying(text.moves_a_second(self.coach.pace.moves_a_second())))
            }
        }
    }
}
