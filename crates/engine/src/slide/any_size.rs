//! The kernels behind `Board` and `Game`, for any size.

use super::dispatch::BoardKernel;
use super::vector_board::{SlideResult, VectorBoard};
use super::{PackedOutcome, some_if};
use crate::spawn::PackedSpawn;
use crate::{Board, Direction, Game, MoveMask, stream};

#[derive(Clone, Copy)]
pub struct Legal<'a>(pub &'a Board);

impl BoardKernel for Legal<'_> {
    type Output = MoveMask;

    #[inline(always)]
    fn run<C: VectorBoard, const CHAIN: bool>(self) -> MoveMask {
        C::load(&self.0.grid).legal(self.0.size())
    }
}

#[derive(Clone, Copy)]
pub struct Slide<'a>(pub &'a Board, pub Direction);

impl BoardKernel for Slide<'_> {
    type Output = Option<(Board, u64)>;

    #[inline(always)]
    fn run<C: VectorBoard, const CHAIN: bool>(self) -> Self::Output {
        let (before, mut after) = (C::load(&self.0.grid), Board::empty(self.0.size()));
        let SlideResult { cells, points, .. } = before.slide::<CHAIN>(after.size(), self.1);
        cells.store(&mut after.grid);
        some_if(cells.differs(before), (after, points))
    }
}

#[derive(Clone, Copy)]
pub struct SlideAll<'a>(pub &'a Board);

impl BoardKernel for SlideAll<'_> {
    type Output = [Option<(Board, u64)>; 4];

    #[inline(always)]
    fn run<C: VectorBoard, const CHAIN: bool>(self) -> Self::Output {
        // A closure would not be compiled for the chosen lanes.
        [
            Slide(self.0, Direction::Up).run::<C, CHAIN>(),
            Slide(self.0, Direction::Down).run::<C, CHAIN>(),
            Slide(self.0, Direction::Left).run::<C, CHAIN>(),
            Slide(self.0, Direction::Right).run::<C, CHAIN>(),
        ]
    }
}

/// A whole move of a game. The move is legal.
pub struct ApplyMove<'a>(pub &'a mut Game, pub Direction);

impl BoardKernel for ApplyMove<'_> {
    type Output = PackedOutcome;

    #[inline(always)]
    fn run<C: VectorBoard, const CHAIN: bool>(self) -> PackedOutcome {
        let Self(game, direction) = self;
        let (before, rules) = (C::load(&game.board.grid), game.rules);
        let size = rules.size();
        let SlideResult { cells: slid, points, empty } = before.slide::<CHAIN>(size, direction);
        let (nth, tile) = stream::spawn(game.spawns.take(), empty, rules);
        let (after, number) = slid.with_tile(size, nth, tile);
        after.store(&mut game.board.grid);
        game.legal = after.legal(size);
        before.store(game.history.record(direction, game.score));
        game.score += points;
        let index = (number / C::STRIDE * 8 + number % C::STRIDE) as u8;
        PackedOutcome::new(points, PackedSpawn { index, tile })
    }
}
