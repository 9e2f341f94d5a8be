//! The game's sounds, made of a few soft bell notes each.

use std::f32::consts::TAU;

use engine::Tile;

/// The pitch of a merge into 4, in hertz. A phone's speaker has little below it.
const LOWEST: f32 = 392.0;
/// In semitones. Any two notes of this scale go together, so quick moves never clash.
const PENTATONIC: [i32; 5] = [0, 2, 4, 7, 9];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A move that merged nothing.
    Slide,
    /// The largest tile that a move made.
    Merge(Tile),
    /// A game's first tile of that size.
    BigTile(Tile),
    /// A win, or a record.
    Fanfare,
    GameOver,
    /// One of the last seconds before a time limit.
    Tick,
}

struct Note {
    /// Counted along the scale, from [`LOWEST`].
    step: i32,
    /// In seconds, as the length is.
    start: f32,
    length: f32,
    loudness: f32,
}

impl Sound {
    /// Samples a second.
    pub const RATE: u32 = 22_050;

    /// In one channel, from -1 to 1.
    pub fn samples(self) -> Vec<f32> {
        let run = |steps: &[i32], gap: f32, length, loudness| {
            let note = |(index, &step)| Note { step, start: index as f32 * gap, length, loudness };
            steps.iter().enumerate().map(note).collect()
        };
        let notes: Vec<Note> = match self {
            Sound::Slide => run(&[-3], 0.0, 0.05, 0.06),
            Sound::Merge(tile) => run(&[step(tile)], 0.0, 0.22, 0.17),
            Sound::BigTile(tile) => run(&[-2, 0, 3].map(|up| step(tile) + up), 0.07, 0.4, 0.15),
            Sound::Fanfare => run(&[0, 2, 3, 5, 7, 10], 0.085, 0.55, 0.15),
            Sound::Tick => run(&[10], 0.0, 0.08, 0.2),
            Sound::GameOver => run(&[3, 1, -1], 0.16, 0.45, 0.13),
        };
        let mut samples = Vec::new();
        notes.iter().for_each(|note| note.add_to(&mut samples));
        samples
    }
}

/// One step for each doubling, until it would be shrill.
fn step(tile: Tile) -> i32 {
    (i32::from(tile.exponent()) - 2).min(13)
}

impl Note {
    fn add_to(&self, samples: &mut Vec<f32>) {
        const ATTACK: f32 = 0.005;
        let semitones = 12 * self.step.div_euclid(5) + PENTATONIC[self.step.rem_euclid(5) as usize];
        let pitch = LOWEST * (semitones as f32 / 12.0).exp2();
        let [start, count] =
            [self.start, self.length].map(|time| (time * Sound::RATE as f32) as usize);
        samples.resize(samples.len().max(start + count), 0.0);
        for (index, sample) in samples[start..][..count].iter_mut().enumerate() {
            let time = index as f32 / Sound::RATE as f32;
            // It starts and ends at silence, or it would click. The octave dies away first.
            let (rise, fall) = ((time / ATTACK).min(1.0), (1.0 - time / self.length).powi(3));
            let (sine, cosine) = (TAU * (pitch * time).fract()).sin_cos();
            *sample += self.loudness * rise * fall * sine * (1.0 + 0.6 * fall * cosine);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tiles() -> impl Iterator<Item = Tile> {
        (2..=48).map(|exponent| Tile::from_exponent(exponent).unwrap())
    }

    #[test]
    fn a_merge_rises_with_its_tile() {
        let cycles = |tile| {
            let samples = Sound::Merge(tile).samples();
            samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
        };
        let pitches: Vec<_> = tiles().take(14).map(cycles).collect();
        assert!(pitches.is_sorted_by(|low, high| low < high), "{pitches:?}");
    }

    #[test]
    fn every_sound_is_soft_and_short_and_has_no_click_at_either_end() {
        let of_tiles = tiles().flat_map(|tile| [Sound::Merge(tile), Sound::BigTile(tile)]);
        for sound in of_tiles.chain([Sound::Slide, Sound::Fanfare, Sound::GameOver]) {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.02..0.4).contains(&peak), "{sound:?}: {peak}");
            assert!(samples.len() < Sound::RATE as usize, "{sound:?}");
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 1e-4, "{sound:?}");
        }
    }
}
