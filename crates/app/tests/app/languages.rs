//! The Fluent files, and what follows the language. The front ends' tests lay out the screens.

#[path = "../../build/messages.rs"]
mod messages;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use app::share::fonts::{self, Weight};
use app::text::Language;
use engine::Direction;
use jiff::civil::date;
use skrifa::{FontRef, MetadataProvider};

fn tagged(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

fn messages_of(language: Language) -> messages::Messages {
    messages::read(str::from_utf8(language.phrases().bytes().unwrap()).unwrap()).unwrap()
}

/// Every file under a path.
pub fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(folder) => folder.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn a_system_tag_chooses_the_nearest_language() {
    for (wanted, tags) in [
        ("en", "en en_GB.UTF-8 EN-us"),
        ("zh", "zh zh_CN.UTF-8 zh-Hans zh-Hans-TW zh-SG"),
        ("zh-Hant", "zh_TW zh_TW.Big5 zh-Hant zh-Hant-CN zh-HK zh_MO zh-hant"),
        ("es", "es_MX es-419"),
        ("pt-BR", "pt pt_PT pt-BR"),
        ("de", "de_AT de_DE@euro de-CH-1996"),
    ] {
        for tag in tags.split(' ') {
            assert_eq!(tagged(tag).tag(), wanted, "{tag}");
        }
    }
    for unknown in ["", "C", "C.UTF-8", "tlh", "kok-IN", "-", "den"] {
        assert_eq!(Language::from_tag(unknown), None, "{unknown}");
    }
}

#[test]
fn every_language_has_every_message() {
    let english = messages_of(Language::ENGLISH);
    for language in Language::ALL {
        let ours = messages_of(language);
        let missing: Vec<_> = english.keys().filter(|id| !ours.contains_key(*id)).collect();
        assert!(missing.is_empty(), "{language:?} lacks {missing:?}");
        let counts = [language.month_names(), language.weekdays()].map(|it| it.split(' ').count());
        assert_eq!(counts, [12, 7], "{language:?}: the months and the weekdays");
    }
}

#[test]
fn every_message_is_used() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let sources =
        ["app/src", "app/build", "cli/src", "gui/src", "web/src"].map(|it| files(crates.join(it)));
    let code: String = sources.concat().iter().flat_map(fs::read_to_string).collect();
    let code: String = code.split_whitespace().collect();
    let is_used = |id: &String| {
        let method = id.replace('-', "_");
        let calls = ["text", "language", "self", "language()"].map(|it| format!("{it}.{method}("));
        // The last is how the list of settings names a phrase.
        let others =
            [format!("Language::{method}"), format!("text({id:?})"), format!("\",{method})")];
        calls.iter().chain(&others).any(|call| code.contains(call))
    };
    let unused: Vec<_> =
        messages_of(Language::ENGLISH).into_keys().filter(|id| !is_used(id)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn the_build_refuses_a_translation_that_does_not_fit_the_english() {
    let english =
        "# $tile, $level\nhint = { $level ->\n [beginner] {$tile}\n *[coach] {$tile}!\n}\nok = OK";
    let english = messages::read(english).unwrap();
    let check = |source| messages::check(&messages::read(source)?, &english, true);
    assert_eq!(check("ok = Gut"), Ok(()));
    for (source, cause) in [
        ("ok = Gut\nokay = Gut", "okay is not in the English file"),
        ("ok = { $tile }", "ok has no argument $tile"),
        ("hint = { $tile }", "hint leaves out $level"),
        ("hint = { $level ->\n [begginer] {$tile}\n *[coach] {$tile}\n}", "must have the variants"),
        ("ok = { hint }", "ok may use only arguments"),
        ("ok = Gut\nok = Fein", "ok is there twice"),
        ("ok = Gut\nhint = { $tile", "line 2"),
    ] {
        let error = check(source).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn plurals_follow_the_language() {
    let moves = |tag, counts: [u32; 4]| counts.map(|count| tagged(tag).in_moves(count));
    assert_eq!(moves("en", [0, 1, 2, 21]), ["0 moves", "1 move", "2 moves", "21 moves"]);
    assert_eq!(moves("ru", [2, 5, 11, 21]), ["2 хода", "5 ходов", "11 ходов", "21 ход"]);
    assert_eq!(moves("zh", [0, 1, 2, 21]), ["0 步", "1 步", "2 步", "21 步"]);
    let places = [2_u32, 3, 11, 21].map(|place| Language::ENGLISH.place_of(place, 30_u32));
    assert!(places.iter().flat_map(|it| it.split(' ').nth(1)).eq(["2nd", "3rd", "11th", "21st"]));
}

#[test]
fn numbers_and_dates_follow_the_language_and_tiles_and_seeds_do_not() {
    let figures = |language: Language| {
        let (time, day) = (Duration::from_millis(64_500), date(2027, 1, 31));
        [
            language.number(1_234_567_u64),
            language.share_in_percent(0.125, 1),
            language.split_time(time),
            language.day(day),
        ]
    };
    assert_eq!(figures(Language::ENGLISH), ["1,234,567", "12.5%", "1:04.5", "31 Jan 2027"]);
    assert_eq!(figures(tagged("de")), ["1.234.567", "12,5\u{a0}%", "1:04,5", "31.01.2027"]);
    assert_eq!([9999_u32, 10_000].map(|it| tagged("ru").number(it)), ["9999", "10\u{a0}000"]);
    assert!(tagged("de").undone(20_000_u32).contains("20.000"));
    for language in Language::ALL {
        assert!(language.started(u64::MAX).contains(&u64::MAX.to_string()), "{language:?}");
        assert!(language.you_made(16384).contains("16384"), "{language:?}");
    }
}

#[test]
fn no_isolation_mark_or_other_control_is_in_a_sentence() {
    for language in Language::ALL {
        let sentence = language.then_made(Direction::Up, "5%", 10_u8, 2048);
        let written =
            messages_of(language).into_values().map(|message| message.text.replace('\n', ""));
        for text in written.chain([sentence]) {
            assert!(!text.contains(app::chars::is_control_or_bidi), "{language:?}: {text:?}");
        }
    }
}

#[test]
fn the_fonts_have_every_character_that_a_window_or_a_picture_shows() {
    let names: String = Language::ALL.map(Language::own_name).concat();
    for language in Language::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language.tag());
        let shown = files(folder).into_iter().filter(|it| !it.ends_with("command-line.ftl"));
        let text = shown.flat_map(fs::read_to_string).collect::<String>() + &names;
        for weight in [Weight::Medium, Weight::Bold] {
            let fonts = fonts::of(language, weight).into_iter().flat_map(FontRef::new);
            let fonts: Vec<_> = fonts.collect();
            let is_missing =
                |&c: &char| !c.is_control() && fonts.iter().all(|it| it.charmap().map(c).is_none());
            let missing: String = text.chars().filter(is_missing).collect();
            assert_eq!(missing, "", "{language:?}: run scripts/subset-fonts.sh");
        }
    }
}
