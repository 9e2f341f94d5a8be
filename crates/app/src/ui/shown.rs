//! The game on the screen, and the screenshots, copies and links of it.

use std::borrow::Cow;

use engine::{Board, Game};
use store::{Daily, RuleSet, daily_date};

use super::{Action, Context, Dialog, GameUse};
use crate::library::{Origin, Recording};
use crate::play::{LiveGame, Opening};
use crate::protocol::{Job, Request};
use crate::share::{ChatResult, Picture, link};

#[derive(Clone, Copy)]
pub(crate) enum ShownGame<'a> {
    Live(&'a LiveGame),
    /// After the given number of moves.
    Recorded(&'a Recording, u64),
}

impl<'a> ShownGame<'a> {
    pub fn origin(self) -> Origin {
        match self {
            Self::Live(live) => live.meta().into(),
            Self::Recorded(recording, _) => recording.origin,
        }
    }

    /// The game, cut to at most `moves` if it is a recording.
    fn up_to(self, moves: u64) -> Cow<'a, Game> {
        match self {
            Self::Live(live) => Cow::Borrowed(live.game()),
            Self::Recorded(recording, _) => Cow::Owned(recording.position(moves)),
        }
    }

    pub fn actions(self, usage: GameUse, cx: Context<'_>) -> Vec<Action> {
        let moves = if let Self::Recorded(_, moves) = self { moves } else { u64::MAX };
        let (game, origin, language) = (&*self.up_to(moves), self.origin(), cx.language);
        let replay = || match self {
            Self::Live(live) => live.game().replay(),
            Self::Recorded(recording, _) => recording.replay.clone(),
        };
        let share = |fragment| {
            let copy = Action::Request(Request::CopyLink { text: String::new(), fragment });
            vec![copy, Action::SetStatus(language.link_copied().into())]
        };
        match usage {
            GameUse::Screenshot => vec![Action::Store(screenshot(self.picture(game, cx), cx))],
            GameUse::ShareSheet => {
                let (text, fragment) = self.result(cx, |it| (it.to_text(language), it.fragment()));
                vec![Action::Request(Request::Share { text, fragment })]
            }
            GameUse::SharePicture => {
                vec![Action::Request(Request::SharePicture(Box::new(self.picture(game, cx))))]
            }
            GameUse::CopyReplay => {
                let name = origin.id.map_or_else(|| game.seed().to_string(), |id| id.to_string());
                let replay = replay().to_string();
                let copy = Action::Request(Request::Copy(replay.clone()));
                match cx.capabilities.graphics {
                    true => vec![copy, Action::SetStatus(language.replay_copied().into())],
                    // A terminal may silently ignore the clipboard, so there is a file as well.
                    false => vec![copy, Action::Store(Job::WriteReplay { replay, name })],
                }
            }
            GameUse::CopyResult => self.copy_result(cx),
            // A game from a given board is more than its seed.
            GameUse::Share => {
                vec![Action::OpenDialog(Dialog::Share { is_seeded: game.start().is_none() })]
            }
            GameUse::SeedLink => share(link::seed_fragment(game.rules(), game.seed())),
            GameUse::ReplayLink => share(replay().to_string()),
            GameUse::Review => vec![Action::Review(Recording { replay: replay(), origin })],
            // Through the replay, so that no move that was stepped back over can be redone.
            GameUse::PlayOn => {
                let game = Game::from_replay(&game.replay()).expect("it was just played");
                vec![Action::Start(Opening::PlayOn(Box::new(game), origin.family))]
            }
        }
    }

    /// A friend's replay of a daily game has that day's name too.
    pub fn daily(self, cx: Context<'_>) -> Option<Daily> {
        let origin = self.origin();
        origin.id.and_then(|id| cx.daily(id)).or_else(|| {
            let game = origin.is_from_elsewhere.then(|| self.up_to(0))?;
            let date = daily_date(game.rules(), game.seed(), cx.now.wall)?;
            game.start().is_none().then_some(Daily { date, is_retry: false })
        })
    }

    /// Gives `read` the result of the whole game, whichever move is shown.
    pub fn result<T>(self, cx: Context<'_>, read: impl FnOnce(ChatResult<'_>) -> T) -> T {
        let Origin { id, assisted, is_from_elsewhere, .. } = self.origin();
        let stored = id.filter(|_| !is_from_elsewhere).and_then(|id| cx.summary(id));
        let (daily, undos) = (self.daily(cx), stored.map(|game| game.meta.undos_used));
        read(ChatResult { game: &self.up_to(u64::MAX), daily, undos, assisted })
    }

    fn picture(self, game: &Game, cx: Context<'_>) -> Picture {
        let (rules, assisted) = (game.rules().into(), self.origin().assisted);
        picture(*game.board(), game.score(), rules, assisted, self.daily(cx), cx)
    }

    fn copy_result(self, cx: Context<'_>) -> Vec<Action> {
        let (text, fragment) = self.result(cx, |it| (it.to_text(cx.language), it.fragment()));
        let copied = cx.language.result_copied();
        let request = match fragment.filter(|_| cx.capabilities.links) {
            Some(fragment) => Request::CopyLink { text: format!("{text}\n"), fragment },
            None => Request::Copy(text.clone()),
        };
        // A terminal may silently ignore the clipboard, so the lines are shown as well.
        let confirmation = match cx.capabilities.graphics {
            true => Action::SetStatus(copied.into()),
            false => Action::Notify(cx.language.copy_result(), format!("{copied}\n\n{text}")),
        };
        vec![Action::Request(request), confirmation]
    }
}

/// A position as the screen would show it.
pub(super) fn picture(
    board: Board,
    score: u64,
    rules: RuleSet,
    assisted: bool,
    daily: Option<Daily>,
    cx: Context<'_>,
) -> Picture {
    let (best, theme) = (cx.library.high_scores(rules).score, cx.prefs.theme());
    Picture { board, score, best, assisted, daily, theme, language: cx.language }
}

pub(super) fn screenshot(picture: Picture, cx: Context<'_>) -> Job {
    Job::Screenshot { name: picture.name(cx.zone, cx.now), picture }
}
