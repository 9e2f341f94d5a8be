//! What X11 and Wayland do in their own ways.

use std::error::Error;
use std::io::{Cursor, Read};
use std::sync::{Mutex, PoisonError};

use app::protocol::Event;
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use zbus::zvariant::OwnedValue;

use super::speaker::Clip;
use super::window::Refusal;
use crate::sound::RATE;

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

/// winit knows no theme here, so the desktop's settings portal is asked. With none, it is light,
/// and things move.
pub fn follow_settings(send: impl Fn(Event) + Send + 'static) {
    const APPEARANCE: &str = "org.freedesktop.appearance";
    type Meaning = fn(&OwnedValue) -> Event;
    const SETTINGS: [(&str, &str, Meaning); 3] = [
        (APPEARANCE, "color-scheme", |it| Event::SystemIsDark(it.downcast_ref() == Ok(1_u32))),
        (APPEARANCE, "reduced-motion", |it| {
            Event::SystemReducesMotion(it.downcast_ref() == Ok(1_u32))
        }),
        // All that older desktops have.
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
        for (group, key, meaning) in SETTINGS {
            let event = portal.call("Read", &(group, key)).map(|value| meaning(&value));
            // Either setting is enough to reduce motion.
            event.into_iter().filter(|it| *it != Event::SystemReducesMotion(false)).for_each(&send);
        }
        for change in changes {
            let (group, key, value) =
                change.body().deserialize::<(String, String, OwnedValue)>()?;
            let changed = SETTINGS.iter().filter(|it| (it.0, it.1) == (&*group, &*key));
            changed.for_each(|(.., meaning)| send(meaning(&value)));
        }
        Ok(())
    });
}

/// Returns when it has been played, by PulseAudio or by PipeWire in its place.
pub fn play(Clip { mut wav }: Clip) {
    static CLIENT: Mutex<Option<Client>> = Mutex::new(None);
    let client = || CLIENT.lock().unwrap_or_else(PoisonError::into_inner);
    let known = client().clone();
    let Some(server) = known.or_else(|| Client::from_env(c"2048").ok()) else { return };
    *client() = Some(server.clone());
    let mut params = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::S16Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        ..PlaybackStreamParams::default()
    };
    // 40 ms. Left to itself, the server may take two seconds to begin.
    params.buffer_attr.target_length = 2 * RATE / 25;
    params.flags.adjust_latency = true;
    let mut samples = Cursor::new(wav.split_off(Clip::HEADER));
    let source = move |buffer: &mut [u8]| samples.read(buffer).unwrap_or(0);
    let played = pollster::block_on(async {
        server.create_playback_stream(params, source.as_playback_source()).await?.play_all().await
    });
    // The server may have been restarted, so the next sound connects afresh.
    client().take_if(|_| played.is_err());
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
