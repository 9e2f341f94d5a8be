//! The game on the screen, and what can be made of it.

use std::borrow::Cow;

use engine::{Board, Game, Replay};

use super::Context;
use super::action::{Action, Intent, Use};
use super::dialogs::Dialog;
use crate::library::{Daily, Origin, Recording, RuleSet, daily_date};
use crate::play::{LiveGame, Opening};
use crate::protocol::{Job, Platform, Request};
use crate::share::{Outcome, Picture, link};

pub(super) struct Shown<'a> {
    /// The game up to the board that is drawn.
    pub position: Cow<'a, Game>,
    /// All of it, if it goes on from there.
    pub whole: Option<&'a Replay>,
    pub origin: Origin,
}

impl<'a> From<&'a LiveGame> for Shown<'a> {
    fn from(live: &'a LiveGame) -> Self {
        Self { position: Cow::Borrowed(live.game()), whole: None, origin: live.meta().into() }
    }
}

impl Shown<'_> {
    pub fn intents(&self, usage: Use, cx: Context<'_>) -> Vec<Intent> {
        let (game, text) = (&*self.position, cx.text);
        let replay = || self.whole.cloned().unwrap_or_else(|| game.replay());
        let request = |request| Intent::Act(Action::Request(request));
        let share = |fragment| {
            vec![
                request(Request::CopyLink { words: String::new(), fragment }),
                Intent::SetStatus(text.link_copied().into()),
            ]
        };
        match usage {
            Use::Screenshot => {
                let job = screenshot(
                    *game.board(),
                    game.score(),
                    game.rules().into(),
                    self.origin.assisted,
                    self.daily(cx),
                    cx,
                );
                vec![Intent::Act(Action::Store(job))]
            }
            Use::CopyReplay if cx.platform.is_graphical() => {
                vec![
                    request(Request::Copy(replay().to_string())),
                    Intent::SetStatus(text.replay_copied().into()),
                ]
            }
            // A terminal may ignore the clipboard without a word, so there is a file as well.
            Use::CopyReplay => {
                let name =
                    self.origin.id.map_or_else(|| game.seed().to_string(), |id| id.to_string());
                let replay = replay().to_string();
                vec![
                    request(Request::Copy(replay.clone())),
                    Intent::Act(Action::Store(Job::WriteReplay { replay, name })),
                ]
            }
            Use::CopyResult => self.copy_result(cx),
            // A game from a given board is more than its seed.
            Use::Share => vec![Intent::Ask(Dialog::Share { is_seeded: game.start().is_none() })],
            Use::SeedLink => share(link::seed_fragment(game.rules(), game.seed())),
            Use::ReplayLink => share(replay().to_string()),
            Use::Review => {
                vec![Intent::Review(Recording { replay: replay(), origin: self.origin })]
            }
            // Through the replay, so that no move that was stepped back over can be redone.
            Use::PlayOn => Vec::from_iter(Game::from_replay(&game.replay()).ok().map(|game| {
                Intent::Act(Action::Start(Opening::PlayOn(Box::new(game), self.origin.family)))
            })),
        }
    }

    /// A friend's replay of a daily game has that day's name too.
    pub fn daily(&self, cx: Context<'_>) -> Option<Daily> {
        let own = self.origin.id.and_then(|id| cx.daily(id));
        let (game, is_a_friends) = (&*self.position, self.origin.is_from_elsewhere);
        let date = || {
            daily_date(game.rules(), game.seed(), cx.now.wall)
                .filter(|_| is_a_friends && game.start().is_none())
        };
        own.or_else(|| date().map(|date| Daily { date, is_retry: false }))
    }

    /// That of the whole game, wherever in it the board stands.
    fn copy_result(&self, cx: Context<'_>) -> Vec<Intent> {
        let whole = self.whole.and_then(|replay| Game::from_replay(replay).ok());
        let stored =
            self.origin.id.filter(|_| !self.origin.is_from_elsewhere).and_then(|id| cx.summary(id));
        let outcome = Outcome {
            game: whole.as_ref().unwrap_or(&self.position),
            daily: self.daily(cx),
            undos: stored.map(|game| game.meta.undos_used),
            assisted: self.origin.assisted,
        };
        let (words, copied) = (outcome.words(cx.text), cx.text.result_copied());
        let request = match outcome.fragment().filter(|_| cx.platform == Platform::Web) {
            Some(fragment) => Request::CopyLink { words: format!("{words}\n"), fragment },
            None => Request::Copy(words.clone()),
        };
        // A terminal may ignore the clipboard without a word, so the lines are shown as well.
        let told = match cx.platform.is_graphical() {
            true => Intent::SetStatus(copied.into()),
            false => Intent::Tell(cx.text.copy_result(), format!("{copied}\n\n{words}")),
        };
        vec![Intent::Act(Action::Request(request)), told]
    }
}

/// The job that pictures a position as the screen would show it.
pub(crate) fn screenshot(
    board: Board,
    score: u64,
    rules: RuleSet,
    assisted: bool,
    daily: Option<Daily>,
    cx: Context<'_>,
) -> Job {
    let (best, theme) = (cx.library.record(rules).score, cx.prefs.theme());
    let picture = Picture { board, score, best, assisted, daily, theme, language: cx.text };
    Job::Screenshot { name: picture.name(cx.zone, cx.now), picture }
}
