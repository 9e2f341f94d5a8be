//! The parts that are specific to macOS.

use app::protocol::Event;
use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSApplicationActivationPolicy as Policy, NSWorkspace};
use winit::platform::macos::WindowExtMacOS;
use winit::window::Window;

use super::window::WindowError;

/// An accessory has no icon in the Dock.
pub fn hide_from_taskbar(window: &Window, hidden: bool) -> Result<(), WindowError> {
    let policy = if hidden { Policy::Accessory } else { Policy::Regular };
    let application = MainThreadMarker::new().map(NSApplication::sharedApplication);
    if !application.is_some_and(|application| application.setActivationPolicy(policy)) {
        return Err(WindowError::Failed("setActivationPolicy".into()));
    }
    // The change sends the window to the back.
    window.focus_window();
    Ok(())
}

/// The painting fades the window. Its shadow would show through, and keep the shape of old tiles.
pub fn set_opacity(window: &Window, opacity: f32) -> Result<(), WindowError> {
    window.set_has_shadow(opacity >= 1.0);
    Ok(())
}

/// winit reports the theme here.
pub fn watch_settings(send: impl Fn(Event)) {
    let reduces = NSWorkspace::sharedWorkspace().accessibilityDisplayShouldReduceMotion();
    send(Event::SystemReducesMotion(reduces));
}
