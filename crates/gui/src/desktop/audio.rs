//! Plays sounds without holding up a frame. With no audio device it is silent.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use app::protocol::Sound;

use super::system;
use crate::sound::{RATE, samples};

/// The most sounds at once, so that a device that hangs does not gather threads.
const MAX_VOICES: usize = 4;
/// The bytes of a WAV file before its samples.
pub const WAV_HEADER: usize = 44;

pub fn play(sound: Sound) {
    static VOICES: AtomicUsize = AtomicUsize::new(0);
    if VOICES.load(Relaxed) < MAX_VOICES {
        VOICES.fetch_add(1, Relaxed);
        std::thread::spawn(move || {
            system::play(to_wav(sound));
            VOICES.fetch_sub(1, Relaxed);
        });
    }
}

/// A sound as a mono, 16-bit WAV file.
fn to_wav(sound: Sound) -> Vec<u8> {
    let samples = samples(sound);
    let len = 2 * samples.len() as u32;
    let mut wav = [
        &b"RIFF"[..],
        &(len + WAV_HEADER as u32 - 8).to_le_bytes(),
        b"WAVEfmt ",
        // The length of the format, that it is PCM, and its one channel.
        &[16, 0, 0, 0, 1, 0, 1, 0],
        &RATE.to_le_bytes(),
        &(2 * RATE).to_le_bytes(),
        // The bytes and the bits of a sample.
        &[2, 0, 16, 0],
        b"data",
        &len.to_le_bytes(),
    ]
    .concat();
    wav.extend(samples.iter().flat_map(|it| ((it * f32::from(i16::MAX)) as i16).to_le_bytes()));
    wav
}
