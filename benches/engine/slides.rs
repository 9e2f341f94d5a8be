//! Slides alone, on boards from the middle of games.

use std::hint::black_box;

use engine::{Board, Board4, Direction};
use tfe::Game as Tfe;

use crate::baseline::Tables;
use crate::race::race;
use crate::workload::{Keys, mid_game_boards};

const BOARDS: usize = 4096;

/// Computes every result in full, and leaves it in memory.
#[inline(always)]
fn each<T, R>(inputs: impl IntoIterator<Item = T>, work: impl Fn(T) -> R) -> u64 {
    for input in inputs {
        black_box(&work(input));
    }
    BOARDS as u64
}

fn check(tables: &Tables, boards: &[Board4]) {
    let mut many = Vec::new();
    Board4::slide_each(boards, |slides| many.push(slides));
    assert_eq!(many.len(), boards.len());
    for (&board, many) in boards.iter().zip(many) {
        let (packed, any) = (board.to_packed().unwrap(), Board::from(board));
        let expected = tables.slide_all(packed);
        assert_eq!(Direction::ALL.map(|to| tables.slide(packed, to)), expected);
        let expected = expected.map(|it| it.map(|(it, points)| (Board4::from_packed(it), points)));
        let singly = Direction::ALL.map(|to| board.slide(to));
        assert_eq!([many, board.slide_all(), singly], [expected; 3]);
        let expected = expected.map(|it| it.map(|(it, points)| (it.into(), points)));
        assert_eq!([any.slide_all(), Direction::ALL.map(|to| any.slide(to))], [expected; 2]);
    }
}

pub fn all(tables: &Tables) {
    let boards = mid_game_boards(BOARDS);
    check(tables, &boards);
    let packed: Vec<u64> = boards.iter().filter_map(|board| board.to_packed()).collect();
    let any: Vec<Board> = boards.iter().copied().map(Board::from).collect();
    let mut keys = Keys::new(0);
    let keys: Vec<Direction> = (0..BOARDS).map(|_| keys.next()).collect();

    let tfe =
        |&b: &u64| [Tfe::move_up(b), Tfe::move_down(b), Tfe::move_left(b), Tfe::move_right(b)];
    race(
        "four slides",
        &mut [
            ("baseline", &mut || each(&packed, |&board| tables.slide_all(board))),
            ("Board4::slide_all", &mut || each(&boards, Board4::slide_all)),
            ("Board4::slide_each", &mut || {
                Board4::slide_each(&boards, |slides| _ = black_box(&slides));
                BOARDS as u64
            }),
            ("Board::slide_all", &mut || each(&any, Board::slide_all)),
            ("tfe, with no scores", &mut || each(&packed, tfe)),
        ],
    );
    race(
        "one slide",
        &mut [
            ("baseline", &mut || each(packed.iter().zip(&keys), |(&it, &to)| tables.slide(it, to))),
            ("Board4::slide", &mut || each(boards.iter().zip(&keys), |(it, &to)| it.slide(to))),
            ("Board::slide", &mut || each(any.iter().zip(&keys), |(it, &to)| it.slide(to))),
        ],
    );
}
