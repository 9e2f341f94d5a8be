//! Any size and any rules, valued by how cluttered the board is.

use engine::{Board, Cell, Direction, Rules, Tile};

use super::Model;

pub struct HandWritten {
    pub rules: Rules,
}

impl Model for HandWritten {
    type Board = Board;

    fn slides(&self, board: &Board) -> [Option<Board>; 4] {
        Direction::ALL.map(|direction| self.rules.slide(board, direction).map(|(after, _)| after))
    }

    fn spawns(&self, board: &Board) -> impl Iterator<Item = (Board, f32)> {
        self.rules.spawns(board).filter_map(|(spawn, probability)| {
            Some((board.with_tile(spawn.at, spawn.tile).ok()?, probability as f32))
        })
    }

    fn evaluate(&self, board: &Board) -> f32 {
        let (width, height) = (board.size().width(), board.size().height());
        let exponent = |row, col| board.get(Cell { row, col }).map_or(0, Tile::exponent);
        let rows = (0..height).map(|row| clutter((0..width).map(|col| exponent(row, col))));
        let columns = (0..width).map(|col| clutter((0..height).map(|row| exponent(row, col))));
        let clutter: u32 = rows.chain(columns).sum();
        1.0 / (1.0 + clutter as f32 / (200 * width * height) as f32)
    }
}

fn clutter(line: impl Iterator<Item = u8>) -> u32 {
    let (mut rises, mut falls, mut mass, mut last) = (0, 0, 0, None);
    for exponent in line.map(u32::from) {
        let weight = exponent * exponent;
        mass += weight + 10 * u32::from(exponent > 0);
        if let Some(last) = last {
            rises += weight.saturating_sub(last);
            falls += u32::saturating_sub(last, weight);
        }
        last = Some(weight);
    }
    mass + 4 * rises.min(falls)
}
