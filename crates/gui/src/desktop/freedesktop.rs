//! The parts that are specific to X11 and Wayland.

use std::error::Error;

use app::protocol::Event;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use zbus::zvariant::OwnedValue;

use super::window::WindowError;

pub fn hide_from_taskbar(window: &Window, hidden: bool) -> Result<(), WindowError> {
    const FROM_AN_APPLICATION: u32 = 1;
    let id = x11_id(window)?;
    with_x11(|server, screen| {
        let data =
            [hidden.into(), atom(server, "_NET_WM_STATE_SKIP_TASKBAR")?, 0, FROM_AN_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, id, atom(server, "_NET_WM_STATE")?, data);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let root = server.setup().roots[screen].root;
        Ok(server.send_event(false, root, to_manager, message)?.check()?)
    })
}

pub fn set_opacity(window: &Window, opacity: f32) -> Result<(), WindowError> {
    let Ok(id) = x11_id(window) else { return Ok(()) };
    let has_compositor = with_x11(|server, screen| {
        let owner = server.get_selection_owner(atom(server, &format!("_NET_WM_CM_S{screen}"))?)?;
        if owner.reply()?.owner == x11rb::NONE {
            return Ok(false);
        }
        let property = atom(server, "_NET_WM_WINDOW_OPACITY")?;
        let value = [(f64::from(opacity) * f64::from(u32::MAX)) as u32];
        server
            .change_property32(PropMode::REPLACE, id, property, AtomEnum::CARDINAL, &value)?
            .check()?;
        Ok(true)
    })?;
    if has_compositor { Ok(()) } else { Err(WindowError::NoCompositor) }
}

/// winit does not report the theme here, so this asks the desktop's settings portal. Without a
/// portal, the theme is light and animations are on.
pub fn watch_settings(send: impl Fn(Event) + Send + 'static) {
    const APPEARANCE: &str = "org.freedesktop.appearance";
    type ToEvent = fn(&OwnedValue) -> Event;
    const SETTINGS: [(&str, &str, ToEvent); 3] = [
        (APPEARANCE, "color-scheme", |it| Event::SystemIsDark(it.downcast_ref() == Ok(1_u32))),
        (APPEARANCE, "reduced-motion", |it| {
            Event::SystemReducesMotion(it.downcast_ref() == Ok(1_u32))
        }),
        // Older desktops have only this setting.
        ("org.gnome.desktop.interface", "enable-animations", |it| {
            Event::SystemReducesMotion(it.downcast_ref() == Ok(false))
        }),
    ];
    std::thread::spawn(move || -> zbus::Result<()> {
        let portal = zbus::blocking::Proxy::new(
            &zbus::blocking::Connection::session()?,
            "org.freedesktop.portal.Desktop",
            "/org/freedesktop/portal/desktop",
            "org.freedesktop.portal.Settings",
        )?;
        let changes = portal.receive_signal("SettingChanged")?;
        for (group, key, to_event) in SETTINGS {
            let event = portal.call("Read", &(group, key)).map(|value| to_event(&value));
            // Either setting is enough to reduce motion.
            event.into_iter().filter(|it| *it != Event::SystemReducesMotion(false)).for_each(&send);
        }
        for change in changes {
            let (group, key, value) =
                change.body().deserialize::<(String, String, OwnedValue)>()?;
            let changed = SETTINGS.iter().filter(|it| (it.0, it.1) == (&*group, &*key));
            changed.for_each(|(.., to_event)| send(to_event(&value)));
        }
        Ok(())
    });
}

fn x11_id(window: &Window) -> Result<u32, WindowError> {
    match window.window_handle().map(|handle| handle.as_raw()) {
        Ok(RawWindowHandle::Xlib(handle)) => Ok(handle.window as u32),
        Ok(RawWindowHandle::Xcb(handle)) => Ok(handle.window.get()),
        _ => Err(WindowError::Wayland),
    }
}

fn with_x11<T>(
    work: impl FnOnce(&RustConnection, usize) -> Result<T, Box<dyn Error>>,
) -> Result<T, WindowError> {
    let result =
        x11rb::connect(None).map_err(Box::from).and_then(|(server, screen)| work(&server, screen));
    result.map_err(|error| WindowError::Failed(error.to_string()))
}

fn atom(server: &RustConnection, name: &str) -> Result<u32, Box<dyn Error>> {
    Ok(server.intern_atom(false, name.as_bytes())?.reply()?.atom)
}
