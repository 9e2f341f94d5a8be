use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use engine::{Board, Direction, Replay, ReplayError, Rules, Size};

use crate::endgame::Verdict;
use crate::endgame::file::Table;
use crate::endgame::shipped::ShippedTable;
use crate::model::{Evaluation, HandWritten, Learned, Model, Own, perfect};
use crate::moves::{Large, Moves, Small};
use crate::network::file::{self, Decoded};
use crate::network::{Network, format_1, lying};
use crate::search::Wanted;
use crate::weights::{Shared, Shipped};
use crate::{
    Depth, Hint, Level, OtherRulesError, Player, Review, Search, TableError, WeightsError, hint,
};

/// Finds good moves. It is cheap to clone, and threads can share one.
///
/// It sees only a board and the rules, never the coming spawns, and no search changes the result
/// of another. It plays perfectly on up to six cells, by its weights where they fit the size and
/// `chain`, and otherwise by a hand-written evaluation.
///
/// Each method takes a [`Depth`], or `None` for [`Depth::default_for`] each board. Without weights
/// of today's format, `None` is no more than 3 on boards from 10 cells up. A board's size overrides
/// that of the rules.
#[derive(Clone)]
pub struct Solver {
    weights: Weights,
    tables: Vec<Arc<Table>>,
}

/// How deep a board that a table knows is searched, to grade the moves that shift its wall.
const BESIDE_TABLE: Depth = Depth(3);

#[derive(Clone)]
enum Weights {
    None,
    #[cfg(feature = "embedded-weights")]
    Embedded(Level),
    Format1(Arc<format_1::Network>),
    Given(Arc<Network>),
    Own(Evaluation),
}

/// Evaluates the expression with the model that suits the rules.
macro_rules! with_model {
    ($solver:expr, $rules:expr, $model:ident => $expression:expr) => {
        match ($solver.network($rules), $solver.format_1($rules), Small::new($rules)) {
            (Some(network), _, Some(moves)) => {
                let $model = Learned { network, moves };
                $expression
            }
            (Some(network), _, None) => {
                let $model = Learned { network, moves: Large($rules) };
                $expression
            }
            (None, Some(network), Some(moves)) => {
                let $model = format_1::Format1 { network, moves };
                $expression
            }
            (None, ..) => match &$solver.weights {
                Weights::Own(evaluation) => {
                    let $model = Own(Arc::clone(evaluation), Large($rules));
                    $expression
                }
                _ => {
                    let $model = HandWritten(Large($rules));
                    $expression
                }
            },
        }
    };
}

impl Solver {
    const fn new(weights: Weights) -> Self {
        Self { weights, tables: Vec::new() }
    }

    /// A solver with the weights and the endgame tables that come with this crate.
    ///
    /// This costs nothing. Those of each set of rules are unpacked once for the whole program, by
    /// the first search that runs on a board that needs them.
    #[cfg(feature = "embedded-weights")]
    pub const fn embedded() -> Self {
        Self::for_level(Level::Coach)
    }

    /// A solver that advises a player of this level, with the weights that come with this crate.
    ///
    /// Below the coach, its values and chances are those of the level's model, and every search
    /// has depth 1: a deeper one would count on moves that such a player does not find. Under rules
    /// that the level does not [fit](Level::fits), it is the coach.
    #[cfg(feature = "embedded-weights")]
    pub const fn for_level(level: Level) -> Self {
        Self::new(Weights::Embedded(level))
    }

    /// The level that it advises under these rules. A file of weights has its own.
    pub fn level(&self, rules: Rules) -> Level {
        let level = match &self.weights {
            #[cfg(feature = "embedded-weights")]
            Weights::Embedded(level) => *level,
            Weights::Given(network) => network.design().level,
            _ => Level::Coach,
        };
        if level.fits(rules) { level } else { Level::Coach }
    }

    /// A solver with the weights in a file, such as this crate's `weights/classic.weights`. They
    /// are unpacked at once, and clones share them.
    ///
    /// # Errors
    /// When the bytes are not a whole file of weights in a format that this release reads.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let weights = match file::decode(bytes)? {
            Decoded::Format1(network) => Weights::Format1(network.into()),
            Decoded::Network(network) => Weights::Given(network.into()),
        };
        Ok(Self::new(weights))
    }

    /// A solver with no weights, which is much weaker where there are some.
    pub const fn hand_written() -> Self {
        Self::new(Weights::None)
    }

    /// A solver that runs expectimax over your own evaluation, on every size.
    ///
    /// `evaluate` is given a board after its slide and before its spawn, and must always give the
    /// same value for it. More is better, in any unit. A lost game is worth 0, and so is any value
    /// below that, so add a constant to one that can be negative. A board that is less likely than
    /// 1 in 10,000 is evaluated, and not searched further.
    ///
    /// ```
    /// # use engine::{Board, Direction, Rules};
    /// # use solver::{Depth, Solver};
    /// let roomy = Solver::with_evaluation(|board| board.empty_cells().len() as f32);
    /// let board: Board = "2 2 0 / 4 8 0 / 0 0 0".parse()?;
    /// assert_eq!(roomy.hint(Rules::default(), &board, Depth::MIN).value(Direction::Left), Some(6.0));
    /// # Ok::<(), engine::ParseBoardError>(())
    /// ```
    pub fn with_evaluation(
        evaluate: impl Fn(&Board) -> f32 + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self::new(Weights::Own(Arc::new(evaluate)))
    }

    /// This solver, following an endgame table from the `tabulate` program on the boards that it
    /// knows. Of several tables that know a board, the one that was added first is followed.
    /// Clones share them.
    ///
    /// # Errors
    /// When the bytes are not a whole table in a format that this release reads.
    pub fn with_table(mut self, bytes: Vec<u8>) -> Result<Self, TableError> {
        self.tables.push(Arc::new(Table::decode(bytes)?));
        Ok(self)
    }

    /// Whether the best move's chance on this board comes from a solution, and is no estimate. That
    /// is so on up to six cells, and where the chance is an endgame table's: that of making the
    /// table's tile without moving its wall.
    pub fn is_exact(&self, rules: Rules, board: &Board) -> bool {
        self.plays_perfectly(board)
            || self
                .verdict(rules, board)
                .is_some_and(|it| it.is_exact && self.beside_table(rules, board).gives_way_to(it))
    }

    /// The name of the file in this crate's `weights/` that serves these rules, if one does.
    pub fn weights_file(rules: Rules) -> Option<&'static str> {
        Some(Shipped::for_rules(rules)?.file_name())
    }

    /// The name of the endgame table in this crate's `weights/` whose wall this board has, if there
    /// is one. [`Self::with_table`] takes that file, and [`Self::embedded`] has them all.
    pub fn table_file(rules: Rules, board: &Board) -> Option<&'static str> {
        Some(ShippedTable::for_board(rules, board)?.file_name)
    }

    /// Whether the files that this solver was made from are meant for these rules.
    ///
    /// # Errors
    /// When one is for another size, another `chain` or other chances of a 4. A solver that was not
    /// made from a file takes any rules.
    pub fn check_rules(&self, rules: Rules) -> Result<(), OtherRulesError> {
        let of_weights = match &self.weights {
            Weights::Given(network) => {
                let design = network.design();
                Some((design.size, design.chain, design.four_percents.clone()))
            }
            Weights::Format1(_) => Some((Size::CLASSIC, false, 0..=100)),
            _ => None,
        };
        let of_tables = (self.tables.iter())
            .map(|table| (Size::CLASSIC, false, table.four_percent()..=table.four_percent()));
        of_weights.into_iter().chain(of_tables).try_for_each(|(size, chain, four_percents)| {
            let fits = (lying(rules.size()), rules.chain()) == (size, chain)
                && four_percents.contains(&rules.four_percent());
            if fits { Ok(()) } else { Err(OtherRulesError { size, chain, four_percents }) }
        })
    }

    /// Searches a board in one call.
    pub fn hint(&self, rules: Rules, board: &Board, depth: impl Into<Option<Depth>>) -> Hint {
        let (rules, depth) = (rules.with_size(board.size()), depth.into());
        let verdict = self.verdict(rules, board);
        if verdict.is_none() && self.needs_no_search(board, depth) {
            return self.at_depth_one(rules, board);
        }
        self.search_for(Wanted::Chances, rules, board, depth, verdict).finish()
    }

    /// A search that has done no work yet. Where it plays perfectly, follows an endgame table or
    /// advises a level below the coach, it has done it all.
    pub fn search(&self, rules: Rules, board: &Board, depth: impl Into<Option<Depth>>) -> Search {
        let rules = rules.with_size(board.size());
        self.search_for(Wanted::Chances, rules, board, depth.into(), self.verdict(rules, board))
    }

    fn at_depth_one(&self, rules: Rules, board: &Board) -> Hint {
        with_model!(self, rules, model => Hint::at_depth_one(&model, &model.moves().adopt(board), self.level(rules)))
    }

    fn search_for(
        &self,
        wanted: Wanted,
        rules: Rules,
        board: &Board,
        depth: Option<Depth>,
        verdict: Option<Verdict>,
    ) -> Search {
        if self.level(rules) != Level::Coach {
            return Search::finished(self.at_depth_one(rules, board));
        }
        let depth = depth.unwrap_or_else(|| match self.network(rules) {
            Some(_) => Depth::for_network(board),
            None => Depth::by_size(rules, board),
        });
        if let Some(prospects) =
            self.plays_perfectly(board).then(|| perfect::solve(rules, board)).flatten()
        {
            return Search::finished(Hint::exact(board, prospects, depth));
        }
        match verdict {
            Some(verdict) => {
                Search::finished(self.beside_table(rules, board).following(verdict, depth))
            }
            None => self.search_without_tables(wanted, rules, board, depth),
        }
    }

    fn search_without_tables(
        &self,
        wanted: Wanted,
        rules: Rules,
        board: &Board,
        depth: Depth,
    ) -> Search {
        with_model!(self, rules, model => Search::new(model, board, depth, wanted))
    }

    fn plays_perfectly(&self, board: &Board) -> bool {
        board.size().area() <= perfect::MOST_CELLS && !matches!(self.weights, Weights::Own(_))
    }

    /// Whether the four slides can just be evaluated, which saves the cost of setting up a search.
    #[inline]
    fn needs_no_search(&self, board: &Board, depth: Option<Depth>) -> bool {
        depth == Some(Depth::MIN) && !self.plays_perfectly(board)
    }

    /// What the first table that knows a board says. Tables are for the coach alone.
    #[inline]
    fn verdict(&self, rules: Rules, board: &Board) -> Option<Verdict> {
        let shipped = match self.weights {
            #[cfg(feature = "embedded-weights")]
            Weights::Embedded(_) => ShippedTable::for_board(rules, board).map(|it| it.embedded()),
            _ => None,
        };
        let mut tables = self.tables.iter().map(Arc::as_ref).chain(shipped);
        tables
            .find_map(|table| table.verdict(rules, board))
            .filter(|_| self.level(rules) == Level::Coach)
    }

    /// What a search makes of a board that a table knows.
    fn beside_table(&self, rules: Rules, board: &Board) -> Hint {
        let rules = rules.with_size(board.size());
        self.search_without_tables(Wanted::Chances, rules, board, BESIDE_TABLE).finish()
    }

    /// A review of a game, with no move graded yet.
    ///
    /// # Errors
    /// When a move of the replay cannot be made.
    pub fn review(
        &self,
        replay: &Replay,
        depth: impl Into<Option<Depth>>,
    ) -> Result<Review, ReplayError> {
        Review::new(self.clone(), replay, depth.into())
    }

    /// A player that always makes the best move.
    pub fn player<D: Into<Option<Depth>>>(
        &self,
        depth: D,
    ) -> impl Player + Clone + Send + Sync + use<D> {
        let (solver, depth) = (self.clone(), depth.into());
        move |rules, board: &Board| solver.best(rules, board, depth)
    }

    /// Working out the chances would take a good share of the time.
    #[inline]
    fn best(&self, rules: Rules, board: &Board, depth: Option<Depth>) -> Option<Direction> {
        let rules = rules.with_size(board.size());
        if self.level(rules) != Level::Coach {
            return self.at_depth_one(rules, board).best();
        }
        let verdict = self.verdict(rules, board);
        if let Some(best) = verdict.and_then(|it| it.only_best()) {
            return Some(best);
        } else if verdict.is_some() || !self.needs_no_search(board, depth) {
            return self
                .search_for(Wanted::MoveAlone, rules, board, depth, verdict)
                .finish()
                .best();
        }
        with_model!(self, rules, model => hint::best(model.values_at_depth_one(&model.moves().adopt(board))))
    }

    #[inline]
    fn network(&self, rules: Rules) -> Option<Shared<Network>> {
        match &self.weights {
            #[cfg(feature = "embedded-weights")]
            Weights::Embedded(_) => Some(
                Shipped::for_level(self.level(rules)).or(Shipped::for_rules(rules))?.embedded(),
            ),
            Weights::Given(network) if network.design().fits(rules) => {
                Some(Shared::Given(Arc::clone(network)))
            }
            _ => None,
        }
    }

    #[inline]
    fn format_1(&self, rules: Rules) -> Option<Arc<format_1::Network>> {
        let Weights::Format1(network) = &self.weights else { return None };
        (rules.size() == Size::CLASSIC && !rules.chain()).then(|| Arc::clone(network))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("has_weights", &!matches!(self.weights, Weights::None | Weights::Own(_)))
            .finish()
    }
}
