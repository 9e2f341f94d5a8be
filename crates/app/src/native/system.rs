use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use store::Store;
use store::backend::Folder;

use crate::Host;
use crate::protocol::Capabilities;
use crate::runtime::{Clock, Launch, Session, Threads, setup};
use crate::text::Language;
use crate::time::{Now, Zone};

pub const LOCAL_ZONE: Zone = Zone(|wall| {
    static ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);
    ZONE.to_offset(wall)
});

pub fn clock() -> Clock {
    let start = Instant::now();
    Box::new(move || Now { uptime: start.elapsed(), wall: Timestamp::now() })
}

/// The system's display language, or the first of its fallbacks that we have.
pub(super) fn system_language() -> Language {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    // sys-locale takes all of these as preferences, but the first that is set replaces the rest.
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let tags: Vec<String> = match locale.filter(|_| cfg!(target_os = "linux")) {
        Some(tag) if matches!(tag.split('.').next(), Some("C" | "POSIX")) => Vec::new(),
        Some(tag) => {
            let preferred = variable("LANGUAGE").unwrap_or_default();
            preferred.split(':').chain([&*tag]).map(Into::into).collect()
        }
        None => sys_locale::get_locales().collect(),
    };
    tags.iter().find_map(|tag| Language::from_tag(tag)).unwrap_or(Language::ENGLISH)
}

/// This computer's language and time zone, and fresh entropy.
pub fn host(capabilities: Capabilities) -> Host {
    let (language, entropy) = (system_language(), engine::fresh_seed());
    Host { capabilities, language, zone: LOCAL_ZONE, entropy }
}

/// `wake` is called from another thread whenever the session has a result to handle.
pub fn session(
    launch: Launch,
    host: Host,
    folder: Folder,
    wake: impl Fn() + Send + Sync + 'static,
) -> Session<Threads> {
    let (mut store, clock) = (Store::new(folder), clock());
    let setup = setup(&mut store, launch, host, clock());
    Session::new(setup, Threads::new(store, wake), clock)
}

/// Calls `quit` on SIGINT, SIGTERM or SIGHUP, or when a Windows console is closed.
pub fn on_termination(quit: impl FnMut() + Clone + Send + 'static) {
    // Without the handler a signal still loses no more than `kill -9` does.
    let _ = ctrlc::set_handler(quit.clone());
    #[cfg(windows)]
    on_console_closed(quit);
}

/// Sets `flag` on the signals of [`on_termination`], but stays deaf to SIGHUP under `nohup`.
pub fn flag_termination(flag: &Arc<AtomicBool>) {
    let shared = Arc::clone(flag);
    // This fails, and changes nothing, if any of the three is being ignored.
    if ctrlc::try_set_handler(move || shared.store(true, Relaxed)).is_err() {
        for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
            let _ = signal_hook::flag::register(signal, Arc::clone(flag));
        }
    }
}

/// Windows ends the program as soon as a handler returns, which ctrlc's does at once. tokio's
/// never does, so there are five seconds to save in. The handler that is set last is called first.
#[cfg(windows)]
fn on_console_closed(mut quit: impl FnMut() + Send + 'static) {
    if let Ok(mut closing) = tokio::signal::windows::ctrl_close() {
        std::thread::spawn(move || {
            while pollster::block_on(closing.recv()).is_some() {
                quit();
            }
        });
    }
}
