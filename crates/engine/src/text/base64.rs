//! URL-safe Base64 without padding (RFC 4648, section 5).

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub fn encode(bytes: &[u8], text: &mut String) {
    text.reserve(bytes.len().div_ceil(3) * 4);
    for chunk in bytes.chunks(3) {
        let bits = chunk.iter().fold(0, |bits, &byte| bits << 8 | usize::from(byte));
        let bits = bits << (8 * (3 - chunk.len()));
        text.extend((0..=chunk.len()).map(|n| char::from(ALPHABET[bits >> (18 - 6 * n) & 63])));
    }
}

pub enum Error {
    Character(char),
    /// No bytes encode to this: it ends in the middle of one.
    Unfinished,
}

pub fn decode(text: impl Iterator<Item = char>) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let (mut pending, mut count) = (0u32, 0);
    for c in text {
        let digit = match c {
            'A'..='Z' => c as u32 - 'A' as u32,
            'a'..='z' => c as u32 - 'a' as u32 + 26,
            '0'..='9' => c as u32 - '0' as u32 + 52,
            '-' => 62,
            '_' => 63,
            _ => return Err(Error::Character(c)),
        };
        (pending, count) = (pending << 6 | digit, count + 6);
        if count >= 8 {
            count -= 8;
            bytes.push((pending >> count) as u8);
            pending &= (1 << count) - 1;
        }
    }
    if count == 6 || pending != 0 { Err(Error::Unfinished) } else { Ok(bytes) }
}
