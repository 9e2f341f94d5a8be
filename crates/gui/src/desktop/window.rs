//! The window keys.

use app::protocol::{Event, WindowCommand};
use app::text::Language;
use eframe::egui::{Context, ViewportCommand, WindowLevel};
use winit::window::Window;

use super::system;

/// Why the system did not do as asked.
#[derive(Debug)]
#[cfg_attr(any(windows, target_os = "macos"), expect(dead_code, reason = "these refuse little"))]
pub enum Refusal {
    Wayland,
    NoCompositor,
    Failed(String),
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
    const MOST_TRANSPARENT: u8 = 8;

    pub fn opacity(self) -> f32 {
        f32::from(10 - self.transparency) / 10.0
    }

    /// Returns what to tell the player.
    pub fn apply(
        &mut self,
        command: WindowCommand,
        ctx: &Context,
        window: &Window,
        text: Language,
    ) -> Event {
        let mut next = *self;
        let switch = |label, on| text.fact(label, if on { text.on() } else { text.off() });
        let result = match command {
            WindowCommand::AlwaysOnTop => system::check_levels(window).map(|()| {
                next.on_top = !self.on_top;
                let level =
                    if next.on_top { WindowLevel::AlwaysOnTop } else { WindowLevel::Normal };
                ctx.send_viewport_cmd(ViewportCommand::WindowLevel(level));
                switch(text.always_on_top(), next.on_top)
            }),
            WindowCommand::Lock => {
                next.locked = !self.locked;
                ctx.send_viewport_cmd(ViewportCommand::Decorations(!next.locked));
                Ok(switch(text.lock_window(), next.locked))
            }
            WindowCommand::HideFromTaskbar => {
                next.hidden = !self.hidden;
                system::hide_from_taskbar(window, next.hidden)
                    .map(|()| switch(text.hide_from_taskbar(), next.hidden))
            }
            WindowCommand::MoreTransparent | WindowCommand::LessTransparent => {
                let by = if command == WindowCommand::MoreTransparent { 1 } else { -1 };
                next.transparency =
                    self.transparency.saturating_add_signed(by).min(Self::MOST_TRANSPARENT);
                system::set_opacity(window, next.opacity())
                    .map(|()| text.opacity(100 - 10 * next.transparency))
            }
        };
        Event::Status(match result {
            Ok(words) => {
                *self = next;
                words
            }
            Err(Refusal::Wayland) => text.wayland_forbids().into(),
            Err(Refusal::NoCompositor) => text.no_compositor().into(),
            Err(Refusal::Failed(cause)) => text.window_refused(cause),
        })
    }
}
