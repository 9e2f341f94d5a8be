//! Finds the reason why a move is worse, and the cells that show it.

use std::cmp::Reverse;

use engine::{Board, Cell, Direction, Rules, Tile};

use super::Reason;
use super::patterns::{
    are_adjacent, cells_of, largest_made, largest_pair, lines_through, top_cell, trapped_tiles,
    worst_wedge,
};

/// Among smaller tiles, it matters little where the largest is, or which are merged.
const MIN_LARGE_TILE: u64 = 16;
/// With more empty cells than this, one more makes little difference.
const CROWDED: usize = 3;

/// A [`Reason`] and the cells that it refers to, for showing to a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// Why the move is worse.
    pub reason: Reason,
    /// The board after the worse move's slide.
    pub board: Board,
    /// At least one cell of that board. For a reason about the spawn, they are where it would hurt.
    pub cells: Vec<Cell>,
}

impl Evidence {
    /// The evidence for the reason that [`Reason::of`] gives.
    pub fn find(rules: Rules, board: &Board, worse: Direction, better: Direction) -> Option<Self> {
        let mut all = Self::all(rules, board, worse, better);
        let first = all.next()?;
        // Of the reasons about separated tiles, the one about the largest tiles has priority.
        match first.separated_tile() {
            Some(_) => [first].into_iter().chain(all).min_by_key(|it| Reverse(it.separated_tile())),
            None => Some(first),
        }
    }

    /// The smaller of the two tiles that the move separates, for the reasons about that.
    fn separated_tile(&self) -> Option<Tile> {
        let tiles = Vec::from_iter(self.cells.iter().filter_map(|&at| self.board.get(at)));
        match (self.reason, &tiles[..]) {
            (Reason::SplitsLargeTiles, &[one, _, other]) => Some(one.min(other)),
            (Reason::MissesMerge | Reason::MissesPair | Reason::BreaksChain, _) => {
                tiles.into_iter().min()
            }
            _ => None,
        }
    }

    /// The evidence for each reason that applies, in the order of [`Reason::ALL`].
    fn all(
        rules: Rules,
        board: &Board,
        worse: Direction,
        better: Direction,
    ) -> impl Iterator<Item = Self> {
        let slid = rules.slide(board, worse).zip(rules.slide(board, better));
        let choice =
            slid.map(|((worse, _), (better, _))| MovePair { rules, before: *board, worse, better });
        Reason::ALL.iter().filter_map(move |&reason| {
            let cells = choice?.cells(reason).filter(|cells| !cells.is_empty())?;
            Some(Self { reason, board: choice?.worse, cells })
        })
    }
}

/// A board, and the afterstates of two moves.
#[derive(Clone, Copy)]
struct MovePair {
    rules: Rules,
    before: Board,
    worse: Board,
    better: Board,
}

fn is_large(tile: &Tile) -> bool {
    tile.value() >= MIN_LARGE_TILE
}

impl MovePair {
    fn cells(&self, reason: Reason) -> Option<Vec<Cell>> {
        match reason {
            Reason::SpawnCanEndGame => self.likelier_spawns(Board::is_stuck),
            Reason::LeavesCorner => self.leaves_corner(),
            Reason::MissesCorner => self.misses_corner(),
            Reason::SpawnCanCostCorner => self.spawn_can_cost_corner(),
            Reason::MissesMerge => self.misses_merge(),
            Reason::SplitsLargeTiles => self.splits_large_tiles(),
            Reason::WallsInTile => self.walls_in_tile(),
            Reason::BreaksChain => self.breaks_chain(),
            Reason::LeavesRowLoose => self.leaves_row_loose(),
            Reason::MissesPair => self.misses_pair(),
            Reason::NextMoveForced => self.next_move_forced(),
            Reason::LeavesLessRoom => self.leaves_less_room(),
        }
    }

    /// The cells of the spawns that lead to such a board, and their probability.
    fn spawns(&self, after: &Board, leads_to: impl Fn(&Board) -> bool) -> (Vec<Cell>, f64) {
        let (mut cells, mut total) = (Vec::new(), 0.0);
        for (spawn, probability) in self.rules.spawns(after) {
            if after.with_tile(spawn.at, spawn.tile).is_ok_and(|board| leads_to(&board)) {
                cells.push(spawn.at);
                total += probability;
            }
        }
        cells.dedup();
        (cells, total)
    }

    fn likelier_spawns(&self, leads_to: impl Fn(&Board) -> bool + Copy) -> Option<Vec<Cell>> {
        let (cells, probability) = self.spawns(&self.worse, leads_to);
        // Sums of the same terms in another order may differ by rounding.
        (probability > self.spawns(&self.better, leads_to).1 + 1e-9).then_some(cells)
    }

    /// The largest tile, if it is large and both moves leave the same.
    fn top(&self) -> Option<Tile> {
        self.worse.max_tile().filter(|&top| is_large(&top) && self.better.max_tile() == Some(top))
    }

    fn leaves_corner(&self) -> Option<Vec<Cell>> {
        let top = self.before.max_tile().filter(is_large)?;
        let mut held = cells_of(&self.before, top);
        held.retain(|&at| self.before.size().edges_at(at) == 2);
        let is_left = held.iter().all(|&at| self.worse.get(at) < Some(top));
        let is_kept = held.iter().any(|&at| self.better.get(at) == self.better.max_tile());
        (is_left && is_kept).then(|| cells_of(&self.worse, top))
    }

    fn misses_corner(&self) -> Option<Vec<Cell>> {
        let (at, edges) = self.top().and_then(|_| top_cell(&self.worse))?;
        (edges < top_cell(&self.better)?.1).then(|| vec![at])
    }

    fn spawn_can_cost_corner(&self) -> Option<Vec<Cell>> {
        let loses_corner = |board: &Board| {
            let mut slides = self.rules.slide_all(board).into_iter().flatten();
            !board.is_stuck() && !slides.any(|(after, _)| after.has_max_tile_in_corner())
        };
        let cells = self.top().and_then(|_| self.likelier_spawns(loses_corner))?;
        // A corner that is out of reach wherever the tile comes is not lost by the spawn.
        let can_be_kept = || self.spawns(&self.worse, |it| !it.is_stuck() && !loses_corner(it));
        (self.worse.has_max_tile_in_corner() || can_be_kept().1 > 0.0).then_some(cells)
    }

    fn misses_merge(&self) -> Option<Vec<Cell>> {
        let made = largest_made(&self.before, &self.better).filter(is_large)?;
        let half = Tile::new(made.value() / 2).ok()?;
        self.separated(half)
    }

    fn misses_pair(&self) -> Option<Vec<Cell>> {
        self.separated(largest_pair(&self.better)?)
    }

    /// The cells of two or more such tiles, if the worse move has neither merged nor lined up any
    /// pair as large.
    fn separated(&self, tile: Tile) -> Option<Vec<Cell>> {
        let is_passed_over = largest_pair(&self.worse) < Some(tile)
            && largest_made(&self.before, &self.worse) <= Some(tile);
        Some(cells_of(&self.worse, tile)).filter(|cells| is_passed_over && cells.len() > 1)
    }

    fn splits_large_tiles(&self) -> Option<Vec<Cell>> {
        let (lesser, cells) = worst_wedge(&self.worse)?;
        let is_worse = worst_wedge(&self.better).is_none_or(|(other, _)| other < lesser);
        (is_large(&lesser) && is_worse).then(|| cells.into())
    }

    fn walls_in_tile(&self) -> Option<Vec<Cell>> {
        let [before, worse, better] =
            [self.before, self.worse, self.better].map(|it| Vec::from_iter(trapped_tiles(&it)));
        let (at, _) = worse.iter().find(|tile| !before.contains(tile))?;
        (worse.len() > before.len().max(better.len())).then(|| vec![*at])
    }

    /// It goes down the chain from the largest tile, to the first link that only one move has.
    fn breaks_chain(&self) -> Option<Vec<Cell>> {
        let mut kinds = Vec::from_iter(self.worse.tiles().map(|(_, tile)| tile).filter(is_large));
        kinds.sort_by(|a, b| b.cmp(a));
        kinds.dedup();
        let has = |board, link: &[Tile]| are_adjacent(board, link[0], link[1]);
        let link = kinds.windows(2).find(|it| has(&self.worse, it) != has(&self.better, it))?;
        has(&self.better, link)
            .then(|| link.iter().flat_map(|&tile| cells_of(&self.worse, tile)).collect())
    }

    fn leaves_row_loose(&self) -> Option<Vec<Cell>> {
        let (corner, 2) = self.top().and_then(|_| top_cell(&self.better))? else { return None };
        let tiles =
            |board: &Board, line: &[Cell]| Vec::from_iter(line.iter().map(|&at| board.get(at)));
        let sum = |line: &Vec<Cell>| -> u64 {
            tiles(&self.better, line).into_iter().flatten().map(Tile::value).sum()
        };
        let line = lines_through(self.better.size(), corner).into_iter().max_by_key(sum)?;
        let (loose, firm) = (tiles(&self.worse, &line), tiles(&self.better, &line));
        let is_firm = !firm.contains(&None) && firm.windows(2).all(|two| two[0] != two[1]);
        (is_firm && loose.contains(&None) && self.worse.get(corner) == self.top()).then_some(line)
    }

    fn next_move_forced(&self) -> Option<Vec<Cell>> {
        let moves = |board: &Board| board.legal_moves().count();
        let is_free = self.spawns(&self.better, |board| moves(board) <= 1).0.is_empty();
        is_free.then(|| self.spawns(&self.worse, |board| moves(board) == 1).0)
    }

    fn leaves_less_room(&self) -> Option<Vec<Cell>> {
        let empty = Vec::from_iter(self.worse.empty_cells());
        (empty.len() <= CROWDED && empty.len() < self.better.empty_cells().len()).then_some(empty)
    }
}
