use super::form::{Form, choice};
use super::{Dialog, Menu};
use crate::prefs::{Choice, LanguageChoice, Letters, LevelChoice, Setting, Sounds};
use crate::protocol::{Field, Input, Platform};
use crate::ui::Context;
use crate::ui::action::{Action, Control, Intent};

/// Those that mean something here, in the order of their fields.
pub fn offered(cx: Context<'_>) -> impl Iterator<Item = Setting> {
    Setting::ALL.into_iter().filter(move |setting| match setting {
        Setting::Sound => cx.platform.is_graphical(),
        Setting::Letters => !cx.device.is_touched,
        _ => true,
    })
}

pub fn form(cx: Context<'_>) -> Form {
    let done = Control::new(cx.text.done(), super::OpenDialog::leave_menus());
    let window = (cx.platform == Platform::Desktop).then(|| Menu::Window.control(cx));
    Form {
        title: cx.text.settings(),
        fields: offered(cx).map(|setting| field(setting, cx)).collect(),
        controls: [done].into_iter().chain(window).collect(),
        ..Form::default()
    }
}

pub fn step(setting: Setting, by: isize, cx: Context<'_>) -> Intent {
    if setting != Setting::Language {
        return Intent::Act(Action::StepSetting(setting, by));
    }
    let chosen = LanguageChoice::ALL.iter().position(|&it| it == cx.prefs.settings().language);
    Intent::Ask(Dialog::Menu(Menu::Languages { chosen: chosen.unwrap_or(0) }))
}

/// A button for each language. `chosen` is the place of the present one among them.
pub fn languages(chosen: usize, cx: Context<'_>) -> Vec<Control> {
    let control = |(index, &choice): (usize, _)| {
        let step = Action::StepSetting(Setting::Language, index as isize - chosen as isize);
        Control::new(cx.text.language_choice(choice), Intent::Act(step))
    };
    LanguageChoice::ALL.iter().enumerate().map(control).collect()
}

/// The level alone, with what it means.
pub fn level_form(cx: Context<'_>) -> Form {
    Form {
        title: cx.text.level(),
        paragraphs: vec![cx.text.level_question().into()],
        fields: vec![field(Setting::Level, cx)],
        controls: vec![Control::new(cx.text.done(), Intent::Close)],
        ..Form::default()
    }
}

pub fn field(setting: Setting, cx: Context<'_>) -> Field {
    let (text, settings) = (cx.text, cx.prefs.settings());
    match setting {
        Setting::Theme => choice(text.theme(), text.theme_name(settings.theme)),
        Setting::Language => Field {
            label: text.language(),
            input: Input::List(text.language_choice(settings.language)),
        },
        Setting::Animation => choice(text.animation(), text.speed_name(settings.animation)),
        Setting::Sound => choice(text.sound(), text.on_or_off(settings.sound == Sounds::On)),
        Setting::Splits => choice(text.splits(), text.splits_name(settings.splits)),
        Setting::Letters => choice(
            text.letter_keys(),
            if settings.letters == Letters::Wasd { "WASD" } else { "ZQSD" },
        ),
        Setting::Level => match (settings.level, text.level_fact(cx.level()).value) {
            (LevelChoice::Auto, name) => choice(text.level(), text.auto_level(name)),
            (_, name) => choice(text.level(), name),
        },
        Setting::StopAt => choice(
            text.autoplay_until(),
            settings.stop_at.tile().map_or(text.the_end().into(), |tile| tile.to_string()),
        ),
        Setting::Screenshots => {
            choice(text.auto_screenshot(), text.auto_screenshot_name(settings.screenshots))
        }
    }
}
