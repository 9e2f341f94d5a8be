//! Each reason against the board, by another way of working it out.

use std::cmp::Reverse;
use std::collections::HashSet;

use engine::Direction::{self, Down, Left, Right, Up};
use engine::{Board, Game, Rules, Tile};
use solver::Reason;

use crate::{board, greedy, played, random};

#[test]
fn each_reason_is_given_where_it_has_the_highest_priority() {
    let tight = "64 32 16 8 / 32 16 8 4 / 16 8 4 2 / 64 32 16 0";
    for (text, worse, better, reason) in [
        (tight, Right, Down, Some(Reason::SpawnCanEndGame)),
        ("0 0 0 0 / 0 2 0 0 / 0 4 0 0 / 512 64 8 0", Up, Down, None),
        ("0 0 0 2 / 0 2 0 0 / 0 4 0 0 / 512 64 8 0", Up, Down, Some(Reason::LeavesCorner)),
        ("0 0 0 0 / 0 0 0 0 / 0 0 8 0 / 2 0 16 0", Left, Up, Some(Reason::WallsInTile)),
        ("0 0 0 0 / 0 0 0 0 / 0 0 64 0 / 2 0 128 0", Left, Right, Some(Reason::MissesCorner)),
        ("0 0 0 0 / 0 0 0 0 / 0 16 16 0 / 0 0 2 0", Down, Left, Some(Reason::MissesMerge)),
        ("2 2 4 8 / 4 8 16 4 / 2 4 2 8 / 8 0 4 4", Down, Left, Some(Reason::MissesPair)),
    ] {
        assert_eq!(Reason::of(Rules::default(), &board(text), worse, better), reason, "{text}");
    }
}

type Rows = Vec<Vec<u64>>;

/// The board after each spawn, as often as its odds in tenths.
fn spawned(rows: &Rows) -> Vec<Board> {
    let empty = cells(rows).into_iter().filter(|&(.., tile)| tile == 0);
    let with = |(row, col, _): (usize, usize, u64), tile| {
        let mut rows = rows.clone();
        rows[row][col] = tile;
        Board::from_rows(&rows).unwrap()
    };
    empty.flat_map(|cell| [vec![with(cell, 2); 9], vec![with(cell, 4)]].concat()).collect()
}

fn moves_left(rows: &Rows) -> Vec<usize> {
    let left = |board: &Board| Direction::ALL.into_iter().filter_map(|to| board.slide(to)).count();
    spawned(rows).iter().map(left).collect()
}

/// The rows, and then the columns.
fn lines(rows: &Rows) -> Rows {
    let columns = (0..rows[0].len()).map(|col| rows.iter().map(|row| row[col]).collect());
    rows.iter().cloned().chain(columns).collect()
}

/// How many slides a largest tile is from a corner.
fn from_corner(rows: &Rows) -> usize {
    let is_inside = |at: usize, length: usize| usize::from(at > 0 && at + 1 < length);
    let rank = |(row, col, tile)| {
        (Reverse(tile), is_inside(row, rows.len()) + is_inside(col, rows[0].len()))
    };
    cells(rows).into_iter().map(rank).min().unwrap().1
}

/// The different tiles from 16 up that are neighbours, the larger first.
fn links(rows: &Rows) -> HashSet<(u64, u64)> {
    let lines = lines(rows);
    let pairs = lines.iter().flat_map(|line| line.windows(2));
    let pairs = pairs.map(|two| (two[0].max(two[1]), two[0].min(two[1])));
    pairs.filter(|&(larger, smaller)| larger > smaller && smaller >= 16).collect()
}

/// The largest tile that the next classic slide can make.
fn pair(rows: &Rows) -> Option<Tile> {
    let game = Game::from_board(Board::from_rows(rows).unwrap(), Rules::default(), 0).unwrap();
    let made = |to| game.clone().apply(to).merges().map(|merge| merge.tile).max();
    Direction::ALL.into_iter().filter_map(made).max()
}

fn cells(rows: &Rows) -> Vec<(usize, usize, u64)> {
    let in_row = |row: usize| (0..rows[0].len()).map(move |col| (row, col, rows[row][col]));
    (0..rows.len()).flat_map(in_row).collect()
}

fn walled_in(rows: &Rows) -> usize {
    let at = |row: usize, col: usize| {
        rows.get(row).and_then(|it| it.get(col)).copied().unwrap_or(u64::MAX)
    };
    let is_walled_in = |&(row, col, tile): &(usize, usize, u64)| {
        let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let around = [at(above, col), at(row + 1, col), at(row, left), at(row, col + 1)];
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
        Reason::MissesMerge => {
            let merged = |to| {
                let mut game = Game::from_board(*before, rules, 0).unwrap();
                game.apply(to).merges().map(|merge| merge.tile).max()
            };
            merged(moves[1]) > merged(moves[0])
        }
        Reason::LeavesLessRoom => left[0].len() < left[1].len(),
        Reason::MissesCorner => from_corner(&worse) > from_corner(&better),
        Reason::LeavesRowLoose => lines(&worse).iter().zip(lines(&better)).any(|(loose, full)| {
            let is_cornered = [loose[0], loose[loose.len() - 1]].contains(&top(&worse));
            is_cornered && loose.contains(&0) && !full.contains(&0)
        }),
        Reason::BreaksChain => !links(&better).is_subset(&links(&worse)),
        Reason::MissesPair => pair(&better) > pair(&worse),
        _ => false,
    }
}

#[test]
fn no_reason_is_ever_false_and_each_is_given_somewhere() {
    let mut given = Vec::new();
    let games =
        |rules, seed| [played(greedy, rules, seed, 300), played(random(seed), rules, seed, 300)];
    for rules in ["", "size=3x3", "size=4x2", "size=3x5", "chain"].map(|it| it.parse().unwrap()) {
        for game in (0..3).flat_map(|seed| games(rules, seed)) {
            let mut again = game.replay().opening();
            for direction in game.replay().moves() {
                let before = *again.apply(direction).before();
                for other in before.legal_moves() {
                    let reason = Reason::of(rules, &before, direction, other);
                    let holds =
                        reason.is_none_or(|it| is_true(it, rules, &before, [direction, other]));
                    assert!(holds, "{reason:?} {direction} {other}\n{before}");
                    given.extend(reason);
                }
            }
        }
    }
    assert!(Reason::ALL.iter().all(|reason| given.contains(reason)));
}
