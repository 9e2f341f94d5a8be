//! The contents of each dialog, and the action that its fields give.

use engine::Game;
use jiff::civil::Date;
use store::{GameId, SaveName};

use super::form::cancel;
use super::{FindForm, Menu, NewGameForm, TextEntry, settings};
use crate::coach::Help;
use crate::prefs::Setting;
use crate::protocol::{DialogView, ImportSource, Job, Request};
use crate::ui::{Action, Context, Control, GameUse, PageEvent};

#[derive(Debug)]
pub enum Dialog {
    /// Asks before the first hint or autoplay.
    Assist(Help),
    Share {
        is_seeded: bool,
    },
    Menu(Menu),
    Settings,
    Level,
    NewGame(NewGameForm),
    SaveAs(TextEntry),
    Open(TextEntry),
    Replace(SaveName),
    /// Asks before the deleted games are removed permanently.
    EmptyTrash,
    /// Asks before a game is removed permanently, because there is no room to keep it.
    DeletePermanently(GameId),
    /// Asks before the editor closes on a board that has been set up.
    DiscardBoard,
    Find(FindForm),
    /// Over a friend's replay of a daily game that the player has not played.
    PlayFirst(Date, Box<Game>),
}

impl Dialog {
    pub(super) fn form(&self, cx: Context<'_>) -> DialogView<Control> {
        let language = cx.language;
        let confirm = |title, label, action, question: &str| {
            DialogView::new(title, [Control::new(label, action).main(), cancel(language)])
                .paragraph(question)
        };
        let confirm_deletion = |job, question: &str| {
            confirm(language.empty_title(), language.delete(), Action::Store(job), question)
        };
        match self {
            Self::Assist(help) => {
                let label =
                    if *help == Help::Autoplay { language.autoplay() } else { language.hint() };
                let stop_at =
                    (*help == Help::Autoplay).then(|| settings::field(Setting::StopAt, cx));
                let (title, question) = (language.assist_title(), language.assist_question());
                confirm(title, label, Action::Help(*help), question).fields(stop_at)
            }
            Self::Share { is_seeded } => share(*is_seeded, cx),
            Self::PlayFirst(date, replay) => {
                let keep = Action::Import(ImportSource::Game(replay.clone()));
                let start = Action::Start(cx.daily_opening(*date));
                let play =
                    Control::new(language.play_first(), Action::All(vec![keep, start])).main();
                let watch = Control::new(language.watch(), Action::Close);
                DialogView::new(language.play_first_title(), [play, watch])
                    .paragraph(language.play_first_question(*date))
            }
            Self::Find(form) => form.form(language),
            Self::EmptyTrash => {
                let question = language.empty_question(cx.library.deleted().len());
                confirm_deletion(Job::EmptyTrash, &question)
            }
            Self::DeletePermanently(id) => {
                confirm_deletion(Job::DeletePermanently(*id), language.no_room_question())
            }
            Self::DiscardBoard => {
                let discard = Control::new(language.discard(), Action::Close.after_leaving());
                DialogView::new(language.discard_title(), [discard.main(), cancel(language)])
            }
            Self::Menu(menu) => menu.form(cx),
            Self::Settings => settings::form(cx),
            Self::Level => settings::level_form(cx),
            Self::NewGame(form) => form.form(cx),
            Self::SaveAs(entry) => {
                let field = entry.field(language.name(), language.name_placeholder());
                entry.prompt(language.save_game(), field, language.save(), language)
            }
            Self::Open(entry) => open(entry, cx),
            Self::Replace(name) => {
                let save = Action::SaveAs { name: name.clone(), replace: true };
                let question = language.replace_question(name);
                confirm(language.replace_title(), language.replace(), save, &question)
            }
        }
    }

    pub(super) fn first_focus(&self) -> usize {
        match self {
            Self::NewGame(form) => form.field_count(),
            Self::Menu(Menu::Languages { chosen }) => *chosen,
            Self::Assist(Help::Autoplay) => 1,
            // What cannot be taken back starts on Cancel.
            Self::Replace(_)
            | Self::EmptyTrash
            | Self::DeletePermanently(_)
            | Self::DiscardBoard => 1,
            _ => 0,
        }
    }

    /// The text field, and its place among the fields.
    pub(super) fn entry(&mut self) -> Option<(usize, &mut TextEntry)> {
        match self {
            Self::SaveAs(entry) | Self::Open(entry) => Some((0, entry)),
            Self::Find(form) => Some((0, &mut form.terms)),
            Self::NewGame(form) => form.entry(),
            _ => None,
        }
    }

    /// Selects an option of a field. Both must exist.
    pub(super) fn pick(&mut self, field: usize, index: usize, cx: Context<'_>) -> Option<Action> {
        match self {
            Self::Settings => {
                return Some(Action::ChangeSetting(settings::offered(cx).nth(field)?, index));
            }
            Self::Level => return Some(Action::ChangeSetting(Setting::Level, index)),
            Self::Assist(_) => return Some(Action::ChangeSetting(Setting::StopAt, index)),
            Self::NewGame(form) => form.pick(field, index),
            Self::Find(form) => form.pick(field, index),
            _ => {}
        }
        None
    }

    /// The action for the fields, or the error in the text. `None` if there is nothing to submit.
    pub(super) fn submit(&self, cx: Context<'_>) -> Option<Result<Action, String>> {
        Some(match self {
            Self::NewGame(form) => form.opening(cx.language).map(Action::Start),
            Self::Find(form) => Ok(Action::ToPage(PageEvent::Find(form.query()))),
            Self::Open(entry) => Ok(Action::OpenText(entry.text.clone())),
            Self::SaveAs(entry) => match SaveName::new(&entry.text) {
                Ok(name) if cx.library.catalog().save_named(&name).is_some() => {
                    Ok(Action::OpenDialog(Self::Replace(name)))
                }
                Ok(name) => Ok(Action::SaveAs { name, replace: false }),
                Err(error) => Err(cx.language.name_error(error)),
            },
            _ => return None,
        })
    }
}

fn share(is_seeded: bool, cx: Context<'_>) -> DialogView<Control> {
    let (language, has_links) = (cx.language, cx.capabilities.links);
    let options = [
        (language.send_to(), GameUse::ShareSheet, cx.capabilities.share_sheet),
        (language.send_picture(), GameUse::SharePicture, cx.capabilities.share_sheet),
        (language.copy_result(), GameUse::CopyResult, true),
        (language.seed_link(), GameUse::SeedLink, has_links && is_seeded),
        (language.replay_link(), GameUse::ReplayLink, has_links),
        (language.copy_replay(), GameUse::CopyReplay, true),
        (language.screenshot(), GameUse::Screenshot, true),
    ];
    let offered = options.into_iter().filter(|&(.., is_offered)| is_offered);
    let mut controls = offered.map(|(label, usage, _)| Control::new(label, Action::OnShown(usage)));
    let controls = controls.next().map(Control::main).into_iter().chain(controls);
    let message = if has_links { language.share_question() } else { language.share_by_replay() };
    DialogView::new(language.share(), controls.chain([cancel(language)])).paragraph(message)
}

fn open(entry: &TextEntry, cx: Context<'_>) -> DialogView<Control> {
    let language = cx.language;
    let hint =
        if cx.capabilities.file_system { language.paste_or_path() } else { language.paste_here() };
    let field = entry.field(language.what_to_open(), hint);
    let mut form = entry
        .prompt(language.open_game(), field, language.open(), language)
        .paragraph(language.open_question());
    if cx.capabilities.graphics {
        let pick = Action::Request(Request::PickFile);
        form.buttons.insert(1, Control::new(language.choose_file(), pick));
    }
    form
}
