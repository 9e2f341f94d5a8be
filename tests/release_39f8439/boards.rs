//! What boards gained for searching, `MoveMask` and `Symmetry`.

use engine::Direction::{Down, Left, Right, Up};
use engine::{Board, Board4, Direction, MoveMask, ParseBoardError, Rules, Symmetry};

use crate::{AutoTraits, board, items, signatures};

signatures! {
    Board::legal_mask => fn(&Board) -> MoveMask;
    Board::slide_all => fn(&Board) -> [Option<(Board, u64)>; 4];
    Board::transformed => fn(&Board, Symmetry) -> Board;
    Board::canonical => fn(&Board) -> (Board, Symmetry);
    Rules::slide_all => fn(Rules, &Board) -> [Option<(Board, u64)>; 4];

    Board4::from_packed => fn(u64) -> Board4;
    Board4::to_packed => fn(Board4) -> Option<u64>;
    Board4::legal_mask => fn(&Board4) -> MoveMask;
    Board4::transformed => fn(&Board4, Symmetry) -> Board4;
    Board4::canonical => fn(&Board4) -> (Board4, Symmetry);

    Direction::from_index => fn(usize) -> Option<Direction>;
    MoveMask::bits => fn(MoveMask) -> u8;
    MoveMask::contains => fn(MoveMask, Direction) -> bool;
    MoveMask::is_empty => fn(MoveMask) -> bool;
    Symmetry::ALL => [Symmetry; 8];
    Symmetry::inverse => fn(Symmetry) -> Symmetry;
    Symmetry::direction => fn(Symmetry, Direction) -> Direction;
}

#[test]
fn rows_of_exponents_are_borrowed() {
    fn listed<'a>(
        rows: impl ExactSizeIterator<Item = &'a [u8]> + Clone + AutoTraits,
    ) -> Vec<&'a [u8]> {
        rows.collect()
    }
    assert_eq!(listed(board("2 0 8 / 0 4 0").exponent_rows()), [[1, 0, 3], [0, 2, 0]]);
}

#[test]
fn mask_has_a_bit_for_each_direction() {
    const fn read(mask: MoveMask) -> (u8, bool, bool) {
        (mask.bits(), mask.contains(Down), mask.is_empty())
    }
    let mask = board("2 0 / 0 0").legal_mask();
    assert_eq!([mask, MoveMask::default()].map(read), [(0b1010, true, false), (0, false, true)]);
    assert_eq!(items(mask.iter()), [Down, Right]);
    assert_eq!(const { [Direction::from_index(2), Direction::from_index(4)] }, [Some(Left), None]);
}

#[test]
fn fast_board_is_parsed_packed_spawned_on_and_slid_in_bulk() {
    let fast: Board4 = "1230000000000000".parse().unwrap();
    assert_eq!((fast.to_packed(), Board4::from_packed(0x321)), (Some(0x321), fast));
    let small = board("2 0 / 0 0").size();
    assert_eq!("2 0 / 0 0".parse::<Board4>(), Err(ParseBoardError::Not4x4(small)));

    let spawns: Vec<(Board4, f64)> = items(fast.spawns(Rules::default()));
    assert_eq!((spawns.len(), spawns[0].0.to_packed()), (26, Some(0x1321)));
    let mut slid = Vec::new();
    Board4::slide_each(&[fast], |slides: [Option<(Board4, u64)>; 4]| slid.push(slides));
    assert_eq!(slid, [fast.slide_all()]);
}

#[test]
fn symmetries_are_these_eight_in_this_order() {
    let image = |symmetry| match symmetry {
        Symmetry::Identity => (0, "2 4 / 8 16"),
        Symmetry::MirrorLeftRight => (1, "4 2 / 16 8"),
        Symmetry::MirrorTopBottom => (2, "8 16 / 2 4"),
        Symmetry::RotateHalf => (3, "16 8 / 4 2"),
        Symmetry::Transpose => (4, "2 8 / 4 16"),
        Symmetry::RotateRight => (5, "8 2 / 16 4"),
        Symmetry::RotateLeft => (6, "4 16 / 2 8"),
        Symmetry::AntiTranspose => (7, "16 4 / 8 2"),
    };
    let first = board("2 4 / 8 16");
    for (index, symmetry) in Symmetry::ALL.into_iter().enumerate() {
        let turned = first.transformed(symmetry);
        assert_eq!(image(symmetry), (index, format!("{turned:#}").as_str()));
        assert_eq!((symmetry as usize, turned.canonical()), (index, (first, symmetry.inverse())));
    }
    assert!(Symmetry::ALL.is_sorted());
    assert_eq!(const { Symmetry::RotateLeft.inverse().direction(Up) }, Right);
}
