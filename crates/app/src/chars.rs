//! Helpers that prepare text for display or comparison, in any language.

use engine::{Direction, Tile};
pub use store::text::{is_control_or_bidi, printable};

/// As [`printable`], but line breaks stay.
pub fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// The ASCII form of a full-width character, as a Chinese input method types them.
pub fn to_half_width(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '\u{3000}' => ' ',
        _ => c,
    }
}

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "↑",
        Direction::Down => "↓",
        Direction::Left => "←",
        Direction::Right => "→",
    }
}

/// A tile's value if it fits, and otherwise in units of 1024, as in `128K`: four characters at most.
pub fn tile_label(tile: Tile, max_chars: usize) -> String {
    let (full, exponent) = (tile.to_string(), usize::from(tile.exponent()));
    match ["K", "M", "G", "T"].get((exponent / 10).wrapping_sub(1)) {
        Some(unit) if full.len() > max_chars => format!("{}{unit}", 1 << (exponent % 10)),
        _ => full,
    }
}
