//! Where a link, a paste or a file leads.

use store::GameId;

use super::Context;
use super::action::Action;
use super::dialogs::{Dialog, TextEntry};
use super::pages::{EditorPage, WatchPage};
use crate::library::Recording;
use crate::play::Opening;
use crate::protocol::{ImportSource, OpenPurpose, fits_a_field};
use crate::share::{Parsed, ReplayList, link, looks_like_a_path};

pub(super) fn from_parsed(parsed: Parsed, cx: Context<'_>) -> Action {
    match parsed {
        Parsed::Seed(rules, seed) => Action::Start(Opening::seeded(rules, seed)),
        Parsed::Replay(game) => watch(Recording::from(&*game), cx),
        Parsed::File(stored) | Parsed::Stored(stored) => watch(Recording::from(&*stored), cx),
        Parsed::Foreign(game) => Action::Import(ImportSource::Game(game)),
        Parsed::Board(board) => Action::OpenOnlyPage(Box::new(EditorPage::with(board))),
    }
}

/// What the address bar has before a game's id or replay, while its review is open.
pub(super) const REVIEW_LINK: &str = "review=";

pub(super) fn from_link(fragment: &str, cx: Context<'_>) -> Result<Action, String> {
    let reviewed = fragment.strip_prefix(REVIEW_LINK);
    if let Some(id) = reviewed.and_then(GameId::parse) {
        return Ok(Action::OpenStored(id, OpenPurpose::Review));
    }
    Ok(match link::read(reviewed.unwrap_or(fragment), cx.language)? {
        Parsed::Replay(game) if reviewed.is_some() => Action::Review(Recording::from(&*game)),
        parsed => from_parsed(parsed, cx),
    })
}

pub(super) fn watch(recording: Recording, cx: Context<'_>) -> Action {
    Action::OpenOnlyPage(Box::new(WatchPage::new(recording, cx)))
}

/// The error says why the text cannot be opened.
pub(super) fn from_text(text: &str, cx: Context<'_>) -> Result<Action, String> {
    let list = ReplayList::read(text, cx.language);
    if list.as_ref().is_some_and(ReplayList::has_several_games) {
        let (name, bytes) = (cx.language.what_to_open().into(), text.into());
        return Ok(Action::Import(ImportSource::File { name, bytes }));
    }
    // A replay may have come in a message, with other text around it.
    let embedded_replay = || list?.games(String::new(), cx.language).find_map(Result::ok);
    let read = Parsed::read(text, cx.language).or_else(|cause| embedded_replay().ok_or(cause));
    match read {
        Err(_) if cx.capabilities.file_system && fits_a_field(text) && looks_like_a_path(text) => {
            Ok(Action::Import(ImportSource::Path(text.trim().into())))
        }
        read => read.map(|parsed| from_parsed(parsed, cx)),
    }
}

/// Opens the Open dialog with the error, and with the text if it fits the field.
pub(super) fn ask_again(text: &str, error: String) -> Action {
    let text = if fits_a_field(text) { text.trim() } else { "" };
    Action::OpenDialog(Dialog::Open(TextEntry { error: Some(error), ..TextEntry::from(text) }))
}
