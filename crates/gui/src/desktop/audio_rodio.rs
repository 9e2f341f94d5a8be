//! Plays sounds over one another, without holding up a frame. With no audio device it is silent.

use std::num::NonZero;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use app::protocol::Sound;
use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;

/// The device is closed after this long without a sound, so an idle game uses no CPU, and the next
/// sound goes to headphones that have been plugged in since.
const IDLE: Duration = Duration::from_secs(5);
const RATE: NonZero<u32> = NonZero::new(Sound::RATE).unwrap();

pub fn play(sound: Sound) {
    static QUEUE: LazyLock<SyncSender<Sound>> = LazyLock::new(|| {
        let (sender, sounds) = mpsc::sync_channel(2);
        std::thread::spawn(move || mix(&sounds));
        sender
    });
    // A sound that would have to wait is dropped.
    let _ = QUEUE.try_send(sound);
}

fn mix(sounds: &Receiver<Sound>) {
    for first in sounds {
        let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else { continue };
        device.log_on_drop(false);
        let later = std::iter::from_fn(|| sounds.recv_timeout(IDLE).ok());
        for sound in [first].into_iter().chain(later) {
            device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, sound.samples()));
        }
    }
}
