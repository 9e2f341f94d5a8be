use std::sync::Arc;

use app::share::fonts::{self, Weight};
use app::text::Language;
use eframe::egui::{Context, FontData, FontDefinitions, FontFamily};

/// The game has no use for a monospace font, so that family holds the bold one.
pub const BOLD: FontFamily = FontFamily::Monospace;
pub const MEDIUM: FontFamily = FontFamily::Proportional;

/// Installs one language's fonts, since Chinese, Japanese and Korean draw some characters
/// differently. Characters that they lack are drawn by the system.
pub fn install(ctx: &Context, language: Language) {
    let mut all = FontDefinitions::empty();
    for (family, weight) in [(MEDIUM, Weight::Medium), (BOLD, Weight::Bold)] {
        for (index, bytes) in fonts::of(language, weight).into_iter().enumerate() {
            let name = format!("{weight:?} {index}");
            all.font_data.insert(name.clone(), Arc::new(FontData::from_static(bytes)));
            all.families.entry(family.clone()).or_default().push(name);
        }
    }
    ctx.set_fonts(all);
}
