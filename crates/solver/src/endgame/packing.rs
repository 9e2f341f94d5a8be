//! Compresses the body of a small table to about half its size, for shipping and downloading.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

/// The most bytes that a packed body may unpack to.
pub const MAX_UNPACKED: usize = 64 << 20;

/// Takes words of four bytes, whose first two are a number that mostly rises by a little.
pub fn pack(body: &[u8]) -> Vec<u8> {
    let (mut words, mut last) = (body.as_chunks::<4>().0.to_vec(), 0);
    for [low, high, ..] in &mut words {
        let number = u16::from_le_bytes([*low, *high]);
        [*low, *high] = number.wrapping_sub(std::mem::replace(&mut last, number)).to_le_bytes();
    }
    // Bytes of one kind compress better when they lie together.
    let planes = (0..4).flat_map(|byte| words.iter().map(move |word| word[byte]));
    compress_to_vec(&Vec::from_iter(planes), 9)
}

pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let planes = decompress_to_vec_with_limit(packed, MAX_UNPACKED).ok()?;
    let (count, mut number) = (planes.len() / 4, 0_u16);
    let word = |index: usize| {
        let [low, high, third, fourth] = [0, 1, 2, 3].map(|byte| planes[byte * count + index]);
        number = number.wrapping_add(u16::from_le_bytes([low, high]));
        let [low, high] = number.to_le_bytes();
        [low, high, third, fourth]
    };
    planes.len().is_multiple_of(4).then(|| Vec::from_iter((0..count).map(word)).into_flattened())
}
