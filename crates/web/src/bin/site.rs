//! For scripts/build-web.sh: writes each module's JavaScript bindings, and index.html.
//!
//!     site FOLDER_OF_MODULES OUT_FOLDER [--keep-names]

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use app::prefs::{Rgb, Theme};
use app::protocol::{Capabilities, Event, Screen};
use app::runtime::{Launch, Scripted};
use app::text::Language;
use engine::{Board, Size};
use maud::{PreEscaped, html};
use store::backend::Memory;
use store::{Backend, SETTINGS, Store};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1).map(PathBuf::from);
    let (modules, out) = arguments.next().zip(arguments.next()).ok_or("two folders are needed")?;
    let keeps_names = arguments.next().is_some_and(|it| it.as_os_str() == "--keep-names");
    for name in ["first", "game", "search", "transfer"] {
        Bindgen::new()
            .input_path(modules.join(name).with_extension("wasm"))
            .web(true)?
            .omit_default_module_path(false)
            .remove_name_section(!keeps_names)
            .remove_producers_section(true)
            .generate(&out)?;
    }
    let style = Theme::ALL.iter().enumerate().map(theme_css).collect::<String>();
    let screens =
        Language::ALL.into_iter().flat_map(|it| [false, true].map(|touch| first_screen(it, touch)));
    let read =
        |name| fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("static").join(name));
    let page = read("index.html")?
        .replace("/* style.css */", &(read("style.css")? + &style))
        .replace("/* start.js */", &read("start.js")?.replace("\"./", "\"./@BUILD@/"))
        .replace("<!-- first screens -->", &screens.collect::<String>());
    Ok(fs::write(out.join("index.html"), page)?)
}

fn theme_css((index, theme): (usize, &&Theme)) -> String {
    let colours = [
        ("page", theme.background),
        ("surface", theme.surface),
        ("text", theme.text),
        ("muted", theme.muted),
        ("accent", theme.accent),
        ("on-accent", theme.text_on(theme.accent)),
        ("good", theme.good),
        ("bad", theme.warning),
        ("board", theme.board),
        ("empty", theme.empty),
    ];
    let colours: String =
        colours.iter().map(|(name, colour)| format!("--{name}:{colour};")).collect();
    let (root, scheme) =
        (format!("[data-theme=\"{index}\"]"), if theme.is_dark() { "dark" } else { "light" });
    let tile = |(index, fill): (usize, Rgb)| {
        format!("{root} .t{index}{{--fill:{fill};--ink:{}}}", theme.text_on(fill))
    };
    let tiles: String = theme.tile_colours().into_iter().enumerate().map(tile).collect();
    format!("{root}{{{colours}color-scheme:{scheme}}}{tiles}\n")
}

/// The screen of a new player, with no tiles and no tools, for start.js to show at once.
fn first_screen(language: Language, is_touch: bool) -> String {
    let (memory, settings) = (Memory::default(), format!("language = '{}'", language.tag()));
    memory.write(SETTINGS, settings.as_bytes()).expect("memory has room");
    let mut scripted = Scripted::new(Store::new(memory), Capabilities::WEB, Launch::Resume, 0);
    scripted.send(if is_touch { Event::Touched } else { Event::Tick });
    let mut view = scripted.session.view();
    if let Screen::Play(play) = &mut view.screen {
        (play.board, play.cue) = ((&Board::empty(Size::CLASSIC)).into(), None);
        play.tools.iter_mut().for_each(|tool| tool.is_enabled = false);
    }
    let (tags, screen) =
        (Vec::from_iter(language.tags()).join(" "), web::markup::render(&view, 0).screen);
    html! { script type="text/html" data-tags=(tags) data-touch=(is_touch) { (PreEscaped(screen)) } }.into()
}
