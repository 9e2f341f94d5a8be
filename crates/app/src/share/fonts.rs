//! The built-in fonts, as scripts/subset-fonts.sh cuts them.

pub const BOLD: &[u8] = include_bytes!("../../fonts/Inter-Bold.otf");
pub const MEDIUM: &[u8] = include_bytes!("../../fonts/Inter-Medium.otf");
/// Every Chinese character of the game's own words, so that the tests' pictures are the same
/// everywhere. The window takes the system's font, and the page the browser's.
pub const CHINESE: &[u8] = include_bytes!("../../fonts/NotoSansSC-Regular.otf");
/// Only the characters that a screenshot has.
pub(crate) const CHINESE_LABELS: &[u8] = include_bytes!("../../fonts/NotoSansSC-Labels.otf");

#[cfg(test)]
mod tests {
    use ab_glyph::{Font, FontRef};

    #[test]
    fn the_fonts_have_every_character_that_a_window_shows() {
        let fonts = [super::MEDIUM, super::CHINESE].map(|it| FontRef::try_from_slice(it).unwrap());
        let words = concat!(
            include_str!("../text/coach.rs"),
            include_str!("../text/endgames.rs"),
            include_str!("../text/game.rs"),
            include_str!("../text/daily.rs"),
            include_str!("../text/importing.rs"),
            include_str!("../text/lessons.rs"),
            include_str!("../text/library.rs"),
            include_str!("../text/mistakes.rs"),
            include_str!("../text/practice.rs"),
            include_str!("../text/reasons.rs"),
            include_str!("../text/review.rs"),
            include_str!("../text/screens.rs"),
            include_str!("../text/troubles.rs"),
            include_str!("../text/window.rs"),
        );
        let is_missing = |&c: &char| c != '\n' && fonts.iter().all(|font| font.glyph_id(c).0 == 0);
        let missing: String = words.chars().filter(is_missing).collect();
        assert_eq!(missing, "", "run scripts/subset-fonts.sh");
    }
}
