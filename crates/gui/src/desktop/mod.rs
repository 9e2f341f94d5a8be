//! The game in a desktop window.

#[cfg(any(windows, test))]
mod alt_codes;
#[cfg_attr(any(windows, target_os = "macos"), path = "audio_rodio.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "audio_pulse.rs")]
mod audio;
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
use eframe::egui::ViewportBuilder;
use eframe::{Error, NativeOptions, icon_data};

#[cfg(all(unix, not(target_os = "macos")))]
use self::freedesktop as system;
#[cfg(target_os = "macos")]
use self::macos as system;
#[cfg(windows)]
use self::windows::{self as system, attach_console};
use shell::DesktopApp;

pub fn main() -> ExitCode {
    let flags: WindowFlags = read_flags().unwrap_or_else(|error| {
        attach_console();
        error.exit()
    });
    let language = flags.folder.language();
    match run(&flags, language) {
        Ok(None) => ExitCode::SUCCESS,
        Ok(Some(unsaved)) => {
            attach_console();
            Failure::Other(unsaved).report(language)
        }
        Err(failure) => {
            if !attach_console() {
                alert(&failure.message(language));
            }
            failure.report(language)
        }
    }
}

/// Only on Windows does standard error have to be attached to a console.
#[cfg(not(windows))]
fn attach_console() -> bool {
    true
}

/// Shows an error when there is neither a window nor a console.
fn alert(message: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("2048").set_description(message).show();
}

/// Returns the message about a game that could not be saved when the window closed.
fn run(flags: &WindowFlags, language: Language) -> Result<Option<String>, Failure> {
    let (launch, folder) = (flags.play.launch(language)?, flags.folder.folder()?);
    let options = NativeOptions {
        viewport: ViewportBuilder::default()
            .with_title("2048")
            .with_app_id("game2048-gui")
            .with_icon(icon_data::from_png_bytes(&share::icon_png(128)).unwrap_or_default())
            .with_inner_size([460.0, 690.0])
            .with_min_inner_size([280.0, 360.0])
            .with_transparent(window::paints_own_opacity()),
        persistence_path: Some(folder.path("window.ron")),
        system_font_fallback: false,
        ..NativeOptions::default()
    };
    let mut unsaved = None;
    let create = |creation: &eframe::CreationContext<'_>| {
        Ok(Box::new(DesktopApp::new(&creation.egui_ctx, launch, folder, &mut unsaved))
            as Box<dyn eframe::App>)
    };
    let result = eframe::run_native("game2048-gui", options, Box::new(create));
    match result {
        _ if unsaved.is_some() => Ok(unsaved),
        Ok(()) => Ok(None),
        Err(Error::WinitEventLoop(_)) => Err(Failure::Other(language.no_display().into())),
        Err(Error::Glutin(_) | Error::NoGlutinConfigs(..) | Error::OpenGL(_)) => {
            Err(Failure::Other(language.no_opengl().into()))
        }
        Err(error) => Err(Failure::Other(language.no_window(error))),
    }
}
