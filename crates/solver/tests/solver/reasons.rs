//! Each reason against the board, by another way of working it out.

use engine::Direction::{self, Down, Left, Right, Up};
use engine::{Board, Rules};
use solver::Reason;

use crate::{board, greedy, played, random, sized};

#[test]
fn each_reason_is_given_where_it_is_the_weightiest() {
    for (text, worse, better, reason) in [
        (
            "64 32 16 8 / 32 16 8 4 / 16 8 4 2 / 64 32 16 0",
            Right,
            Down,
            Some(Reason::SpawnCanEndGame),
        ),
        ("0 0 0 0 / 0 2 0 0 / 0 4 0 0 / 512 64 8 0", Up, Down, None),
        ("0 0 0 2 / 0 2 0 0 / 0 4 0 0 / 512 64 8 0", Up, Down, Some(Reason::LeavesCorner)),
        ("0 0 0 0 / 0 0 0 0 / 0 0 64 0 / 2 0 128 0", Left, Right, Some(Reason::WallsInTile)),
        ("0 0 0 0 / 0 0 2 0 / 0 16 16 0 / 0 0 0 0", Down, Left, Some(Reason::MissesMerge)),
        ("2 2 4 8 / 4 8 16 4 / 2 4 2 8 / 8 0 4 4", Down, Left, Some(Reason::LeavesLessRoom)),
    ] {
        assert_eq!(Reason::of(Rules::default(), &board(text), worse, better), reason, "{text}");
    }
}

type Rows = Vec<Vec<u64>>;

/// For each spawn, in tenths by its odds, how many moves it leaves.
fn moves_left(rows: &Rows) -> Vec<usize> {
    let empty = cells(rows).into_iter().filter(|&(.., tile)| tile == 0);
    let left = |(row, col, _): (usize, usize, u64), tile| {
        let mut rows = rows.clone();
        rows[row][col] = tile;
        let board = Board::from_rows(&rows).unwrap();
        Direction::ALL.into_iter().filter_map(|to| board.slide(to)).count()
    };
    empty.flat_map(|cell| [vec![left(cell, 2); 9], vec![left(cell, 4)]].concat()).collect()
}

fn cells(rows: &Rows) -> Vec<(usize, usize, u64)> {
    (0..rows.len())
        .flat_map(|row| (0..rows[0].len()).map(move |col| (row, col, rows[row][col])))
        .collect()
}

fn walled_in(rows: &Rows) -> usize {
    let at = |row: usize, col: usize| {
        rows.get(row).and_then(|it| it.get(col)).copied().unwrap_or(u64::MAX)
    };
    let is_walled_in = |&(row, col, tile): &(usize, usize, u64)| {
        let around = [
            at(row.wrapping_sub(1), col),
            at(row + 1, col),
            at(row, col.wrapping_sub(1)),
            at(row, col + 1),
        ];
        tile > 0 && around.iter().all(|&other| other >= 4 * tile)
    };
    cells(rows).into_iter().filter(is_walled_in).count()
}

fn is_true(reason: Reason, rules: Rules, before: &Board, moves: [Direction; 2]) -> bool {
    let [worse, better] = moves.map(|to| rules.slide(before, to).unwrap().0.rows());
    let (left, rows) = ([&worse, &better].map(moves_left), before.rows());
    let top = |rows: &Rows| rows.concat().into_iter().max().unwrap();
    match reason {
        Reason::SpawnCanEndGame => {
            let [a, b] = left.each_ref().map(|it| it.iter().filter(|&&moves| moves == 0).count());
            a * left[1].len() > b * left[0].len()
        }
        Reason::LeavesCorner => cells(&rows).into_iter().any(|(row, col, tile)| {
            let is_corner = row % (rows.len() - 1) == 0 && col % (rows[0].len() - 1) == 0;
            is_corner
                && tile == top(&rows)
                && worse[row][col] < tile
                && better[row][col] == top(&better)
        }),
        Reason::WallsInTile => {
            walled_in(&worse) > walled_in(&rows) && walled_in(&worse) > walled_in(&better)
        }
        Reason::NextMoveForced => left[0].contains(&1) && left[1].iter().all(|&moves| moves > 1),
        Reason::MissesMerge => {
            let merged = |to| {
                let mut game = engine::Game::from_board(*before, rules, 0).unwrap();
                game.apply(to).merges().map(|merge| merge.tile).max()
            };
            merged(moves[1]) > merged(moves[0])
        }
        Reason::LeavesLessRoom => left[0].len() < left[1].len(),
        _ => false,
    }
}

#[test]
fn no_reason_is_ever_false_and_each_is_given_somewhere() {
    let mut given = Vec::new();
    for rules in
        [sized("4x4"), sized("3x3"), sized("4x2"), sized("3x5"), sized("4x4").with_chain(true)]
    {
        for game in (0..3).flat_map(|seed| {
            [played(greedy, rules, seed, 300), played(random(seed), rules, seed, 300)]
        }) {
            let mut again = game.replay().opening();
            for direction in game.replay().moves() {
                let before = *again.board();
                for other in before.legal_moves() {
                    let Some(reason) = Reason::of(rules, &before, direction, other) else {
                        continue;
                    };
                    assert!(
                        is_true(reason, rules, &before, [direction, other]),
                        "{reason:?} {direction} {other}\n{before}"
                    );
                    given.push(reason);
                }
                again.apply(direction);
            }
        }
    }
    assert!(Reason::ALL.iter().all(|reason| given.contains(reason)));
}

#[test]
fn reasons_are_written_as_stable_words() {
    assert_eq!(
        serde_json::to_string(Reason::ALL).unwrap(),
        r#"["spawn-can-end-game","leaves-corner","walls-in-tile","next-move-forced","misses-merge","leaves-less-room"]"#
    );
}
