use super::Context;
use crate::keys::Command;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HelpView {
    pub paragraphs: Vec<String>,
    pub rows: Vec<HelpRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HelpRow {
    pub label: &'static str,
    pub keys: Vec<String>,
}

pub(super) fn view(cx: Context<'_>) -> HelpView {
    let row = |command| HelpRow {
        label: cx.text.command(command),
        keys: cx.settings.keys.keys(command).map(|key| key.short()).collect(),
    };
    HelpView {
        paragraphs: vec![
            cx.text.how_to_move().into(),
            cx.text.goal(cx.play.game().rules().target()),
        ],
        rows: Command::ALL.into_iter().map(row).filter(|row| !row.keys.is_empty()).collect(),
    }
}
