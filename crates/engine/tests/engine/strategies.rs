use engine::{Board, Cell, Direction, Game, Key, Rules, Size, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2048);
    ProptestConfig { cases: 400, rng_seed, failure_persistence: None, ..Default::default() }
}

pub fn sizes() -> impl Strategy<Value = Size> {
    // 4x4 has code of its own, so it gets a third of the cases.
    let any =
        (2..=8usize, 2..=8usize).prop_map(|(width, height)| Size::new(width, height).unwrap());
    prop_oneof![1 => Just(Size::CLASSIC), 2 => any]
}

pub fn directions() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL)
}

pub fn keys() -> impl Strategy<Value = Vec<Key>> {
    let burst = |key, most: usize| (1..=most).prop_map(move |count: usize| vec![key; count]);
    let moves = prop::collection::vec(directions().prop_map(Key::Move), 1..15);
    let bursts = prop_oneof![3 => moves, 1 => burst(Key::Undo, 12), 1 => burst(Key::Redo, 12)];
    prop::collection::vec(bursts, 0..12).prop_map(|bursts| bursts.concat())
}

/// Sparse to full, with few or many different tiles, up to the largest. Each has a tile.
pub fn boards_without_walls() -> impl Strategy<Value = Board> {
    let lowest = prop_oneof![Just(1u8), Just(14), Just(46), 1..=48u8];
    let cells = prop::collection::vec((0..4u8, any::<u8>()), 64);
    (sizes(), lowest, 1..12u8, 0..4u8, cells).prop_map(|(size, lowest, kinds, holes, cells)| {
        let exponent = |&(luck, kind): &(u8, u8)| {
            if luck < holes { 0 } else { (lowest + kind % kinds).min(48) }
        };
        let exponents: Vec<u8> = cells[..size.area()].iter().map(exponent).collect();
        let board = Board::from_exponents(size, &exponents).unwrap();
        match board.max_tile() {
            Some(_) => board,
            None => board.with_tile(Cell { row: 1, col: 0 }, Tile::TWO).unwrap(),
        }
    })
}

/// A quarter of them have walls.
pub fn boards() -> impl Strategy<Value = Board> {
    let walls = prop_oneof![3 => Just(vec![]), 1 => prop::collection::vec(0..64usize, 1..8)];
    (boards_without_walls(), walls).prop_map(|(board, walls)| {
        walls.into_iter().fold(board, |board, index| {
            let at = board.size().cells().cycle().nth(index).unwrap();
            board.with_wall(at).ok().filter(|it| it.max_tile().is_some()).unwrap_or(board)
        })
    })
}

/// Some of them have walls, `evil` or both.
pub fn rules() -> impl Strategy<Value = Rules> {
    let walls = prop_oneof![4 => Just(0), 1 => 1..4usize, 1 => 1..62usize];
    (rules_without_modes(), walls, prop::bool::weighted(0.2)).prop_map(|(rules, walls, evil)| {
        rules.with_evil(evil).with_walls(walls.min(rules.size().max_walls())).unwrap()
    })
}

pub fn rules_without_modes() -> impl Strategy<Value = Rules> {
    let target = prop::option::of(prop_oneof![3..6u8, 3..=48u8]);
    (sizes(), 0..=100u32, any::<bool>(), target).prop_map(|(size, fours, chain, target)| {
        let rules =
            Rules::default().with_size(size).with_chain(chain).with_four_percent(fours).unwrap();
        target.map_or(rules, |exponent| rules.with_target(1 << exponent).unwrap())
    })
}

/// A game before its first move, half the time from a given board.
pub fn games() -> impl Strategy<Value = Game> {
    let parts = (rules(), any::<u64>(), prop::option::of(boards()));
    parts.prop_map(|(rules, seed, start)| open(rules, seed, start))
}

pub fn open(rules: Rules, seed: u64, start: Option<Board>) -> Game {
    match start {
        Some(board) => Game::from_board(board, rules, seed).unwrap(),
        None => Game::with_rules(rules, seed),
    }
}

pub fn press(game: &mut Game, key: Key) -> bool {
    match key {
        Key::Move(direction) => game.apply(direction).moved(),
        Key::Undo => game.undo(),
        Key::Redo => game.redo(),
    }
}

/// A game after moves, undos and redos.
pub fn played_games() -> impl Strategy<Value = Game> {
    (games(), keys()).prop_map(|(mut game, keys)| {
        for key in keys {
            press(&mut game, key);
        }
        game
    })
}
