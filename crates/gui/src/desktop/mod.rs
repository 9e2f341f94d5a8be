//! The game in a desktop window.

#[cfg(all(unix, not(target_os = "macos")))]
mod freedesktop;
#[cfg(target_os = "macos")]
mod macos;
mod shell;
mod window;
#[cfg(windows)]
mod windows;

use std::process::ExitCode;

use app::native::{Failure, WindowFlags, read_flags};
use app::share;
use app::text::Language;
use eframe::NativeOptions;
use eframe::egui::{IconData, ViewportBuilder};

#[cfg(all(unix, not(target_os = "macos")))]
use self::freedesktop as system;
#[cfg(target_os = "macos")]
use self::macos as system;
#[cfg(windows)]
use self::windows as system;
use shell::Shell;

pub fn main() -> ExitCode {
    #[cfg(windows)]
    windows::attach_console();
    let flags: WindowFlags = read_flags();
    let text = flags.folder.language();
    run(&flags, text).map_or_else(|failure| failure.report(text), |()| ExitCode::SUCCESS)
}

fn run(flags: &WindowFlags, text: Language) -> Result<(), Failure> {
    const ICON: u32 = 128;
    let (start, folder) = (flags.play.start(text)?, flags.folder.folder()?);
    let options = NativeOptions {
        viewport: ViewportBuilder::default()
            .with_title("2048")
            .with_app_id("game2048-gui")
            .with_icon(IconData { rgba: share::icon(ICON), width: ICON, height: ICON })
            .with_inner_size([460.0, 690.0])
            .with_min_inner_size([280.0, 360.0])
            .with_transparent(system::fades_by_painting()),
        persistence_path: Some(folder.path("window.ron")),
        system_font_fallback: false,
        ..NativeOptions::default()
    };
    let mut unsaved = None;
    let create = |creation: &eframe::CreationContext<'_>| {
        Ok(Box::new(Shell::new(&creation.egui_ctx, start, folder, &mut unsaved))
            as Box<dyn eframe::App>)
    };
    let result = eframe::run_native("game2048-gui", options, Box::new(create));
    #[cfg(windows)]
    if let Err(error) = &result {
        windows::alert(&text.error(text.no_window(error)));
    }
    match (unsaved, result) {
        (Some(unsaved), _) => Err(Failure::Other(unsaved)),
        (None, Err(eframe::Error::WinitEventLoop(_))) => {
            Err(Failure::Other(text.no_display().into()))
        }
        (None, result) => result.map_err(|error| Failure::Other(text.no_window(error))),
    }
}
