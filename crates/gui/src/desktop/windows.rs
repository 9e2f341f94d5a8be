//! The parts that are specific to Windows.

use app::protocol::Event;
use winit::platform::windows::WindowExtWindows;
use winit::window::Window;
use winsafe::co::{CP, MBC, RRF};
use winsafe::{HKEY, RegistryValue, Snd};

use super::alt_codes::{AltCodes, CodePage};
use super::window::WindowError;
use crate::event_queue::EventQueue;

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

/// winit reports the theme here. Turning "Animation effects" off sets this value to 0.
pub fn watch_settings(queue: EventQueue) {
    let key = Some(r"Control Panel\Desktop\WindowMetrics");
    let value = HKEY::CURRENT_USER.RegGetValue(key, Some("MinAnimate"), RRF::RT_REG_SZ);
    queue.send(Event::SystemReducesMotion(matches!(value, Ok(RegistryValue::Sz(it)) if it == "0")));
}

/// Blocks until the sound has been played.
pub fn play(wav: Vec<u8>) {
    let _ =
        winsafe::PlaySound(Snd::MemSync { src: &wav, default: false, stop: true, sentry: false });
}
