//! The parts that are specific to Windows.

use app::protocol::Event;
use windows::UI::ViewManagement::UISettings;
use winit::platform::windows::WindowExtWindows;
use winit::window::Window;
use winsafe::co::{CP, MBC};

use super::alt_codes::{AltCodes, CodePage};
use super::window::WindowError;

/// Attaches to the console that started the program, if one did. Call it only when there is
/// something to print, since closing a console ends every program that is attached to it.
pub fn attach_console() -> bool {
    winsafe::AttachConsole(winsafe::PidParent::Parent).is_ok()
}

pub fn alt_codes() -> AltCodes {
    AltCodes::new(|page, bytes| {
        let wide = match page {
            CodePage::Ansi => winsafe::MultiByteToWideChar(CP::ACP, MBC::NoValue, bytes),
            CodePage::Oem => winsafe::MultiByteToWideChar(CP::OEMCP, MBC::USEGLYPHCHARS, bytes),
        };
        String::from_utf16(&wide.ok()?).ok()?.parse().ok()
    })
}

pub fn hide_from_taskbar(window: &Window, hidden: bool) -> Result<(), WindowError> {
    window.set_skip_taskbar(hidden);
    Ok(())
}

/// The window paints its own opacity.
pub fn set_opacity(_: &Window, _: f32) -> Result<(), WindowError> {
    Ok(())
}

/// winit reports the theme here. `AnimationsEnabled` is `SPI_GETCLIENTAREAANIMATION`, without `unsafe`.
pub fn watch_settings(send: impl Fn(Event)) {
    let animates = UISettings::new().and_then(|settings| settings.AnimationsEnabled());
    send(Event::SystemReducesMotion(animates == Ok(false)));
}
