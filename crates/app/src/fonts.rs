//! The built-in fonts, as scripts/subset-fonts.sh cuts them.

pub const BOLD: &[u8] = include_bytes!("../fonts/Inter-Bold.otf");
pub const MEDIUM: &[u8] = include_bytes!("../fonts/Inter-Medium.otf");
/// Only the characters that a screenshot has.
pub(crate) const CHINESE_LABELS: &[u8] = include_bytes!("../fonts/NotoSansSC-Labels.otf");
