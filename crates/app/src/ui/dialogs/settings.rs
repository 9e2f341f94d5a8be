use super::{Dialog, Menu};
use crate::prefs::{LevelChoice, Setting};
use crate::protocol::{DialogView, Field, Input};
use crate::text::Language;
use crate::ui::Context;
use crate::ui::action::{Action, Control};

/// The settings that apply to this front end, in the order of their fields.
pub fn offered(cx: Context<'_>) -> impl Iterator<Item = Setting> {
    Setting::ALL.iter().copied().filter(move |setting| match setting {
        Setting::Sound => cx.capabilities.graphics,
        Setting::Letters => !cx.is_touched,
        _ => true,
    })
}

pub fn form(cx: Context<'_>) -> DialogView<Control> {
    let done = Control::new(cx.language.done(), super::OpenDialog::leave_menus());
    let window = (cx.capabilities.window_commands).then(|| Menu::Window.control(cx));
    let fields = offered(cx).map(|setting| field(setting, cx));
    DialogView::new(cx.language.settings(), [done].into_iter().chain(window)).fields(fields)
}

pub fn step(setting: Setting, by: isize, cx: Context<'_>) -> Action {
    if setting != Setting::Language {
        return Action::StepSetting(setting, by);
    }
    let chosen = cx.prefs.settings().index(setting);
    Action::OpenDialog(Dialog::Menu(Menu::Languages { chosen }))
}

/// A button for each language. `chosen` is the index of the current one.
pub fn languages(chosen: usize, cx: Context<'_>) -> Vec<Control> {
    let control = |(index, name): (usize, _)| {
        let step = Action::StepSetting(Setting::Language, index as isize - chosen as isize);
        Control::new(name, step)
    };
    let names = Language::ALL.map(Language::own_name);
    [cx.language.automatic()].into_iter().chain(names).enumerate().map(control).collect()
}

/// The level setting alone, with an explanation.
pub fn level_form(cx: Context<'_>) -> DialogView<Control> {
    let form =
        DialogView::new(cx.language.level(), [Control::new(cx.language.done(), Action::Close)]);
    form.paragraph(cx.language.level_question()).fields([field(Setting::Level, cx)])
}

pub fn field(setting: Setting, cx: Context<'_>) -> Field {
    let settings = cx.prefs.settings();
    let value = settings.value_label(setting, cx.language);
    let input = match setting {
        Setting::Language => Input::List(value),
        // It names the level in use, which `Auto` takes from the player's games.
        Setting::Level => match (settings.level, cx.language.level_fact(cx.level()).value) {
            (LevelChoice::Auto, name) => Input::Choice(cx.language.auto_level(name)),
            (_, name) => Input::Choice(name),
        },
        _ => Input::Choice(value),
    };
    Field { label: setting.label(cx.language), input }
}
