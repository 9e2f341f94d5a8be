use app::commands;
use app::prefs::{
    Bindings, Chord, MoveKeys, Settings, SettingsError, SettingsErrorKind, Speed, ThemeChoice, file,
};
use app::protocol::Screen;
use engine::Game;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::driver::{Driver, after};

fn parse(text: &str) -> (Settings, Option<SettingsError>) {
    file::parse(text, &commands())
}

#[test]
fn the_template_holds_the_defaults_with_its_keys_commented_in_or_out() {
    assert_eq!(parse(&file::template(&commands())), (Settings::default(), None));
    let (settings, error) = parse(&file::template(&commands()).replace("\n# ", "\n"));
    assert_eq!(error, None);
    for command in commands() {
        let keys = |of: &Bindings| of.keys(command, MoveKeys::WASD);
        assert_eq!(keys(&settings.keys), keys(&Bindings::default()), "{command:?}");
    }
}

#[test]
fn an_error_names_its_line_and_the_other_lines_are_still_read() {
    let (settings, error) = parse("theme = 'retro'\n\nlanguage = 'tlh'\nanimation = 'off'\n");
    assert_eq!((settings.theme, settings.animation), (ThemeChoice::Retro, Speed::Off));
    assert_eq!(error.unwrap().line, 3);
    for (text, line) in [("\ntheme = dark", 2), ("[keys]\n\nundo = 'f99'", 3), ("thme = 'dark'", 1)]
    {
        assert_eq!(parse(text).1.unwrap().line, line, "{text}");
    }
}

#[test]
fn a_value_may_be_spelled_loosely_but_only_a_switch_takes_a_boolean() {
    let loose = "theme = ' Color_Blind'\nlanguage = 'PT_br'\nsound = false\nstop-autoplay-at = 512";
    let exact =
        "theme = 'colour-blind'\nlanguage = 'pt-BR'\nsound = 'off'\nstop-autoplay-at = '512'";
    assert_eq!(parse(loose), (parse(exact).0, None));
    assert!(parse("animation = false").1.is_some());
}

#[test]
fn a_rebound_key_is_taken_from_its_default_but_not_from_another_choice() {
    let w = Chord::parse("w").unwrap();
    let keys = parse("[keys]\nundo = 'w'").0.keys;
    let with_w =
        commands().into_iter().filter(|&command| keys.keys(command, MoveKeys::WASD).contains(&w));
    assert_eq!(with_w.map(|command| command.name).collect::<Vec<_>>(), ["undo"]);
    let error = parse("[keys]\nundo = 'w'\nredo = ['W']").1.unwrap();
    assert_eq!((error.line, error.kind), (3, SettingsErrorKind::KeyTwice(w)));
}

#[test]
fn with_zqsd_no_key_that_moves_does_or_claims_anything_else() {
    let app = Driver::classic().after(", up up right enter");
    let mut app = app.another(Game::new(42)).after("q s d z w a");
    assert_eq!((app.board(), app.has_quit()), (*after(Game::new(42), "LDRU").board(), false));
    let named = |app: &Driver| {
        let buttons = match app.view().screen {
            Screen::Play(play) => play.tools,
            Screen::Page(page) => page.buttons,
        };
        buttons.iter().filter_map(|it| Some(it.key?.to_string())).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(named(&app), "Backspace I N Esc M F1");
    app.keys("b");
    assert_eq!(named(&app), "+ Delete Esc");
    app.keys("esc n enter g down delete");
    let left = app.games().len();
    app.keys("z backspace");
    assert_eq!(app.games().len(), left + 1);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_gives_settings_and_a_line_within_it(text in "(theme|\\[keys\\]|undo|=|'|\"|\\[|\\]|\n|ctrl\\+|.){0,20}") {
        let lines = text.split('\n').count();
        prop_assert!(parse(&text).1.is_none_or(|error| (1..=lines).contains(&error.line)));
    }
}
