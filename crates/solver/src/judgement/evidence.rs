//! Finds the reason why a move is worse, and the cells that show it.

use engine::{Board, Cell, Direction, Rules, Spawn, Tile};

use super::Reason;
use super::patterns::{
    are_adjacent, cells_of, is_large, largest_pair, lines_through, made_tiles, top_cell,
    trapped_tiles,
};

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
    /// The evidence for each reason that applies, in the order of [`Reason::ALL`].
    pub(super) fn all(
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

impl MovePair {
    fn cells(&self, reason: Reason) -> Option<Vec<Cell>> {
        match reason {
            Reason::SpawnCanEndGame => self.spawn_can_end_game(),
            Reason::LeavesCorner => self.leaves_corner(),
            Reason::MissesCorner => self.misses_corner(),
            Reason::MissesMerge => self.misses_merge(),
            Reason::WallsInTile => self.walls_in_tile(),
            Reason::BreaksChain => self.breaks_chain(),
            Reason::LeavesRowLoose => self.leaves_row_loose(),
            Reason::MissesPair => self.misses_pair(),
            Reason::LeavesLessRoom => self.leaves_less_room(),
        }
    }

    fn spawn_can_end_game(&self) -> Option<Vec<Cell>> {
        let fatal = |after: Board| {
            let ends_game = move |spawn: Spawn| {
                after.with_tile(spawn.at, spawn.tile).is_ok_and(|board| board.is_stuck())
            };
            Vec::from_iter(self.rules.spawns(&after).filter(|&(spawn, _)| ends_game(spawn)))
        };
        let risk = |after| fatal(after).iter().map(|(_, probability)| probability).sum::<f64>();
        // Only a spawn in the last empty cell can end a game.
        (risk(self.worse) > risk(self.better)).then(|| self.worse.empty_cells().collect())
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

    fn misses_merge(&self) -> Option<Vec<Cell>> {
        let made = made_tiles(&self.before, &self.better).next().filter(is_large)?;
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
            && made_tiles(&self.before, &self.worse).next() <= Some(tile);
        Some(cells_of(&self.worse, tile)).filter(|cells| is_passed_over && cells.len() > 1)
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

    fn leaves_less_room(&self) -> Option<Vec<Cell>> {
        let empty = Vec::from_iter(self.worse.empty_cells());
        (empty.len() <= CROWDED && empty.len() < self.better.empty_cells().len()).then_some(empty)
    }
}
