//! Cells, sizes, tiles, directions, keys, statuses and rules.

use engine::Direction::{Down, Left, Right, Up};
use engine::{
    Board, Cell, Direction, Key, ParseMovesError, Rules, RulesError, Size, SizeError, Spawn,
    Status, Tile, TileError, parse_moves,
};

use crate::{board, counted_items, items, signatures};

signatures! {
    |Cell { row, col }| (row, col) => fn(Cell) -> (usize, usize);

    Size::new => fn(usize, usize) -> Result<Size, SizeError>;
    Size::width => fn(Size) -> usize;
    Size::height => fn(Size) -> usize;
    Size::area => fn(Size) -> usize;
    Size::contains => fn(Size, Cell) -> bool;

    Tile::new => fn(u64) -> Result<Tile, TileError>;
    Tile::from_exponent => fn(u8) -> Result<Tile, TileError>;
    Tile::value => fn(Tile) -> u64;
    Tile::exponent => fn(Tile) -> u8;

    Direction::ALL => [Direction; 4];
    Direction::letter => fn(Direction) -> char;
    Status::ALL => [Status; 3];
    parse_moves => fn(&str) -> Result<Vec<Key>, ParseMovesError>;

    Rules::with_size => fn(Rules, Size) -> Rules;
    Rules::with_four_percent => fn(Rules, u32) -> Result<Rules, RulesError>;
    Rules::with_chain => fn(Rules, bool) -> Rules;
    Rules::with_target => fn(Rules, u64) -> Result<Rules, RulesError>;
    Rules::size => fn(Rules) -> Size;
    Rules::four_percent => fn(Rules) -> u32;
    Rules::chain => fn(Rules) -> bool;
    Rules::target => fn(Rules) -> Tile;
    Rules::custom_target => fn(Rules) -> Option<Tile>;
    Rules::slide => fn(Rules, &Board, Direction) -> Option<(Board, u64)>;
}

#[test]
fn sizes_run_from_2_to_8_and_work_in_constants() {
    const CLASSIC: Size = Size::CLASSIC;
    assert_eq!([Size::MIN_SIDE, Size::MAX_SIDE], [2_usize, 8]);
    assert_eq!(const { (CLASSIC.width(), CLASSIC.height(), CLASSIC.area()) }, (4, 4, 16));
    const { assert!(!CLASSIC.contains(Cell { row: 4, col: 0 })) };
    assert_eq!(Size::default(), CLASSIC);
}

#[test]
fn sizes_are_width_first_and_cells_row_first() {
    let size = Size::new(5, 3).unwrap();
    assert_eq!(size.to_string(), "5x3");
    assert!(Size::new(3, 5).unwrap() < size);
    let cells = counted_items(size.cells());
    assert_eq!(cells[7], Cell { row: 1, col: 2 });
    assert!(cells.is_sorted());
}

#[test]
fn tiles_run_from_2_to_2_to_the_48_and_work_in_constants() {
    assert_eq!(const { (Tile::TWO.value(), Tile::MAX.exponent()) }, (2, 48));
    assert_eq!(const { [Tile::new(4), Tile::from_exponent(2)] }, [Ok(Tile::FOUR); 2]);
    assert_eq!(Tile::FOUR.to_string(), "4");
    assert!(Tile::TWO < Tile::FOUR);
}

#[test]
fn directions_are_these_four_in_this_order() {
    let letter = |direction| match direction {
        Up => 'U',
        Down => 'D',
        Left => 'L',
        Right => 'R',
    };
    assert_eq!(Direction::ALL, [Up, Down, Left, Right]);
    assert_eq!(Direction::ALL.map(|direction| direction as usize), [0, 1, 2, 3]);
    assert_eq!(Direction::ALL.map(Direction::letter), Direction::ALL.map(letter));
    assert_eq!(const { Left.letter() }, 'L');
    assert!(Direction::ALL.is_sorted());
}

#[test]
fn statuses_are_these_three_in_this_order() {
    let name = |status| match status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    assert_eq!(Status::ALL.map(name), ["playing", "won", "lost"]);
    assert_eq!(Status::ALL.map(|status| status.to_string()), Status::ALL.map(name));
    assert_eq!(Status::ALL.map(|status| status as usize), [0, 1, 2]);
}

#[test]
fn keys_are_moves_undo_and_redo() {
    let name = |key| match key {
        Key::Move(direction) => Direction::to_string(&direction),
        Key::Undo => "undo".to_owned(),
        Key::Redo => "redo".to_owned(),
    };
    let keys = parse_moves("left undo redo").unwrap();
    assert_eq!(keys, [Key::Move(Left), Key::Undo, Key::Redo]);
    for key in keys {
        assert_eq!(key.to_string(), name(key));
    }
    assert_eq!(Key::MAX_TEXT_LEN, 64_usize << 20);
}

#[test]
fn rules_are_built_and_read_in_constant_functions() {
    const fn changed(rules: Rules) -> Rules {
        let Ok(rules) = rules.with_four_percent(25) else { panic!() };
        let Ok(rules) = rules.with_target(8) else { panic!() };
        rules.with_size(Size::CLASSIC).with_chain(true)
    }
    const fn options(rules: Rules) -> (Size, u32, bool, Option<Tile>) {
        (rules.size(), rules.four_percent(), rules.chain(), rules.custom_target())
    }
    assert_eq!(options(Rules::default()), (Size::CLASSIC, 10, false, None));
    assert_eq!(options(changed(Rules::default())), (Size::CLASSIC, 25, true, Tile::new(8).ok()));
}

#[test]
fn possible_spawns_come_with_their_odds() {
    let spawns: Vec<(Spawn, f64)> = items(Rules::default().spawns(&board("2 4 / 8 0")));
    let found: Vec<_> = spawns.iter().map(|&(spawn, odds)| (spawn.at, spawn.tile, odds)).collect();
    let at = Cell { row: 1, col: 1 };
    assert_eq!(found, [(at, Tile::TWO, 0.9), (at, Tile::FOUR, 0.1)]);
}
