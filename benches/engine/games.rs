//! Whole games of random keys.

use std::hint::black_box;

use engine::{Batch, Direction, Game, Rules};

use crate::baseline::Tables;
use crate::race::{Contender, race};
use crate::workload::{Keys, long_game, play};

const GAMES: u64 = 1024;

/// The total score and number of moves.
fn totals(play_game: impl Fn(u64, Keys) -> (u64, u64)) -> (u64, u64) {
    let games = (0..black_box(GAMES)).map(|seed| play_game(seed, Keys::new(seed)));
    games.fold((0, 0), |sum, game| (sum.0 + game.0, sum.1 + game.1))
}

fn engine_game(seed: u64, mut keys: Keys) -> (u64, u64) {
    let mut game = Game::new(seed);
    while game.apply(keys.next()).moved() || !game.is_over() {}
    (game.score(), game.move_count())
}

/// `tfe` cannot be seeded and never spawns a 4, so its games are other and longer ones. It keeps
/// no score, and this loop is leaner than its own `Game::play`.
fn tfe_game(_seed: u64, mut keys: Keys) -> (u64, u64) {
    use tfe::{Direction as To, Game as Tfe};
    let is_stuck = |board| Tfe::move_left(board) == board && Tfe::move_up(board) == board;
    let (mut board, mut moves) = (Tfe::new().board, 0);
    loop {
        let slid =
            Tfe::execute(board, &[To::Up, To::Down, To::Left, To::Right][keys.next() as usize]);
        if slid != board {
            board = slid | Tfe::spawn_tile(slid);
            moves += 1;
        } else if Tfe::count_empty(board) == 0 && is_stuck(board) {
            return (0, moves);
        }
    }
}

/// A batch, and the keys of each of its games, drawn beforehand. A step's keys lie together.
struct Stepped {
    batch: Batch,
    keys: Vec<Vec<Direction>>,
    /// How many of the keys are not blocked.
    moves: u64,
}

impl Stepped {
    const STEPS: usize = 1000;

    fn new(rules: Rules) -> Self {
        let mut keys: Vec<_> = (0..GAMES).map(Keys::new).collect();
        let keys: Vec<Vec<_>> =
            (0..Self::STEPS).map(|_| keys.iter_mut().map(Keys::next).collect()).collect();
        let (mut batch, mut moves) = (Batch::new(rules, 0..GAMES), 0);
        for keys in &keys {
            let pairs = batch.legal_masks().iter().zip(keys);
            moves += pairs.filter(|(legal, key)| legal.contains(**key)).count() as u64;
            batch.step(keys).unwrap();
            batch.restart_finished();
        }
        Self { batch: Batch::new(rules, 0..GAMES), keys, moves }
    }

    /// Returns the number of moves.
    fn play(&self, look: impl Fn(&Batch)) -> u64 {
        let mut batch = self.batch.clone();
        for keys in &self.keys {
            batch.step(keys).unwrap();
            batch.restart_finished();
            look(black_box(&batch));
        }
        self.moves
    }

    /// The total score of the first games.
    fn score(&self) -> u64 {
        let mut batch = self.batch.clone();
        self.keys.iter().for_each(|keys| batch.step(keys).unwrap());
        batch.scores().iter().sum()
    }
}

pub fn classic(tables: &Tables) {
    let baseline_game = |seed, mut keys: Keys| tables.play(seed, || keys.next());
    let expected = totals(baseline_game);
    let sized = |size: &str| Stepped::new(Rules::default().with_size(size.parse().unwrap()));
    let [classic, small, large] = ["4x4", "3x3", "5x5"].map(sized);
    assert_eq!((totals(engine_game), classic.score()), (expected, expected.0));
    race(
        "a move of a whole 4x4 game",
        &mut [
            ("baseline", &mut || totals(baseline_game).1),
            ("Game::apply", &mut || totals(engine_game).1),
            ("Batch::step", &mut || classic.play(|_| ())),
            ("and Batch::exponents", &mut || classic.play(|it| _ = black_box(it.exponents()))),
            ("Batch::step on 3x3", &mut || small.play(|_| ())),
            ("Batch::step on 5x5", &mut || large.play(|_| ())),
            ("tfe", &mut || totals(tfe_game).1),
        ],
    );
}

/// A move must cost no more for the moves before it.
pub fn long() {
    const STRETCH: u64 = 100_000;
    let stretch = |start: &Game| {
        let mut game = start.clone();
        play(&mut game, &mut Keys::new(2), STRETCH);
        assert_eq!(game.move_count(), start.move_count() + STRETCH);
        STRETCH
    };
    let (early, late) = (long_game(0), long_game(1_000_000 - STRETCH));
    let contenders: &mut [Contender] =
        &mut [("first", &mut || stretch(&early)), ("last", &mut || stretch(&late))];
    race("a move among the first and last 100,000 of 1,000,000 on 8x8", contenders);
}
