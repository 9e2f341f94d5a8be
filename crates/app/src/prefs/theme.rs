//! Colour themes. A tile's label gets whichever text colour is readable on the tile.

use engine::Tile;

use super::ThemeChoice;

/// It prints as CSS writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("#{_0:02x}{_1:02x}{_2:02x}")]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    pub const BLACK: Self = rgb(0x000000);
    pub const WHITE: Self = rgb(0xffffff);

    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f32 {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(self.0) + 0.7152 * linear(self.1) + 0.0722 * linear(self.2)
    }
}

const fn rgb(hex: u32) -> Rgb {
    Rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The tiles from 2 to 131072.
const TILES: usize = 17;

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub background: Rgb,
    /// Dialogs, score boxes and buttons.
    pub surface: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    pub accent: Rgb,
    pub good: Rgb,
    pub warning: Rgb,
    pub board: Rgb,
    pub empty: Rgb,
    dark_text: Rgb,
    tiles: [u32; TILES],
}

impl Theme {
    /// In the order of [`ThemeChoice`], after its `Auto`.
    pub const ALL: [&Self; 6] = [&LIGHT, &DARK, &CLASSIC, &HIGH_CONTRAST, &COLOUR_BLIND, &RETRO];

    pub fn from_choice(choice: ThemeChoice, system_is_dark: bool) -> &'static Self {
        Self::ALL[(choice as usize).checked_sub(1).unwrap_or(system_is_dark.into())]
    }

    /// The index of a tile's colour. Past 131072 the last six colours repeat.
    pub fn tile_index(tile: Tile) -> usize {
        let index = usize::from(tile.exponent()) - 1;
        if index < TILES { index } else { TILES - 6 + (index - TILES) % 6 }
    }

    /// The colours of the tiles, by [`Self::tile_index`].
    pub fn tile_colours(&self) -> [Rgb; TILES] {
        self.tiles.map(rgb)
    }

    pub fn tile(&self, tile: Tile) -> Rgb {
        rgb(self.tiles[Self::tile_index(tile)])
    }

    /// The colour of text on `fill`. Black is the last resort: it or white always reaches 4.5:1.
    pub fn text_on(&self, fill: Rgb) -> Rgb {
        let readable = |colour: &Rgb| colour.contrast(fill) >= 4.5;
        [self.dark_text, Rgb::WHITE].into_iter().find(readable).unwrap_or(Rgb::BLACK)
    }

    pub fn is_dark(&self) -> bool {
        self.text.luminance() > self.background.luminance()
    }
}

const LIGHT: Theme = Theme {
    background: rgb(0xfbf7f0),
    surface: rgb(0xf0e8db),
    text: rgb(0x3b2f26),
    muted: rgb(0x6f6154),
    accent: rgb(0xb0431a),
    good: rgb(0x1b6e45),
    warning: rgb(0xb3202c),
    board: rgb(0xcdbfac),
    empty: rgb(0xdfd4c4),
    dark_text: rgb(0x3b2a1c),
    tiles: [
        0xfffbf2, 0xfdeec8, 0xfcc98a, 0xf9a66c, 0xf58461, 0xcf3f36, 0xf7dd72, 0xf5c73d, 0xa9d46f,
        0x5cc49a, 0x0e7c7b, 0x2272b8, 0x4652c4, 0x7a45bf, 0xa93597, 0x7d1f4b, 0x2a2438,
    ],
};

const DARK: Theme = Theme {
    background: rgb(0x16181f),
    surface: rgb(0x262a36),
    text: rgb(0xeceef4),
    muted: rgb(0x9fa6b8),
    accent: rgb(0xffb454),
    good: rgb(0x6fd6a4),
    warning: rgb(0xff8f8f),
    board: rgb(0x21242e),
    empty: rgb(0x2d313e),
    dark_text: rgb(0x1b1712),
    tiles: [
        0x4b5368, 0x5f6c94, 0xf2bd82, 0xf39c60, 0xf07a5a, 0xcc3b3f, 0xf3dc7a, 0xf2c238, 0xa5d468,
        0x54c79a, 0x35c9d6, 0x58a6f5, 0x4f5bd8, 0x8348d1, 0xb5359f, 0xf590c0, 0xf6f3ff,
    ],
};

/// The original's page, board and tiles. Its white numbers are too faint on most of those, so they
/// are dark here, and each tile past 2048 has a shade of its own.
const CLASSIC: Theme = Theme {
    background: rgb(0xfaf8ef),
    surface: rgb(0xeee4da),
    text: rgb(0x4d453c),
    muted: rgb(0x6a6158),
    accent: rgb(0x77624e),
    good: rgb(0x2c6b3f),
    warning: rgb(0xb02c14),
    board: rgb(0xbbada0),
    empty: rgb(0xcdc1b4),
    dark_text: rgb(0x2e2720),
    tiles: [
        0xeee4da, 0xede0c8, 0xf2b179, 0xf59563, 0xf67c5f, 0xf65e3b, 0xedcf72, 0xedcc61, 0xedc850,
        0xedc53f, 0xedc22e, 0x3c3a32, 0x2f4a3c, 0x2c4258, 0x47335a, 0x5c2e3c, 0x14130f,
    ],
};

const HIGH_CONTRAST: Theme = Theme {
    background: rgb(0x000000),
    surface: rgb(0x1c1c1c),
    text: rgb(0xffffff),
    muted: rgb(0xdadada),
    accent: rgb(0xffff00),
    good: rgb(0x5fff87),
    warning: rgb(0xff9d9d),
    board: rgb(0x000000),
    empty: rgb(0x303030),
    dark_text: rgb(0x000000),
    tiles: [
        0xffffff, 0xffff00, 0x00ffff, 0xff9d00, 0x00ff00, 0xff87ff, 0x0000e0, 0xb00000, 0xafd7ff,
        0x006000, 0xffd700, 0x8700af, 0xffafaf, 0x005f87, 0xafff87, 0x874000, 0xb2b2b2,
    ],
};

/// Built on the blue to yellow axis and on lightness, which red-green colour blindness spares.
const COLOUR_BLIND: Theme = Theme {
    background: rgb(0xf7f7f5),
    surface: rgb(0xe7e7e4),
    text: rgb(0x1c1f24),
    muted: rgb(0x565b63),
    accent: rgb(0x005f9e),
    good: rgb(0x0b57b8),
    warning: rgb(0x9c3d00),
    board: rgb(0xb4b6ba),
    empty: rgb(0xcfd0d2),
    dark_text: rgb(0x14171c),
    tiles: [
        0xffffff, 0xfff0a0, 0xa8d4ff, 0xf0c020, 0x4a9be8, 0xc47a00, 0x0b57b8, 0x7a4a00, 0x0a2472,
        0xfaf000, 0x111111, 0x7f8791, 0x2a1cf0, 0x3f3208, 0xb0a468, 0x46506e, 0x8fa0c8,
    ],
};

/// Up to 2048 these are the CSS colours LightSalmon, Peru, Chocolate, Gray, DarkSeaGreen, Gold,
/// HotPink, DarkOrange, LightPink, DarkRed and Red, on BurlyWood.
const RETRO: Theme = Theme {
    background: rgb(0xfaebd7),
    surface: rgb(0xf5deb3),
    text: rgb(0x3a2410),
    muted: rgb(0x6b4a28),
    accent: rgb(0x8b0000),
    good: rgb(0x006400),
    warning: rgb(0xa81414),
    board: rgb(0x8b5a2b),
    empty: rgb(0xdeb887),
    dark_text: rgb(0x000000),
    tiles: [
        0xffa07a, 0xcd853f, 0xd2691e, 0x808080, 0x8fbc8f, 0xffd700, 0xff69b4, 0xff8c00, 0xffb6c1,
        0x8b0000, 0xff0000, 0x800080, 0x4169e1, 0x008080, 0x006400, 0x191970, 0x000000,
    ],
};
