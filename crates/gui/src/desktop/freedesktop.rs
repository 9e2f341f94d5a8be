//! What X11 and Wayland do in their own ways.

use std::error::Error;

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use zbus::zvariant::OwnedValue;

use super::window::Refusal;

/// Standard error needs no finding here.
pub fn find_console() -> bool {
    true
}

/// Wayland has no opacity for a whole window. These variables are how winit chooses it.
pub fn fades_by_painting() -> bool {
    ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|it| !it.is_empty()))
}

pub fn check_levels(window: &Window) -> Result<(), Refusal> {
    x11_id(window).map(drop)
}

pub fn hide_from_taskbar(window: &Window, hidden: bool) -> Result<(), Refusal> {
    const FROM_AN_APPLICATION: u32 = 1;
    let id = x11_id(window)?;
    on_x11(|server, screen| {
        let data =
            [hidden.into(), atom(server, "_NET_WM_STATE_SKIP_TASKBAR")?, 0, FROM_AN_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, id, atom(server, "_NET_WM_STATE")?, data);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(server
            .send_event(false, server.setup().roots[screen].root, to_manager, message)?
            .check()?)
    })
}

pub fn set_opacity(window: &Window, opacity: f32) -> Result<(), Refusal> {
    let Ok(id) = x11_id(window) else { return Ok(()) };
    let has_compositor = on_x11(|server, screen| {
        let owner = server.get_selection_owner(atom(server, &format!("_NET_WM_CM_S{screen}"))?)?;
        if owner.reply()?.owner == x11rb::NONE {
            return Ok(false);
        }
        let (property, value) =
            (atom(server, "_NET_WM_WINDOW_OPACITY")?, f64::from(opacity) * f64::from(u32::MAX));
        server
            .change_property32(
                PropMode::REPLACE,
                id,
                property,
                AtomEnum::CARDINAL,
                &[value as u32],
            )?
            .check()?;
        Ok(true)
    })?;
    if has_compositor { Ok(()) } else { Err(Refusal::NoCompositor) }
}

/// winit knows no theme here, so the desktop's settings portal is asked. With none, it is light.
pub fn follow_theme(set_dark: impl Fn(bool) + Send + 'static) {
    const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
    const PREFERS_DARK: u32 = 1;
    let report = move |value: OwnedValue| set_dark(value.downcast_ref() == Ok(PREFERS_DARK));
    std::thread::spawn(move || -> zbus::Result<()> {
        let portal = zbus::blocking::Proxy::new(
            &zbus::blocking::Connection::session()?,
            "org.freedesktop.portal.Desktop",
            "/org/freedesktop/portal/desktop",
            "org.freedesktop.portal.Settings",
        )?;
        let changes =
            portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
        report(portal.call("Read", &SETTING)?);
        for change in changes {
            report(change.body().deserialize::<(String, String, OwnedValue)>()?.2);
        }
        Ok(())
    });
}

fn x11_id(window: &Window) -> Result<u32, Refusal> {
    match window.window_handle().map(|handle| handle.as_raw()) {
        Ok(RawWindowHandle::Xlib(handle)) => Ok(handle.window as u32),
        Ok(RawWindowHandle::Xcb(handle)) => Ok(handle.window.get()),
        _ => Err(Refusal::Wayland),
    }
}

fn on_x11<T>(
    work: impl FnOnce(&RustConnection, usize) -> Result<T, Box<dyn Error>>,
) -> Result<T, Refusal> {
    let result =
        x11rb::connect(None).map_err(Box::from).and_then(|(server, screen)| work(&server, screen));
    result.map_err(|error| Refusal::Failed(error.to_string()))
}

fn atom(server: &RustConnection, name: &str) -> Result<u32, Box<dyn Error>> {
    Ok(server.intern_atom(false, name.as_bytes())?.reply()?.atom)
}
