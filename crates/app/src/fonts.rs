//! The built-in fonts, as scripts/subset-fonts.sh cuts them.

pub const BOLD: &[u8] = include_bytes!("../fonts/Inter-Bold.otf");
pub const MEDIUM: &[u8] = include_bytes!("../fonts/Inter-Medium.otf");
/// Every Chinese character of the game's own words, for the web page.
pub const CHINESE: &[u8] = include_bytes!("../fonts/NotoSansSC-Regular.otf");
/// Only the characters that a screenshot has.
pub(crate) const CHINESE_LABELS: &[u8] = include_bytes!("../fonts/NotoSansSC-Labels.otf");
