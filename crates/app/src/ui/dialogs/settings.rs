use engine::{Rules, Tile};
use solver::Level;

use super::Menu;
use crate::coach::level_for;
use crate::prefs::{LevelChoice, Setting};
use crate::protocol::{DialogView, Field, Input, Options};
use crate::ui::{Action, Context, Control};

/// The settings that apply to this front end, in the order of their fields.
pub fn offered(cx: Context<'_>) -> impl Iterator<Item = Setting> {
    Setting::ALL.iter().copied().filter(move |setting| match setting {
        Setting::Sound => cx.capabilities.graphics,
        Setting::Letters => !cx.is_touched,
        _ => true,
    })
}

pub fn form(cx: Context<'_>) -> DialogView<Control> {
    let done = Control::new(cx.language.done(), super::OpenDialog::leave_menus()).main();
    let window = (cx.capabilities.window_commands).then(|| Menu::Window.control(cx));
    let fields = offered(cx).map(|setting| field(setting, cx));
    DialogView::new(cx.language.settings(), [done].into_iter().chain(window)).fields(fields)
}

/// A button for each language.
pub fn languages(cx: Context<'_>) -> Vec<Control> {
    let control =
        |(index, name)| Control::new(name, Action::ChangeSetting(Setting::Language, index));
    Setting::Language.labels(cx.language).into_iter().enumerate().map(control).collect()
}

/// The level setting alone, with an explanation.
pub fn level_form(cx: Context<'_>) -> DialogView<Control> {
    let done = Control::new(cx.language.done(), Action::Close).main();
    let form = DialogView::new(cx.language.level(), [done]);
    form.paragraph(cx.language.level_question()).fields([field(Setting::Level, cx)])
}

pub fn field(setting: Setting, cx: Context<'_>) -> Field {
    let (language, settings) = (cx.language, cx.prefs.settings());
    let mut options =
        Options { labels: setting.labels(language), selected: settings.index(setting) };
    if setting == Setting::Level {
        // `Auto` names the level that it takes from the player's games.
        let auto = level_for(LevelChoice::Auto, cx.library.catalog(), Rules::default(), Tile::TWO);
        let name = |level| language.level_fact(level).value;
        options.labels =
            [language.auto_level(name(auto))].into_iter().chain(Level::ALL.map(name)).collect();
    }
    let input = if setting == Setting::Language { Input::List } else { Input::Choice };
    Field { label: setting.label(language), input: input(options) }
}
