//! The engine beside its peers. docs/performance.md has the results.

mod baseline;
mod workload;

use std::hint::black_box;
use std::time::{Duration, Instant};

use baseline::{Tables, pack};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use engine::{Board, Direction, Game};
use workload::{Keys, long_game, mid_game_boards, play};

const BOARDS: usize = 4096;
const GAMES: u64 = 1000;

fn slides(c: &mut Criterion) {
    let tables = Tables::new();
    let boards = mid_game_boards(BOARDS);
    let packed: Vec<u64> = boards.iter().copied().map(pack).collect();
    let general: Vec<Board> = boards.iter().copied().map(Board::from).collect();
    let mut keys = Keys::new(0);
    let directions: Vec<Direction> = (0..BOARDS).map(|_| keys.next()).collect();
    for board in &boards {
        let ours =
            board.slide_all().map(|slide| slide.map(|(after, points)| (pack(after), points)));
        assert_eq!(ours, tables.slide_all(pack(*board)));
        assert_eq!(ours, Direction::ALL.map(|direction| tables.slide(pack(*board), direction)));
    }

    let mut group = c.benchmark_group("four slides");
    group.throughput(Throughput::Elements(BOARDS as u64));
    group.bench_function("engine", |b| b.iter(|| each(&boards, |board| board.slide_all())));
    group
        .bench_function("baseline", |b| b.iter(|| each(&packed, |&board| tables.slide_all(board))));
    group.bench_function("tfe, no scores", |b| {
        use tfe::Game as Tfe;
        let all =
            |&b: &u64| [Tfe::move_up(b), Tfe::move_down(b), Tfe::move_left(b), Tfe::move_right(b)];
        b.iter(|| each(&packed, all));
    });
    group.finish();

    let mut group = c.benchmark_group("one slide");
    group.throughput(Throughput::Elements(BOARDS as u64));
    group.bench_function("engine", |b| {
        b.iter(|| each(boards.iter().zip(&directions), |(board, &to)| board.slide(to)));
    });
    group.bench_function("engine, any size", |b| {
        b.iter(|| each(general.iter().zip(&directions), |(board, &to)| board.slide(to)));
    });
    group.bench_function("baseline", |b| {
        b.iter(|| each(packed.iter().zip(&directions), |(&board, &to)| tables.slide(board, to)));
    });
    group.finish();
}

/// Computes every result in full, and leaves it in memory.
#[inline(always)]
fn each<T, R>(inputs: impl IntoIterator<Item = T>, work: impl Fn(T) -> R) {
    for input in inputs {
        black_box(&work(input));
    }
}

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
    let (mut board, mut moves) = (Tfe::new().board, 0);
    loop {
        let slid =
            Tfe::execute(board, &[To::Up, To::Down, To::Left, To::Right][keys.next() as usize]);
        if slid != board {
            board = slid | Tfe::spawn_tile(slid);
            moves += 1;
        } else if Tfe::count_empty(board) == 0
            && Tfe::move_left(board) == board
            && Tfe::move_up(board) == board
        {
            return (0, moves);
        }
    }
}

fn games(c: &mut Criterion) {
    let tables = Tables::new();
    let baseline_game = |seed, mut keys: Keys| tables.play(seed, || keys.next());
    let (score, moves) = totals(engine_game);
    assert_eq!((score, moves), totals(baseline_game));

    let mut group = c.benchmark_group("whole 4x4 games");
    group.throughput(Throughput::Elements(moves));
    group.bench_function("engine", |b| b.iter(|| totals(engine_game)));
    group.bench_function("baseline", |b| b.iter(|| totals(baseline_game)));
    group.bench_function("tfe", |b| {
        // Its time for as many moves as the others make.
        b.iter_custom(|rounds| {
            let began = Instant::now();
            let its_moves: u64 = (0..rounds).map(|_| totals(tfe_game).1).sum();
            began.elapsed().mul_f64((moves * rounds) as f64 / its_moves as f64)
        });
    });
    group.finish();
}

fn long_games(c: &mut Criterion) {
    const STRETCH: u64 = 10_000;
    let mut group = c.benchmark_group("8x8 game of 1,000,000 moves");
    group.throughput(Throughput::Elements(1_000_000));
    group.bench_function("whole", |b| b.iter(|| long_game(black_box(1_000_000))));

    group.throughput(Throughput::Elements(STRETCH));
    for (name, start) in [("first 10,000", 0), ("last 10,000", 1_000_000 - STRETCH)] {
        let start = long_game(start);
        let time_stretch = |round| {
            let (mut game, mut keys) = (start.clone(), Keys::new(round));
            // A clone's log is exactly full, which a log that grew by play is only rarely.
            play(&mut game, &mut keys, 1);
            let began = Instant::now();
            play(&mut game, &mut keys, STRETCH);
            let took = began.elapsed();
            assert_eq!(game.move_count(), start.move_count() + 1 + STRETCH);
            took
        };
        group.bench_function(name, |b| b.iter_custom(|rounds| (0..rounds).map(time_stretch).sum()));
    }
    group.finish();
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(30)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    targets = slides, games, long_games
}
criterion_main!(benches);
