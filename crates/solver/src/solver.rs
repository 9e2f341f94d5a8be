use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use engine::{Board, Direction, Replay, ReplayError, Rules, Size};

use crate::endgame::Verdict;
use crate::endgame::file::Table;
use crate::model::{Evaluation, HandWritten, Learned, Model, Own, perfect};
use crate::moves::{Large, Moves, Small};
use crate::network::file::{self, Decoded};
use crate::network::{Network, format_1, lying};
use crate::weights::{Shared, Shipped};
use crate::{Depth, Hint, OtherRulesError, Player, Review, Search, TableError, WeightsError, hint};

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
    Embedded,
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

    /// A solver with the weights that come with this crate.
    ///
    /// This costs nothing. Those of each set of rules are unpacked once for the whole program, by
    /// the first search that runs on a board that needs them.
    #[cfg(feature = "embedded-weights")]
    pub const fn embedded() -> Self {
        Self::new(Weights::Embedded)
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
            || self.tabled(rules, board).is_some_and(|(hint, verdict)| hint.gives_way_to(verdict))
    }

    /// The name of the file in this crate's `weights/` that serves these rules, if one does.
    pub fn weights_file(rules: Rules) -> Option<&'static str> {
        Some(Shipped::for_rules(rules)?.file_name())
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
        if self.needs_no_search(board, depth) {
            return with_model!(self, rules, model => {
                let board = model.moves().adopt(board);
                Hint::new(&model, &board, model.values_at_depth_one(&board), Depth::MIN)
            });
        }
        self.search(rules, board, depth).finish()
    }

    /// A search that has done no work yet. Where it plays perfectly or follows an endgame table,
    /// it has done it all.
    pub fn search(&self, rules: Rules, board: &Board, depth: impl Into<Option<Depth>>) -> Search {
        let rules = rules.with_size(board.size());
        let depth = depth.into().unwrap_or_else(|| match self.network(rules) {
            Some(_) => Depth::for_network(board),
            None => Depth::by_size(rules, board),
        });
        if let Some(prospects) =
            self.plays_perfectly(board).then(|| perfect::solve(rules, board)).flatten()
        {
            return Search::finished(Hint::exact(board, prospects, depth));
        }
        match self.tabled(rules, board) {
            Some((hint, verdict)) => Search::finished(hint.following(verdict, depth)),
            None => self.search_without_tables(rules, board, depth),
        }
    }

    fn search_without_tables(&self, rules: Rules, board: &Board, depth: Depth) -> Search {
        with_model!(self, rules, model => Search::new(model, board, depth))
    }

    fn plays_perfectly(&self, board: &Board) -> bool {
        board.size().area() <= perfect::MOST_CELLS && !matches!(self.weights, Weights::Own(_))
    }

    /// Whether the four slides can just be evaluated, which saves the cost of setting up a search.
    #[inline]
    fn needs_no_search(&self, board: &Board, depth: Option<Depth>) -> bool {
        depth == Some(Depth::MIN) && !self.plays_perfectly(board) && self.tables.is_empty()
    }

    /// What a search and a table each make of a board, if a table knows it.
    fn tabled(&self, rules: Rules, board: &Board) -> Option<(Hint, Verdict)> {
        let verdict = self.tables.iter().find_map(|table| table.verdict(rules, board))?;
        let rules = rules.with_size(board.size());
        Some((self.search_without_tables(rules, board, BESIDE_TABLE).finish(), verdict))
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

    /// At depth 1, working out the chances would take a good share of the time.
    #[inline]
    fn best(&self, rules: Rules, board: &Board, depth: Option<Depth>) -> Option<Direction> {
        let rules = rules.with_size(board.size());
        if !self.needs_no_search(board, depth) {
            return self.hint(rules, board, depth).best();
        }
        with_model!(self, rules, model => hint::best(model.values_at_depth_one(&model.moves().adopt(board))))
    }

    #[inline]
    fn network(&self, rules: Rules) -> Option<Shared<Network>> {
        match &self.weights {
            #[cfg(feature = "embedded-weights")]
            Weights::Embedded => Some(Shipped::for_rules(rules)?.embedded()),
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
