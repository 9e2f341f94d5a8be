//! The commands that change the window: always on top, locked, hidden from the taskbar, opacity.

use app::protocol::{Event, WindowCommand};
use app::text::Language;
use eframe::egui::{Context, ViewportCommand, WindowLevel};
use winit::window::Window;

use super::system;

#[derive(Debug)]
#[cfg_attr(any(windows, target_os = "macos"), expect(dead_code, reason = "these refuse little"))]
pub enum WindowError {
    Wayland,
    NoCompositor,
    Failed(String),
}

const IS_FREEDESKTOP: bool = cfg!(all(unix, not(target_os = "macos")));

/// These variables are how winit chooses Wayland over X11.
fn is_wayland() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|it| !it.is_empty());
    IS_FREEDESKTOP && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

/// Only X11 has an opacity for a whole window.
pub fn paints_own_opacity() -> bool {
    !IS_FREEDESKTOP || is_wayland()
}

#[derive(Clone, Copy, Debug, Default)]
pub struct WindowState {
    on_top: bool,
    locked: bool,
    hidden: bool,
    /// In tenths.
    transparency: u8,
}

impl WindowState {
    const MAX_TRANSPARENCY: u8 = 8;

    pub fn opacity(self) -> f32 {
        f32::from(10 - self.transparency) / 10.0
    }

    /// Returns what to tell the player.
    pub fn apply(
        &mut self,
        command: WindowCommand,
        ctx: &Context,
        window: &Window,
        language: Language,
    ) -> Event {
        let mut next = *self;
        let switch =
            |label, on| language.fact(label, if on { language.on() } else { language.off() });
        let result = match command {
            WindowCommand::AlwaysOnTop if is_wayland() => Err(WindowError::Wayland),
            WindowCommand::AlwaysOnTop => {
                next.on_top = !self.on_top;
                let level =
                    if next.on_top { WindowLevel::AlwaysOnTop } else { WindowLevel::Normal };
                ctx.send_viewport_cmd(ViewportCommand::WindowLevel(level));
                Ok(switch(language.always_on_top(), next.on_top))
            }
            WindowCommand::Lock => {
                next.locked = !self.locked;
                ctx.send_viewport_cmd(ViewportCommand::Decorations(!next.locked));
                Ok(switch(language.lock_window(), next.locked))
            }
            WindowCommand::HideFromTaskbar => {
                next.hidden = !self.hidden;
                system::hide_from_taskbar(window, next.hidden)
                    .map(|()| switch(language.hide_from_taskbar(), next.hidden))
            }
            WindowCommand::MoreTransparent | WindowCommand::LessTransparent => {
                let by = if command == WindowCommand::MoreTransparent { 1 } else { -1 };
                next.transparency =
                    self.transparency.saturating_add_signed(by).min(Self::MAX_TRANSPARENCY);
                system::set_opacity(window, next.opacity())
                    .map(|()| language.opacity(100 - 10 * next.transparency))
            }
        };
        Event::Status(match result {
            Ok(message) => {
                *self = next;
                message
            }
            Err(WindowError::Wayland) => language.wayland_forbids().into(),
            Err(WindowError::NoCompositor) => language.no_compositor().into(),
            Err(WindowError::Failed(cause)) => language.window_refused(cause),
        })
    }
}
