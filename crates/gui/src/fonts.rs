use std::sync::Arc;

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily};

/// The game has no use for a monospace font, so that family holds the bold one.
pub const BOLD: FontFamily = FontFamily::Monospace;
pub const MEDIUM: FontFamily = FontFamily::Proportional;

/// `fallback` is for characters that the built-in fonts lack, before those of the system.
pub fn install(ctx: &Context, fallback: Option<&'static [u8]>) {
    let mut fonts = FontDefinitions::empty();
    let mut add = |name: &str, bytes, families: &[FontFamily]| {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        for family in families {
            fonts.families.entry(family.clone()).or_default().push(name.into());
        }
    };
    add("bold", app::share::fonts::BOLD, &[BOLD]);
    add("medium", app::share::fonts::MEDIUM, &[MEDIUM]);
    fallback.into_iter().for_each(|bytes| add("fallback", bytes, &[BOLD, MEDIUM]));
    ctx.set_fonts(fonts);
}
