//! The weights as bytes. docs/solver.md describes the format.

use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::Network;
use super::features::{BLOCK, WEIGHTS};
use super::ranks::STAGES;

const MAGIC: &[u8; 8] = b"2048ntup";
/// Changes with the features too, since weights mean nothing under other ones.
const VERSION: u8 = 1;
const MAX_PACKED: usize = 32 << 20;
const MAX_UNPACKED: usize = 64 << 20;
/// The byte that stands before a number too large for one.
const ESCAPE: i8 = i8::MIN;

/// Why bytes were not accepted as weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// There are more than 32 MiB.
    #[error("the weights are larger than the limit of {} MiB", MAX_PACKED >> 20)]
    TooLarge,
    /// They do not begin as weights do.
    #[error("this is not a file of weights")]
    NotWeights,
    /// They are whole, but in the format of another release.
    #[error("the weights are in format {0}, and this release reads format {VERSION}")]
    Version(u8),
    /// They were cut off or changed.
    #[error("the weights are cut off or damaged")]
    Damaged,
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Network, WeightsError> {
    if bytes.len() > MAX_PACKED {
        return Err(WeightsError::TooLarge);
    }
    let rest = bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?;
    let (checksum, rest) = rest.split_first_chunk().ok_or(WeightsError::Damaged)?;
    if u32::from_le_bytes(*checksum) != crc32fast::hash(rest) {
        return Err(WeightsError::Damaged);
    }
    match rest {
        [VERSION, packed @ ..] => decompress_to_vec_with_limit(packed, MAX_UNPACKED)
            .ok()
            .and_then(|numbers| parse(Numbers(&numbers)))
            .ok_or(WeightsError::Damaged),
        [other, ..] => Err(WeightsError::Version(*other)),
        [] => Err(WeightsError::Damaged),
    }
}

fn parse(mut numbers: Numbers) -> Option<Network> {
    let steps = numbers.take().filter(|&steps| steps > 0)?;
    let mut stages = [0; STAGES];
    for stage in &mut stages {
        *stage = numbers.take()?;
    }
    let mut weights = Network::zero().weights;
    for block in weights[..WEIGHTS].as_chunks_mut::<BLOCK>().0 {
        let (shared, detailed) = (numbers.take()?, numbers.take()? != 0);
        if detailed {
            for weight in block {
                *weight = shared.checked_add(numbers.take()?)?;
            }
        } else if shared != 0 {
            block.fill(shared);
        }
    }
    numbers.0.is_empty().then(|| Network { weights, stages, unit: 1.0 / f32::from(steps) })
}

struct Numbers<'a>(&'a [u8]);

impl Numbers<'_> {
    #[inline]
    fn take(&mut self) -> Option<i16> {
        match self.0.split_off_first()?.cast_signed() {
            ESCAPE => {
                let (wide, rest) = self.0.split_first_chunk()?;
                self.0 = rest;
                Some(i16::from_le_bytes(*wide))
            }
            narrow => Some(narrow.into()),
        }
    }
}

/// A file of weights, in which `steps` stands for a value of 1. Each block is the part that its
/// weights share, and what each adds to that.
#[cfg(any(test, feature = "train"))]
pub fn encode(
    steps: i16,
    stages: [i16; STAGES],
    blocks: impl Iterator<Item = (i16, [i16; BLOCK])>,
) -> Vec<u8> {
    let mut numbers = Vec::new();
    let mut put = |number: i16| match i8::try_from(number) {
        Ok(narrow) if narrow != ESCAPE => numbers.push(narrow.cast_unsigned()),
        _ => numbers.extend([ESCAPE.cast_unsigned()].into_iter().chain(number.to_le_bytes())),
    };
    put(steps);
    stages.into_iter().for_each(&mut put);
    for (shared, details) in blocks {
        let detailed = details != [0; BLOCK];
        put(shared);
        put(detailed.into());
        if detailed {
            details.into_iter().for_each(&mut put);
        }
    }
    seal(VERSION, &miniz_oxide::deflate::compress_to_vec(&numbers, 9))
}

#[cfg(any(test, feature = "train"))]
fn seal(version: u8, packed: &[u8]) -> Vec<u8> {
    let rest = [&[version], packed].concat();
    [MAGIC.as_slice(), &crc32fast::hash(&rest).to_le_bytes(), &rest].concat()
}

#[cfg(test)]
mod tests {
    use miniz_oxide::deflate::compress_to_vec;

    use super::super::features::BLOCKS;
    use super::*;

    /// A file in which only the first block is not zero.
    fn file(steps: i16, first: (i16, [i16; BLOCK])) -> Vec<u8> {
        let rest = (1..BLOCKS).map(|_| (0, [0; BLOCK]));
        encode(steps, [-7; STAGES], [first].into_iter().chain(rest))
    }

    #[test]
    fn narrow_and_wide_numbers_come_back_as_written() {
        let mut details = [0; BLOCK];
        details[..6].copy_from_slice(&[1, 127, 128, -127, -128, -16383]);
        let network = decode(&file(4, (300, details))).unwrap();
        assert_eq!(network.weights[..BLOCK], details.map(|detail| 300 + detail));
        assert_eq!((network.weights[BLOCK], network.stages[255], network.unit), (0, -7, 0.25));
    }

    #[test]
    fn another_format_is_told_from_damage() {
        assert_eq!(decode(&seal(VERSION + 1, &[])).err(), Some(WeightsError::Version(VERSION + 1)));
    }

    #[test]
    fn nonsense_under_a_good_checksum_is_refused() {
        let ones = |count| seal(VERSION, &compress_to_vec(&[vec![1], vec![0; count]].concat(), 1));
        let whole = STAGES + 2 * BLOCKS;
        assert!(decode(&ones(whole)).is_ok());
        let files = [
            ("not deflate", seal(VERSION, &[0xff; 9])),
            ("a number short", ones(whole - 1)),
            ("a number over", ones(whole + 1)),
            ("no steps", file(0, (0, [0; BLOCK]))),
            ("a weight overflows", file(1, (i16::MAX, [1; BLOCK]))),
        ];
        for (flaw, file) in files {
            assert_eq!(decode(&file).err(), Some(WeightsError::Damaged), "{flaw}");
        }
    }
}
