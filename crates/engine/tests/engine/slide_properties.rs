use std::collections::BTreeMap;

use engine::{Board, Cell, Direction, Game, Rules, Size, Tile};
use proptest::prelude::*;

use crate::strategies::{boards, config, directions, rules};

fn sum(board: &Board) -> u64 {
    board.tiles().map(|(_, tile)| tile.value()).sum()
}

/// The tiles that `slides()` brings to each cell, with those that stay there.
fn arrivals(before: &Board, outcome: &engine::MoveOutcome) -> BTreeMap<Cell, Vec<Tile>> {
    let mut cells: BTreeMap<Cell, Vec<Tile>> =
        before.tiles().map(|(at, tile)| (at, vec![tile])).collect();
    for slide in outcome.slides() {
        assert_eq!(cells.remove(&slide.from), Some(vec![slide.tile]));
    }
    for slide in outcome.slides() {
        cells.entry(slide.to).or_default().push(slide.tile);
    }
    cells
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn slide_conserves_the_sum_of_tiles(board in boards(), rules in rules(), direction in directions()) {
        let after = rules.slide(&board, direction).map_or(board, |(after, _)| after);
        prop_assert_eq!(sum(&after), sum(&board));
    }

    #[test]
    fn score_delta_is_the_sum_of_the_merges(board in boards(), rules in rules(), direction in directions()) {
        let mut game = Game::from_board(board, rules, 0).unwrap();
        let outcome = game.apply(direction);
        let merged: u64 = outcome.merges().map(|merge| merge.tile.value()).sum();
        prop_assert_eq!((outcome.score_delta(), game.score()), (merged, merged));
    }

    #[test]
    fn no_tile_merges_twice_without_chain(board in boards(), direction in directions()) {
        let outcome = Game::from_board(board, Rules::default(), 0).unwrap().apply(direction);
        for tiles in arrivals(&board, &outcome).values() {
            prop_assert!(tiles.len() == 1 || tiles.len() == 2 && tiles[0] == tiles[1]);
        }
    }

    #[test]
    fn chain_is_the_slide_repeated(board in boards(), direction in directions()) {
        let mut expected = None;
        let (mut position, mut total) = (board, 0);
        while let Some((after, points)) = position.slide(direction) {
            (position, total) = (after, total + points);
            expected = Some((position, total));
        }
        prop_assert_eq!(Rules::default().with_chain(true).slide(&board, direction), expected);
    }

    #[test]
    fn events_turn_the_old_board_into_the_new(board in boards(), rules in rules(), direction in directions(), seed: u64) {
        let mut game = Game::from_board(board, rules, seed).unwrap();
        let outcome = game.apply(direction);
        let arrivals = arrivals(&board, &outcome);
        let mut rebuilt = board.tiles().fold(board, |it, (at, _)| it.with_tile(at, None).unwrap());
        if rules.chain() {
            // A merged tile may move on in a later pass, so go by what arrives in each cell.
            for (&at, tiles) in &arrivals {
                let tile = Tile::new(tiles.iter().map(|tile| tile.value()).sum()).unwrap();
                rebuilt = rebuilt.with_tile(at, tile).unwrap();
            }
        } else {
            let moved = arrivals.iter().map(|(&at, tiles)| (at, tiles[0]));
            for (at, tile) in moved.chain(outcome.merges().map(|merge| (merge.at, merge.tile))) {
                rebuilt = rebuilt.with_tile(at, tile).unwrap();
            }
            prop_assert!(outcome.merges().map(|merge| merge.at).is_sorted());
        }
        prop_assert_eq!(outcome.merges().count(), board.tiles().count() - arrivals.len());
        prop_assert!(outcome.slides().map(|slide| slide.from).is_sorted());
        if let Some(spawn) = outcome.spawned() {
            prop_assert_eq!(rebuilt.get(spawn.at), None);
            rebuilt = rebuilt.with_tile(spawn.at, spawn.tile).unwrap();
        }
        prop_assert_eq!(&rebuilt, game.board());
    }

    #[test]
    fn over_exactly_when_all_moves_are_blocked(board in boards(), rules in rules()) {
        let game = Game::from_board(board, rules, 0).unwrap();
        let legal: Vec<_> = Direction::ALL.into_iter().filter(|&to| game.clone().apply(to).moved()).collect();
        prop_assert_eq!(game.is_over(), legal.is_empty());
        prop_assert_eq!(board.slide_all().map(|it| it.is_some()), Direction::ALL.map(|to| legal.contains(&to)));
        prop_assert_eq!(board.legal_moves().collect::<Vec<_>>(), legal);
    }

    #[test]
    fn board4_agrees_with_board(board in boards(), row in 0..5usize, col in 0..5usize) {
        let Ok(fast) = engine::Board4::try_from(board) else {
            prop_assert!(board.size() != Size::CLASSIC || board.has_walls());
            return Ok(());
        };
        let at = Cell { row, col };
        prop_assert_eq!((fast.get(at), fast.max_tile()), (board.get(at), board.max_tile()));
        prop_assert_eq!(fast.with_tile(at, Tile::FOUR).map(Board::from), board.with_tile(at, Tile::FOUR));
        prop_assert_eq!(fast.with_tile(at, None).map(Board::from), board.with_tile(at, None));
        prop_assert!(fast.empty_cells().eq(board.empty_cells()) && fast.legal_moves().eq(board.legal_moves()));
        prop_assert_eq!(fast.exponents().to_vec(), board.exponents());
    }
}
