//! Plays sounds without holding up a frame. With no audio device it is silent.

use std::sync::Arc;

use app::protocol::Sound;

use super::system;
use crate::sound::{RATE, samples};

/// The most sounds at once, so that a device that hangs does not gather threads.
const VOICES: usize = 4;

/// Each sound that is playing holds a clone.
#[derive(Debug, Default)]
pub struct Speaker(Arc<()>);

impl Speaker {
    pub fn play(&self, sound: Sound) {
        if Arc::strong_count(&self.0) <= VOICES {
            let voice = Arc::clone(&self.0);
            std::thread::spawn(move || {
                system::play(Clip::of(sound));
                drop(voice);
            });
        }
    }
}

/// A sound as a WAV file: 16 bits, in one channel.
pub struct Clip {
    pub wav: Vec<u8>,
}

impl Clip {
    /// The bytes before the samples.
    pub const HEADER: usize = 44;

    fn of(sound: Sound) -> Self {
        let samples = samples(sound);
        let len = 2 * samples.len() as u32;
        let mut wav = [
            &b"RIFF"[..],
            &(len + Self::HEADER as u32 - 8).to_le_bytes(),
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
        Self { wav }
    }
}
