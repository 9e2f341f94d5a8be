//! Where a link, a paste or a file leads.

use store::GameId;

use super::dialogs::{Dialog, TextEntry};
use super::pages::WatchPage;
use super::{Action, Context};
use crate::library::Recording;
use crate::play::Opening;
use crate::protocol::{OpenPurpose, fits_a_field};
use crate::share::{Parsed, link};

/// What the address bar has before a game's id or replay, while its review is open.
pub(super) const REVIEW_LINK: &str = "review=";

/// `None` for a fragment that is not ours, such as `top`.
pub(super) fn from_link(fragment: &str, cx: Context<'_>) -> Result<Option<Action>, String> {
    let reviewed = fragment.strip_prefix(REVIEW_LINK);
    if let Some(id) = reviewed.and_then(GameId::parse) {
        return Ok(Some(Action::OpenStored(id, OpenPurpose::Review)));
    } else if reviewed.is_none() && !link::is_link(fragment) {
        return Ok(None);
    }
    Ok(Some(match link::read(reviewed.unwrap_or(fragment), cx.language)? {
        Parsed::Replay(game) if reviewed.is_some() => Action::Review(Recording::from(&*game)),
        Parsed::Replay(game) => watch(Recording::from(&*game), cx),
        Parsed::Seed(rules, seed) => Action::Start(Opening::seeded(rules, seed)),
        _ => return Ok(None),
    }))
}

pub(super) fn watch(recording: Recording, cx: Context<'_>) -> Action {
    Action::OpenOnlyPage(Box::new(WatchPage::new(recording, cx)))
}

/// Opens the Open dialog with the error, and with the text if it fits the field.
pub(super) fn ask_again(text: &str, error: String) -> Action {
    let text = if fits_a_field(text) { text.trim() } else { "" };
    Action::OpenDialog(Dialog::Open(TextEntry { error: Some(error), ..TextEntry::from(text) }))
}
