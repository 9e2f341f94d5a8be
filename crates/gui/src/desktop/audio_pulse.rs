//! Plays sounds by PulseAudio or PipeWire, without holding up a frame. With neither it is silent.

use std::io::{Cursor, Read};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use app::protocol::Sound;
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

/// The most sounds at once, so that a server that hangs does not gather threads.
const MAX_VOICES: usize = 4;

pub fn play(sound: Sound) {
    static VOICES: AtomicUsize = AtomicUsize::new(0);
    if VOICES.load(Relaxed) < MAX_VOICES {
        VOICES.fetch_add(1, Relaxed);
        std::thread::spawn(move || {
            play_to_the_end(sound);
            VOICES.fetch_sub(1, Relaxed);
        });
    }
}

/// The library looks in the wrong folder for `PULSE_RUNTIME_PATH`, and then gives up.
fn connect() -> Option<Client> {
    let variable = |name| std::env::var_os(name).map(PathBuf::from);
    let server = std::env::var("PULSE_SERVER").unwrap_or_default();
    let sockets = [
        server.strip_prefix("unix:").map(PathBuf::from),
        variable("PULSE_RUNTIME_PATH").map(|folder| folder.join("native")),
        variable("XDG_RUNTIME_DIR").map(|folder| folder.join("pulse/native")),
    ];
    let socket = sockets.into_iter().flatten().find_map(|path| UnixStream::connect(path).ok())?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    Client::new_unix(c"2048", socket, cookie).ok()
}

fn play_to_the_end(sound: Sound) {
    static CLIENT: Mutex<Option<Client>> = Mutex::new(None);
    let client = || CLIENT.lock().unwrap_or_else(PoisonError::into_inner);
    let known = client().clone();
    let Some(server) = known.or_else(connect) else { return };
    *client() = Some(server.clone());
    let (format, sample_rate) = (SampleFormat::Float32Le, Sound::RATE);
    let mut params = PlaybackStreamParams {
        sample_spec: SampleSpec { format, channels: 1, sample_rate },
        channel_map: ChannelMap::mono(),
        ..PlaybackStreamParams::default()
    };
    // 40 ms. Left to itself, the server may take two seconds to begin.
    params.buffer_attr.target_length = 4 * sample_rate / 25;
    params.flags.adjust_latency = true;
    let bytes = Vec::from_iter(sound.samples().into_iter().flat_map(f32::to_le_bytes));
    let mut samples = Cursor::new(bytes);
    let source = move |buffer: &mut [u8]| samples.read(buffer).unwrap_or(0);
    let played = pollster::block_on(async {
        server.create_playback_stream(params, source.as_playback_source()).await?.play_all().await
    });
    // The server may have been restarted, so the next sound connects afresh.
    client().take_if(|_| played.is_err());
}
