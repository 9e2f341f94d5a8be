//! The game on the screen, and what can be made of it.

use std::borrow::Cow;

use engine::{Board, Game, Replay};

use super::Context;
use super::action::{Action, Intent, Use};
use super::dialogs::Dialog;
use crate::library::{Origin, Recording, RuleSet};
use crate::play::{LiveGame, Opening};
use crate::protocol::{Job, Request};
use crate::share::{Picture, link};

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
            vec![request(Request::CopyLink(fragment)), Intent::SetStatus(text.link_copied().into())]
        };
        match usage {
            Use::Screenshot => {
                let job = screenshot(
                    *game.board(),
                    game.score(),
                    game.rules().into(),
                    self.origin.assisted,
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
                    Intent::Act(Action::Store(Job::ExportReplay { replay, name })),
                ]
            }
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
}

/// The job that pictures a position as the screen would show it.
pub(crate) fn screenshot(
    board: Board,
    score: u64,
    rules: RuleSet,
    assisted: bool,
    cx: Context<'_>,
) -> Job {
    let (best, theme) = (cx.library.record(rules).score, cx.prefs.theme());
    let picture = Picture { board, score, best, assisted, theme, language: cx.text };
    Job::Screenshot { name: picture.name(cx.zone, cx.now), picture }
}
