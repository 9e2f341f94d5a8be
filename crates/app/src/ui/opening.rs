//! Where a link, a paste or a file leads.

use std::path::Path;

use super::Context;
use super::action::{Action, Intent};
use super::dialogs::{Dialog, TextEntry};
use super::pages::{EditorPage, WatchPage};
use crate::library::Recording;
use crate::play::Opening;
use crate::protocol::{Brought, Platform, fits_a_field};
use crate::share::{Incoming, ReplayList};

pub(super) fn of_incoming(incoming: Incoming, cx: Context<'_>) -> Intent {
    match incoming {
        Incoming::Seed(rules, seed) => Intent::Act(Action::Start(Opening::seeded(rules, seed))),
        Incoming::Replay(game) => watch(Recording::from(&*game), cx),
        Incoming::Stored(stored) => watch(Recording::from(&*stored), cx),
        Incoming::Foreign(game) => Intent::Import(Brought::Game(game)),
        Incoming::Board(board) => Intent::ShowAlone(Box::new(EditorPage::with(board))),
    }
}

pub(super) fn watch(recording: Recording, cx: Context<'_>) -> Intent {
    Intent::ShowAlone(Box::new(WatchPage::new(recording, cx)))
}

/// Fails with what is wrong with it.
pub(super) fn of_text(text: &str, cx: Context<'_>) -> Result<Intent, String> {
    let list = ReplayList::read(text, cx.text);
    if list.as_ref().is_some_and(ReplayList::has_several_games) {
        let (name, bytes) = (cx.text.what_to_open().into(), text.into());
        return Ok(Intent::Import(Brought::File { name, bytes }));
    }
    // A replay may have come in a message, with other words around it.
    let among_words = || list?.games(String::new(), cx.text).find_map(Result::ok);
    let read = Incoming::read(text, cx.text)
        .or_else(|cause| among_words().map(|game| Incoming::Replay(Box::new(game))).ok_or(cause));
    match read {
        Err(_) if cx.platform != Platform::Web && is_path(text) => {
            Ok(Intent::Import(Brought::Path(text.trim().into())))
        }
        read => read.map(|incoming| of_incoming(incoming, cx)),
    }
}

/// The dialog for it, with the text if that can be mended there.
pub(super) fn ask_again(text: &str, error: String) -> Intent {
    let text = if fits_a_field(text) { text.trim() } else { "" };
    Intent::Ask(Dialog::Open(TextEntry { error: Some(error), ..TextEntry::from(text) }))
}

/// Whether it begins or ends as the path of a file does, unlike a board or a damaged replay.
fn is_path(text: &str) -> bool {
    let path = text.trim().trim_matches(['"', '\'']);
    let extension = Path::new(path).extension().and_then(|it| it.to_str()).unwrap_or_default();
    let is_known =
        ["vrs", "txt", "json", "csv", "2048", "zip"].contains(&&*extension.to_lowercase());
    let has_root =
        path.starts_with(['/', '~']) || path.starts_with("./") || path.get(1..3) == Some(":\\");
    fits_a_field(text) && (is_known || has_root)
}
