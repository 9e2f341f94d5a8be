use std::collections::HashSet;

use app::chars::tile_label;
use app::prefs::{Rgb, Theme, ThemeChoice};
use engine::Tile;

fn tiles(up_to: u8) -> impl Iterator<Item = Tile> {
    (1..=up_to).map(|exponent| Tile::from_exponent(exponent).unwrap())
}

#[test]
fn contrast_is_that_of_wcag() {
    assert!((Rgb::BLACK.contrast(Rgb::WHITE) - 21.0).abs() < 0.01);
    assert!((Rgb(0x76, 0x76, 0x76).contrast(Rgb::WHITE) - 4.54).abs() < 0.01);
}

#[test]
fn every_label_has_a_contrast_of_four_and_a_half() {
    for theme in Theme::ALL {
        let fills = tiles(48).map(|tile| theme.tile(tile)).chain([theme.accent]);
        let on_fills = fills.map(|fill| (theme.text_on(fill), fill));
        let inks = [theme.text, theme.muted, theme.accent, theme.good, theme.warning];
        let on_page =
            inks.into_iter().flat_map(|ink| [(ink, theme.background), (ink, theme.surface)]);
        for (ink, fill) in on_fills.chain(on_page) {
            assert!(ink.contrast(fill) >= 4.5, "{ink:?} on {fill:?}: {}", ink.contrast(fill));
        }
    }
}

#[test]
fn tiles_up_to_131072_all_differ() {
    for theme in Theme::ALL {
        let colours: HashSet<_> =
            tiles(17).map(|tile| theme.tile(tile)).chain([theme.empty]).collect();
        assert_eq!(colours.len(), 18);
    }
}

#[test]
fn retro_has_its_css_colours() {
    let retro = Theme::from_choice(ThemeChoice::Retro, false);
    // BurlyWood for an empty cell, and then the colours that the theme's comment names.
    let expected =
        "deb887 ffa07a cd853f d2691e 808080 8fbc8f ffd700 ff69b4 ff8c00 ffb6c1 8b0000 ff0000";
    let found = [retro.empty].into_iter().chain(tiles(11).map(|tile| retro.tile(tile)));
    assert!(found.map(|Rgb(r, g, b)| format!("{r:02x}{g:02x}{b:02x}")).eq(expected.split(' ')));
}

#[test]
fn every_tile_has_its_own_label_of_four_characters() {
    let labels: HashSet<_> = tiles(48).map(|tile| tile_label(tile, 4)).collect();
    assert!(labels.len() == 48 && labels.iter().all(|label| label.len() <= 4));
}

#[test]
fn classic_has_the_originals_board_and_its_gold_2048() {
    let classic = Theme::from_choice(ThemeChoice::Classic, true);
    assert_eq!(classic.board, Rgb(187, 173, 160));
    assert_eq!(classic.tile(Tile::new(2048).unwrap()), Rgb(237, 194, 46));
}
