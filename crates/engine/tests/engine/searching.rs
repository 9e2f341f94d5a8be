//! What search code uses: symmetries, packed boards, spawns, masks and order.

use engine::{Board, Board4, Cell, Direction, Key, ParseBoardError, Rules, Size, Symmetry};
use proptest::prelude::*;

use crate::board;
use crate::strategies::{boards, config, rules};

#[test]
fn each_symmetry_does_what_its_name_says() {
    let images = [
        "2 4 8 / 16 32 64",
        "8 4 2 / 64 32 16",
        "16 32 64 / 2 4 8",
        "64 32 16 / 8 4 2",
        "2 16 / 4 32 / 8 64",
        "16 2 / 32 4 / 64 8",
        "8 64 / 4 32 / 2 16",
        "64 8 / 32 4 / 16 2",
    ];
    assert_eq!(Symmetry::ALL.map(|it| board(images[0]).transformed(it)), images.map(board));
}

#[test]
fn corners_edges_and_neighbours_are_told_apart() {
    let (size, middle) = (Size::new(3, 3).unwrap(), Cell { row: 1, col: 1 });
    assert!(size.cells().map(|at| size.edges_at(at)).eq([2, 1, 2, 1, 0, 1, 2, 1, 2]));
    assert!(size.cells().all(|at| at.is_adjacent(middle) == (size.edges_at(at) == 1)));
    assert_eq!(Symmetry::RotateHalf.cell(size, Cell { row: 3, col: 0 }), None);
    let boards = ["2 8 0 / 0 0 8", "2 8 0 / 0 0 4", "0 0 / 0 0"];
    assert_eq!(boards.map(|it| board(it).has_max_tile_in_corner()), [true, false, false]);
}

#[test]
fn a_packed_board_has_its_first_cell_lowest_and_stops_at_32768() {
    let fast = |text: &str| text.parse::<Board4>().unwrap();
    let packed = fast("2 4 0 0 / 8 0 0 0 / 0 0 0 0 / 0 0 0 32768").to_packed();
    assert_eq!(packed, Some(0xf000_0000_0003_0021));
    assert_eq!(fast("65536 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0").to_packed(), None);
    assert_eq!("2 0 / 0 0".parse::<Board4>(), Err(ParseBoardError::Not4x4("2".parse().unwrap())));
}

#[test]
fn directions_have_numbers_and_keys_have_text() {
    assert!((0..5).filter_map(Direction::from_index).eq(Direction::ALL));
    for key in Direction::ALL.map(Key::Move).into_iter().chain([Key::Undo, Key::Redo]) {
        assert_eq!(key.to_string().parse(), Ok(key));
        assert_eq!(serde_json::to_value(key).unwrap(), key.to_string());
        assert_eq!(serde_json::from_value::<Key>(key.to_string().into()).unwrap(), key);
    }
    assert!("LL".parse::<Key>().is_err() && "".parse::<Key>().is_err());
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_symmetry_changes_nothing_about_a_slide(board in boards(), rules in rules()) {
        let (canonical, way) = board.canonical();
        assert_eq!(board.transformed(way), canonical);
        for symmetry in Symmetry::ALL {
            let image = board.transformed(symmetry);
            assert_eq!(image.transformed(symmetry.inverse()), board);
            if image.size() == board.size() {
                assert!(canonical <= image && image.canonical().0 == canonical);
            }
            for (direction, slide) in Direction::ALL.into_iter().zip(rules.slide_all(&board)) {
                let turned = slide.map(|(after, points)| (after.transformed(symmetry), points));
                assert_eq!(rules.slide(&image, symmetry.direction(direction)), turned);
                assert_eq!(board.legal_mask().contains(direction), slide.is_some());
            }
        }
    }

    #[test]
    fn boards_sort_by_size_and_then_by_their_exponents(a in boards(), b in boards()) {
        assert_eq!(a.cmp(&b), (a.size(), a.exponents()).cmp(&(b.size(), b.exponents())));
        assert_eq!(a.exponent_rows().collect::<Vec<_>>().concat(), a.exponents());
    }

    #[test]
    fn a_packed_board_round_trips_and_spawns_as_the_rules_say(bits: [u64; 2], fours in 0..=100u32) {
        let (packed, rules) = (bits[0] & bits[1], Rules::default().with_four_percent(fours).unwrap());
        let fast = Board4::from_packed(packed);
        assert_eq!((fast.to_packed(), fast.to_string().parse()), (Some(packed), Ok(fast)));
        let spawns = rules.spawns(&Board::from(fast));
        assert!(fast.spawns(rules).eq(spawns.map(|(it, odds)| (fast.with_tile(it.at, it.tile).unwrap(), odds))));
    }
}
