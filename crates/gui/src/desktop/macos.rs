//! The parts that are specific to macOS.

use std::time::Duration;

use app::protocol::Event;
use objc2::{AnyThread, MainThreadMarker};
use objc2_app_kit::{NSApplication, NSApplicationActivationPolicy as Policy, NSSound, NSWorkspace};
use objc2_foundation::NSData;
use winit::platform::macos::WindowExtMacOS;
use winit::window::Window;

use super::window::WindowError;
use crate::event_queue::EventQueue;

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
pub fn watch_settings(queue: EventQueue) {
    let reduces = NSWorkspace::sharedWorkspace().accessibilityDisplayShouldReduceMotion();
    queue.send(Event::SystemReducesMotion(reduces));
}

/// Blocks until the sound has been played.
pub fn play(wav: Vec<u8>) {
    objc2::rc::autoreleasepool(|_| {
        let sound = NSSound::initWithData(NSSound::alloc(), &NSData::with_bytes(&wav));
        if let Some(sound) = sound.filter(|sound| sound.play()) {
            std::thread::sleep(Duration::try_from_secs_f64(sound.duration()).unwrap_or_default());
        }
    });
}
