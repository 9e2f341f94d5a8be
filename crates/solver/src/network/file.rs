//! The weights as bytes. docs/reference/training.md describes the format.

use std::io::{self, Read};

use engine::{Cell, Rules, Size};
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::layout::{BLOCKS, DETAILS, MAX_SHAPES, Ranking, STAGES, Shape, TOP_RANK};
use super::varint::{VarintReader, write_varint};
use super::{Network, NetworkSpec, ShapeWeights, format_1, landscape};
use crate::chances::ChanceNetwork;
use crate::{Level, header};

const MAGIC: &[u8; 8] = b"2048ntup";
/// A change to the features needs a new version too, since it invalidates the weights.
const VERSION: u8 = 3;
const MAX_PACKED: usize = 32 << 20;
const MAX_UNPACKED: usize = 64 << 20;

/// Why bytes were not accepted as weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The data is larger than 32 MiB.
    #[error("the weights are larger than the limit of {} MiB", MAX_PACKED >> 20)]
    TooLarge,
    /// The bytes do not start with a weights file's header.
    #[error("this is not a file of weights")]
    NotWeights,
    /// The file is intact, but uses the format of another release.
    #[error("the weights are in format {0}, and this release reads 1 to {VERSION}")]
    Version(u8),
    /// The file is truncated or corrupted.
    #[error("the weights are cut off or damaged")]
    Damaged,
}

/// Reads a file of any format. Older formats are converted here, and nowhere else.
///
/// # Errors
/// When the bytes are not an intact weights file.
pub fn decode(bytes: &[u8]) -> Result<Network, WeightsError> {
    check_start(bytes)?;
    let version = header::verify(bytes).ok_or(WeightsError::Damaged)?;
    if !(1..=VERSION).contains(&version) {
        return Err(WeightsError::Version(version));
    }
    let unpacked = decompress_to_vec_with_limit(&bytes[header::LEN..], MAX_UNPACKED)
        .map_err(|_| WeightsError::Damaged)?;
    let numbers = &mut VarintReader(&unpacked);
    let network = if version == 1 { format_1::parse(numbers) } else { parse(version, numbers) };
    network.filter(|_| numbers.0.is_empty()).ok_or(WeightsError::Damaged)
}

/// Reads the bytes of a weights file, for [`Solver::from_bytes`](crate::Solver::from_bytes). It
/// stops as soon as the first bytes or the size show that the file is something else.
///
/// # Errors
/// The outer error is the reader's, and the inner one says why the file was refused.
pub fn read_weights(mut reader: impl Read) -> io::Result<Result<Vec<u8>, WeightsError>> {
    let mut bytes = Vec::new();
    (&mut reader).take(MAGIC.len() as u64).read_to_end(&mut bytes)?;
    if bytes == MAGIC {
        reader.take(MAX_PACKED as u64).read_to_end(&mut bytes)?;
    }
    Ok(check_start(&bytes).map(|()| bytes))
}

fn check_start(bytes: &[u8]) -> Result<(), WeightsError> {
    match bytes.len() {
        _ if !bytes.starts_with(MAGIC) => Err(WeightsError::NotWeights),
        len if len > MAX_PACKED => Err(WeightsError::TooLarge),
        _ => Ok(()),
    }
}

/// The file of an [encodable](Network::is_encodable) network, with its chances replaced.
pub fn with_chances(network: &Network, chances: &ChanceNetwork) -> Vec<u8> {
    let steps = (1.0 / network.unit).round() as i16;
    encode(&network.spec, steps, &network.stages, Some(chances), |shape, block| {
        network.tables[shape].block(block)
    })
}

fn parse(version: u8, numbers: &mut VarintReader<'_>) -> Option<Network> {
    let spec = parse_spec(version, numbers)?;
    let steps = numbers.read().filter(|&steps| steps > 0)?;
    let stages =
        (0..STAGES).map(|_| numbers.read()).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let tables = spec.shapes.iter().map(|_| parse_shape_weights(numbers)).collect::<Option<_>>()?;
    let size = spec.size;
    let mut network = Network::new(spec, Ranking::for_size(size), tables, stages, steps);
    if version == 2 {
        // What follows are chances of a kind that is no longer used.
        numbers.0 = &[];
    } else if !numbers.0.is_empty() {
        network.chances = Some(ChanceNetwork::parse(numbers, size)?);
    }
    Some(network)
}

fn parse_spec(version: u8, numbers: &mut VarintReader<'_>) -> Option<NetworkSpec> {
    let size = Size::new(numbers.read_usize()?, numbers.read_usize()?).ok()?;
    let chain = numbers.read()? != 0;
    let four_percents = numbers.read_usize()? as u32..=numbers.read_usize()? as u32;
    let horizon = numbers.read_usize().filter(|&moves| moves > 0)? as u16;
    let softness = numbers.read_usize()?.try_into().ok().filter(|&softness| softness > 0)?;
    let count = numbers.read_usize().filter(|count| (1..=MAX_SHAPES).contains(count))?;
    let shapes = (0..count).map(|_| parse_shape(numbers, size)).collect::<Option<_>>()?;
    let level = if version == 2 { Level::Coach } else { *Level::ALL.get(numbers.read_usize()?)? };
    let fits = level.fits(Rules::default().with_size(size).with_chain(chain));
    let spec = NetworkSpec { size, chain, four_percents, horizon, softness, level, shapes };
    (fits && landscape(size) == size).then_some(spec)
}

fn parse_shape(numbers: &mut VarintReader<'_>, size: Size) -> Option<Shape> {
    let mut cells = [Cell { row: 0, col: 0 }; 6];
    for cell in &mut cells {
        *cell = Cell { row: numbers.read_usize()?, col: numbers.read_usize()? };
        size.contains(*cell).then_some(())?;
    }
    let top_rank = numbers.read_usize()?.try_into().ok().filter(|&rank| rank <= TOP_RANK)?;
    Some(Shape { cells, top_rank })
}

/// Each kind of number is stored in its own run, which compresses better than interleaving.
fn parse_shape_weights(numbers: &mut VarintReader<'_>) -> Option<ShapeWeights> {
    let mut weights = ShapeWeights::zeros()?;
    for block in weights.blocks.iter_mut() {
        block.weight = numbers.read()?;
    }
    let counts: Vec<_> = (0..BLOCKS).map(|_| numbers.read_usize()).collect::<Option<_>>()?;
    let mut gaps = VarintReader(numbers.0);
    (0..counts.iter().sum()).try_for_each(|_| numbers.read().map(drop))?;
    let mut details = [0; DETAILS];
    for (block, count) in counts.into_iter().enumerate().filter(|&(_, count)| count > 0) {
        let (details, mut next) = (details.get_mut(..count)?, 0);
        for detail in details.iter_mut() {
            *detail = (next + gaps.read_usize()?).try_into().ok()?;
            next = usize::from(*detail) + 1;
        }
        weights.set_details(block, details, || numbers.read())?;
    }
    Some(weights)
}

/// A file of weights, in which `steps` stands for a value of 1. `block` gives a block's own weight
/// and its details, by the number of its shape and its own.
pub fn encode(
    spec: &NetworkSpec,
    steps: i16,
    stages: &[i16; STAGES],
    chances: Option<&ChanceNetwork>,
    block: impl Fn(usize, usize) -> (i16, [i16; DETAILS]),
) -> Vec<u8> {
    let NetworkSpec { size, chain, four_percents: fours, horizon, softness, level, shapes } = spec;
    let shape = |Shape { cells, top_rank }| {
        cells.into_iter().flat_map(|cell| [cell.row, cell.col]).chain([top_rank.into()])
    };
    let head = [
        size.width(),
        size.height(),
        usize::from(*chain),
        *fours.start() as usize,
        *fours.end() as usize,
        usize::from(*horizon),
        usize::from(*softness),
        shapes.len(),
    ];
    let head =
        head.into_iter().chain(shapes.iter().copied().flat_map(shape)).chain([*level as usize]);
    let mut bytes = Vec::new();
    for number in head.map(|number| number as i16).chain([steps]).chain(*stages) {
        write_varint(&mut bytes, number);
    }
    for shape in 0..shapes.len() {
        let [mut own, mut counts, mut gaps, mut weights] = Default::default();
        for (weight, details) in (0..BLOCKS).map(|number| block(shape, number)) {
            let (kept, mut next) = ((0..).zip(details).filter(|&(_, weight)| weight != 0), 0);
            write_varint(&mut own, weight);
            write_varint(&mut counts, kept.clone().count() as i16);
            for (detail, weight) in kept {
                write_varint(&mut gaps, detail - next);
                write_varint(&mut weights, weight);
                next = detail + 1;
            }
        }
        bytes.extend([own, counts, gaps, weights].concat());
    }
    chances.inspect(|chances| chances.write(&mut bytes));
    compress(VERSION, &bytes)
}

fn compress(version: u8, numbers: &[u8]) -> Vec<u8> {
    let packed = miniz_oxide::deflate::compress_to_vec(numbers, 9);
    header::with_checksum([header::new(MAGIC, version), packed].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One shape on 3x2, of which only block 5 is not zero.
    fn file(details: [i16; DETAILS]) -> (NetworkSpec, Vec<u8>) {
        let size = Size::new(3, 2).unwrap();
        let cells = size.cells().collect::<Vec<_>>().try_into().unwrap();
        let shapes = vec![Shape { cells, top_rank: 9 }];
        let spec = NetworkSpec {
            size,
            chain: true,
            four_percents: 5..=20,
            horizon: 700,
            softness: 20,
            level: Level::Coach,
            shapes,
        };
        let block = |_, number| if number == 5 { (300, details) } else { (0, [0; DETAILS]) };
        (spec.clone(), encode(&spec, 4, &[-7; STAGES], None, block))
    }

    #[test]
    fn short_and_long_varints_round_trip() {
        let mut details = [0; DETAILS];
        details[..7].copy_from_slice(&[1, 0, 127, 128, -127, -128, -16383]);
        details[DETAILS - 1] = 9;
        let (spec, bytes) = file(details);
        let network = decode(&bytes).unwrap();
        let blocks = [4, 5].map(|number| network.tables[0].block(number));
        assert_eq!(blocks, [(0, [0; DETAILS]), (300, details)]);
        assert_eq!((network.spec, network.stages[STAGES - 1], network.unit), (spec, -7, 0.25));
    }

    #[test]
    fn chances_are_added_and_replaced() {
        let (spec, mut bytes) = file([1; DETAILS]);
        for four_percent in [5, 10] {
            let row = |n| std::array::from_fn(|unit| ((n * unit) % 300) as f32 / 128.0 - 1.0);
            let rows = (0..ChanceNetwork::rows(spec.size)).map(row).collect();
            let chances = ChanceNetwork { four_percent, highest_goal: 7, rows };
            bytes = with_chances(&decode(&bytes).unwrap(), &chances);
            let network = decode(&bytes).unwrap();
            assert_eq!(network.tables[0].block(5), (300, [1; DETAILS]));
            assert_eq!((&network.spec, network.unit), (&spec, 0.25));
            assert_eq!(network.chances, Some(chances));
        }
    }

    #[test]
    fn an_unknown_format_is_not_reported_as_damage() {
        let later = VERSION + 1;
        assert_eq!(decode(&compress(later, &[])).err(), Some(WeightsError::Version(later)));
    }

    #[test]
    fn malformed_contents_with_a_valid_checksum_are_refused() {
        let whole = miniz_oxide::inflate::decompress_to_vec(&file([1; DETAILS]).1[13..]).unwrap();
        let with = |at: usize, byte: u8| [&whole[..at], &[byte], &whole[at + 1..]].concat();
        let last_gap = whole.len() - DETAILS - 1;
        for (flaw, numbers) in [
            ("a number short", whole[..whole.len() - 1].to_vec()),
            ("a number over", [&whole[..], &[0]].concat()),
            ("a tall size", with(1, 4)),
            ("no softness", with(8, 0)),
            ("too many shapes", with(9, 9)),
            ("a cell off the board", with(10, 2)),
            ("too high a rank", with(22, 16)),
            ("a level that is not for the size", with(23, 0)),
            ("no such level", with(23, 4)),
            ("no steps", with(24, 0)),
            ("a detail past its block", with(last_gap, 1)),
        ] {
            let error = decode(&compress(VERSION, &numbers)).err();
            assert_eq!(error, Some(WeightsError::Damaged), "{flaw}");
        }
        for format_1 in [&[1, 0, 0][..], &[0; 256 + 1 + 2 * 4 * 14 * 14 * 14 * 14]] {
            assert_eq!(decode(&compress(1, format_1)).err(), Some(WeightsError::Damaged));
        }
    }
}
