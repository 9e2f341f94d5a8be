//! A theme, in the colours that this terminal has.

use app::prefs::{Rgb, Theme};
use engine::Tile;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    True,
    Indexed,
    Ansi,
    None,
}

impl ColourDepth {
    pub fn detect() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let term = variable("TERM");
        if !variable("NO_COLOR").is_empty() {
            Self::None
        } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || term.ends_with("direct")
            || (cfg!(windows) && term.is_empty())
        {
            Self::True
        } else if term.contains("256") {
            Self::Indexed
        } else {
            Self::Ansi
        }
    }
}

/// Most terminals are dark. Some of the others say so in `COLORFGBG`.
pub fn terminal_is_dark() -> bool {
    let colours = std::env::var("COLORFGBG").unwrap_or_default();
    !matches!(colours.rsplit(';').next(), Some("7" | "15"))
}

/// A fill, and the colour of text on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourPair {
    pub fill: Color,
    pub ink: Color,
}

impl ColourPair {
    pub fn style(self) -> Style {
        Style::new().fg(self.ink).bg(self.fill)
    }
}

#[derive(Debug)]
pub struct Palette {
    pub theme: &'static Theme,
    depth: ColourDepth,
    pub background: Color,
    pub surface: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: ColourPair,
    pub good: Color,
    pub warning: Color,
    pub board: Color,
    pub empty: Color,
    tiles: Vec<ColourPair>,
}

impl Palette {
    pub fn new(theme: &'static Theme, depth: ColourDepth) -> Self {
        match depth {
            ColourDepth::True => {
                Self::from_theme(theme, depth, |rgb, _| (Color::Rgb(rgb.0, rgb.1, rgb.2), rgb))
            }
            ColourDepth::Indexed => Self::from_theme(theme, depth, nearest_indexed),
            ColourDepth::Ansi => Self::basic(theme, depth, ANSI_TILES.as_flattened()),
            ColourDepth::None => {
                Self { empty: Color::Reset, ..Self::basic(theme, depth, &[Color::White]) }
            }
        }
    }

    /// `map` returns the closest colour that is not yet taken, and that colour's real RGB value.
    fn from_theme(
        theme: &'static Theme,
        depth: ColourDepth,
        map: fn(Rgb, &[Color]) -> (Color, Rgb),
    ) -> Self {
        let paint = |wanted, taken: &[Color]| {
            let (fill, actual) = map(wanted, taken);
            let (ink, ink_actual) = map(theme.text_on(actual), &[]);
            let strongest =
                if Rgb::BLACK.contrast(actual) >= 4.5 { Rgb::BLACK } else { Rgb::WHITE };
            let readable = ink_actual.contrast(actual) >= 4.5;
            ColourPair { fill, ink: if readable { ink } else { map(strongest, &[]).0 } }
        };
        let plain = |rgb| map(rgb, &[]).0;
        let (background, board) = (plain(theme.background), plain(theme.board));
        let empty = map(theme.empty, &[board]).0;
        let mut taken = vec![board, empty];
        let tiles = theme.tile_colours().map(|shade| {
            let tile = paint(shade, &taken);
            taken.push(tile.fill);
            tile
        });
        Self {
            theme,
            depth,
            background,
            surface: map(theme.surface, &[background]).0,
            text: plain(theme.text),
            muted: plain(theme.muted),
            accent: paint(theme.accent, &[]),
            good: plain(theme.good),
            warning: plain(theme.warning),
            board,
            empty,
            tiles: tiles.into(),
        }
    }

    /// These colours belong to the player's terminal, so its own text and background stay.
    fn basic(theme: &'static Theme, depth: ColourDepth, tiles: &[Color]) -> Self {
        Self {
            theme,
            depth,
            background: Color::Reset,
            surface: Color::Reset,
            text: Color::Reset,
            muted: Color::Reset,
            accent: pair(Color::Cyan),
            good: Color::Green,
            warning: Color::LightRed,
            board: Color::Reset,
            empty: Color::DarkGray,
            tiles: tiles.iter().copied().map(pair).collect(),
        }
    }

    pub fn tile(&self, tile: Tile) -> ColourPair {
        self.tiles[Theme::tile_index(tile) % self.tiles.len()]
    }

    /// The last step of a frame: without colour, whatever has a background becomes reverse video.
    pub fn apply_no_colour(&self, buffer: &mut Buffer) {
        if self.depth == ColourDepth::None {
            for cell in &mut buffer.content {
                cell.modifier.set(Modifier::REVERSED, cell.bg != Color::Reset);
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
        }
    }
}

fn pair(fill: Color) -> ColourPair {
    let dark = matches!(fill, Color::Red | Color::Blue | Color::Magenta | Color::LightBlue);
    ColourPair { fill, ink: if dark { Color::White } else { Color::Black } }
}

/// Each hue serves two tiles.
const ANSI_TILES: [[Color; 2]; 7] = [
    [Color::Gray, Color::White],
    [Color::LightYellow, Color::Yellow],
    [Color::LightRed, Color::Red],
    [Color::LightGreen, Color::Green],
    [Color::LightCyan, Color::Cyan],
    [Color::LightBlue, Color::Blue],
    [Color::LightMagenta, Color::Magenta],
];

/// The colour of an index from 16 up, which is the same in every terminal.
fn indexed(index: u8) -> Rgb {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match (index - 16, index.checked_sub(232)) {
        (_, Some(grey)) => Rgb(8 + 10 * grey, 8 + 10 * grey, 8 + 10 * grey),
        (cube, None) => Rgb(level(cube / 36), level(cube / 6 % 6), level(cube % 6)),
    }
}

fn nearest_indexed(wanted: Rgb, taken: &[Color]) -> (Color, Rgb) {
    let distance = |&index: &u8| {
        let Rgb(r, g, b) = indexed(index);
        let [r, g, b] = [(r, wanted.0), (g, wanted.1), (b, wanted.2)]
            .map(|(have, want)| i32::from(have) - i32::from(want));
        // A wrong hue shows more than a wrong lightness.
        r * r + 2 * g * g + b * b + (r - g).pow(2) + (g - b).pow(2)
    };
    let free = (16..=255).filter(|&index| !taken.contains(&Color::Indexed(index)));
    let index = free.min_by_key(distance).unwrap_or(16);
    (Color::Indexed(index), indexed(index))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn in_256_colours_tiles_still_differ_and_can_be_read() {
        let actual = |colour| match colour {
            Color::Indexed(index) => indexed(index),
            other => panic!("{other:?} is not one of the 256"),
        };
        for theme in Theme::ALL {
            let palette = Palette::new(theme, ColourDepth::Indexed);
            let fills: HashSet<_> = palette.tiles.iter().map(|tile| actual(tile.fill)).collect();
            assert_eq!(fills.len(), 17);
            assert!(!fills.contains(&actual(palette.empty)));
            for tile in &palette.tiles {
                assert!(actual(tile.ink).contrast(actual(tile.fill)) >= 4.5, "{tile:?}");
            }
        }
    }
}
