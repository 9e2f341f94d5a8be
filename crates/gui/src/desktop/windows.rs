//! What Windows does in its own way.

use app::protocol::Event;
use winit::platform::windows::WindowExtWindows;
use winit::window::Window;
use winsafe::co::{CP, MBC, RRF};
use winsafe::{HKEY, RegistryValue, Snd};

use super::alt_codes::{AltCodes, CodePage};
use super::speaker::Clip;
use super::window::Refusal;

/// Borrows the console that started the program, if one did. That is left until there is something
/// to print, since closing a console ends every program that has it.
pub fn find_console() -> bool {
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

pub fn fades_by_painting() -> bool {
    true
}

pub fn check_levels(_: &Window) -> Result<(), Refusal> {
    Ok(())
}

pub fn hide_from_taskbar(window: &Window, hidden: bool) -> Result<(), Refusal> {
    window.set_skip_taskbar(hidden);
    Ok(())
}

/// The painting does it all.
pub fn set_opacity(_: &Window, _: f32) -> Result<(), Refusal> {
    Ok(())
}

/// winit reports the theme here. Turning "Animation effects" off sets this value to 0.
pub fn follow_settings(send: impl Fn(Event)) {
    let key = Some(r"Control Panel\Desktop\WindowMetrics");
    let value = HKEY::CURRENT_USER.RegGetValue(key, Some("MinAnimate"), RRF::RT_REG_SZ);
    send(Event::SystemReducesMotion(matches!(value, Ok(RegistryValue::Sz(it)) if it == "0")));
}

/// Returns when it has been played.
pub fn play(Clip { wav }: Clip) {
    let _ =
        winsafe::PlaySound(Snd::MemSync { src: &wav, default: false, stop: true, sentry: false });
}
