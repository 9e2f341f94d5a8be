//! What Windows does in its own way.

use winit::platform::windows::WindowExtWindows;
use winit::window::Window;

use super::window::Refusal;

/// A program with a window has no console, so its help and errors go to the one that started it.
pub fn attach_console() {
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

/// Started from its icon, the program has nowhere to print why it has no window.
pub fn alert(message: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("2048").set_description(message).show();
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

/// winit reports the theme here.
pub fn follow_theme(_: impl Fn(bool)) {}
