use std::panic::RefUnwindSafe;
use std::sync::Arc;

use engine::{Board, Direction, Replay, ReplayError, Rules, Size};

use crate::endgame::Probe;
use crate::endgame::file::Table;
use crate::endgame::shipped::ShippedTable;
use crate::judgement::{Referee, SearchQuality, points_to_come};
use crate::model::{Custom, Evaluation, HandWritten, Model, NetworkModel, perfect};
use crate::moves::{LargeMoves, Moves, SmallMoves};
use crate::network::{Network, file, landscape};
use crate::search::SearchOutput;
use crate::weights::{SharedNetwork, Shipped};
use crate::{
    Depth, Hint, Judgement, Level, OtherRulesError, Player, Review, Search, TableError,
    WeightsError, hint,
};

/// Finds good moves. It is cheap to clone, and threads can share one.
///
/// It sees only the board and the rules, never future spawns, and searches do not affect each
/// other. It plays perfectly on boards of up to six cells. On larger boards it uses trained weights
/// if it has them for that size and `chain` setting, and otherwise a hand-written evaluation. It
/// has no weights for walls. Under `evil` it expects each tile where the spawner would put it. With
/// any [mode](Rules::has_mode), it gives no chances or points, and uses no table.
///
/// The methods that search take a [`Depth`], or `None` to use [`Depth::default_for`] on each board.
/// Without weights, `None` means at most depth 3 on boards of 10 cells or
/// more. If the board's size or walls differ from the rules', the board's are used.
#[derive(Clone, derive_more::Debug)]
#[debug("Solver {{ tables: {tables:?}, .. }}")]
pub struct Solver {
    weights: Weights,
    tables: Vec<Arc<Table>>,
}

/// A position in an endgame table is searched this deep, to grade the moves that shift its wall.
const TABLE_SEARCH_DEPTH: Depth = Depth(3);

#[derive(Clone)]
enum Weights {
    None,
    #[cfg(feature = "embedded-weights")]
    Embedded(Level),
    Loaded(Arc<Network>),
    Custom(Evaluation),
}

/// Evaluates the expression with the model that suits the rules.
macro_rules! with_model {
    ($solver:expr, $rules:expr, $model:ident => $expression:expr) => {
        match ($solver.network($rules), SmallMoves::new($rules), &$solver.weights) {
            (Some(network), Some(moves), _) => {
                let $model = NetworkModel::new(network, moves);
                $expression
            }
            (Some(network), None, _) => {
                let $model = NetworkModel::new(network, LargeMoves($rules));
                $expression
            }
            (None, _, Weights::Custom(evaluation)) => {
                let $model = Custom(Arc::clone(evaluation), LargeMoves($rules));
                $expression
            }
            (None, ..) => {
                let $model = HandWritten(LargeMoves($rules));
                $expression
            }
        }
    };
}

impl Solver {
    const fn new(weights: Weights) -> Self {
        Self { weights, tables: Vec::new() }
    }

    /// A solver with the weights and the endgame tables that come with this crate.
    ///
    /// Creating it is free. The weights for a set of rules are unpacked once per process, by the
    /// first search that needs them.
    #[cfg(feature = "embedded-weights")]
    pub const fn embedded() -> Self {
        Self::for_level(Level::Coach)
    }

    /// A solver that advises a player of this level, with the weights that come with this crate.
    ///
    /// For levels below the coach, values and chances describe the level's simulated player. Every
    /// search then looks through the next new tile, and further only on a crowded board, whatever
    /// depth is asked for: a deeper one would rely on moves that such a player does not find. Under
    /// rules that the level does not [support](Level::fits), it acts as the coach.
    #[cfg(feature = "embedded-weights")]
    pub const fn for_level(level: Level) -> Self {
        Self::new(Weights::Embedded(level))
    }

    /// The level that this solver advises under these rules. A solver made from a weights file uses
    /// the level stored in that file.
    pub fn level(&self, rules: Rules) -> Level {
        let level = match &self.weights {
            #[cfg(feature = "embedded-weights")]
            Weights::Embedded(level) => *level,
            Weights::Loaded(network) => network.spec().level,
            _ => Level::Coach,
        };
        if level.fits(rules) { level } else { Level::Coach }
    }

    /// A solver that uses the contents of a weights file, such as this crate's
    /// `weights/classic.weights`. The weights are unpacked immediately, and clones share them.
    ///
    /// # Errors
    /// When the bytes are not an intact weights file in a format that this release reads.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self::new(Weights::Loaded(Arc::new(file::decode(bytes)?))))
    }

    /// A solver that uses the hand-written evaluation instead of weights. It is much weaker under
    /// the rules that have weights.
    pub const fn hand_written() -> Self {
        Self::new(Weights::None)
    }

    /// A solver that runs expectimax over your own evaluation, on every size.
    ///
    /// `evaluate` receives a board after its slide and before its spawn, and must always return the
    /// same value for the same board. Higher is better, in any unit. A lost game is worth 0 and
    /// negative values count as 0, so add a constant if your evaluation can be negative. A board
    /// whose probability is below 1 in 10,000 is evaluated without searching further.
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
        Self::new(Weights::Custom(Arc::new(evaluate)))
    }

    /// Adds an endgame table made by the `tabulate` program. The solver uses it on the boards that
    /// it covers. If several tables cover a board, the one added first is used. Clones share the
    /// tables.
    ///
    /// # Errors
    /// When the bytes are not an intact table in a format that this release reads.
    pub fn with_table(mut self, bytes: Vec<u8>) -> Result<Self, TableError> {
        self.tables.push(Arc::new(Table::decode(bytes)?));
        Ok(self)
    }

    /// Whether the chances on this board are exact rather than estimated, as they are on boards of
    /// up to six cells.
    pub fn is_exact(&self, rules: Rules, board: &Board) -> bool {
        self.plays_perfectly(rules.for_board(board))
    }

    /// Whether the best move's chance on this board comes straight from an endgame table. That is
    /// the chance of making the table's target without moving its wall (its fixed large tiles), so
    /// the real chance may be higher.
    pub fn is_from_table(&self, rules: Rules, board: &Board) -> bool {
        self.probe(rules, board).is_some_and(|it| {
            it.is_exact && self.search_for_table(rules, board).finish().defers_to(it)
        })
    }

    /// The name of the file in this crate's `weights/` folder for these rules, if there is one.
    pub fn weights_file(rules: Rules) -> Option<&'static str> {
        Some(Shipped::for_rules(rules)?.file_name)
    }

    /// The name of the endgame table in this crate's `weights/` folder for this board's formation,
    /// if there is one. Load it with [`Self::with_table`]. [`Self::embedded`] includes all the
    /// tables.
    pub fn table_file(rules: Rules, board: &Board) -> Option<&'static str> {
        Some(ShippedTable::for_board(rules, board)?.file_name)
    }

    /// Checks that the weights and tables loaded into this solver were made for these rules.
    ///
    /// # Errors
    /// When a file is for another size, `chain` setting or chance of a 4, or there are walls. A
    /// solver that was not made from a file accepts any rules.
    pub fn check_rules(&self, rules: Rules) -> Result<(), OtherRulesError> {
        let of_weights = match &self.weights {
            Weights::Loaded(network) => {
                let spec = network.spec();
                Some((spec.size, spec.chain, spec.four_percents.clone()))
            }
            _ => None,
        };
        let of_tables = (self.tables.iter())
            .map(|table| (Size::CLASSIC, false, table.four_percent()..=table.four_percent()));
        of_weights.into_iter().chain(of_tables).try_for_each(|(size, chain, four_percents)| {
            let fits = (landscape(rules.size()), rules.chain()) == (size, chain)
                && four_percents.contains(&rules.four_percent())
                && rules.walls() == 0;
            if fits { Ok(()) } else { Err(OtherRulesError { size, chain, four_percents }) }
        })
    }

    /// Searches a board in one call.
    pub fn hint(&self, rules: Rules, board: &Board, depth: impl Into<Option<Depth>>) -> Hint {
        let (rules, depth) = (rules.for_board(board), depth.into());
        let probe = self.probe(rules, board);
        if probe.is_none() && self.needs_no_search(rules, depth) {
            return self.at_depth_one(rules, board);
        }
        self.search_for(SearchOutput::Chances, rules, board, depth, probe).finish()
    }

    /// Creates a search to run incrementally with [`Search::run`]. It is already finished if the
    /// solver plays this board perfectly, or uses an endgame table.
    pub fn search(&self, rules: Rules, board: &Board, depth: impl Into<Option<Depth>>) -> Search {
        let rules = rules.for_board(board);
        self.search_for(SearchOutput::Chances, rules, board, depth.into(), self.probe(rules, board))
    }

    /// Compares a move with the best one of `hint`, which is this solver's hint for the board.
    /// `None` when the move is blocked.
    ///
    /// If the hint makes it a mistake or worse, both moves are played out some hundreds of times,
    /// which takes a few milliseconds. It stays a mistake only if the playouts agree. The answer
    /// is the same every time.
    pub fn judge(
        &self,
        rules: Rules,
        board: &Board,
        hint: &Hint,
        played: Direction,
    ) -> Option<Judgement> {
        let rules = rules.for_board(board);
        let loss = self.search_loss(rules, hint, played)?;
        let search = match self.network(rules) {
            _ if self.plays_perfectly(rules) || self.probe(rules, board).is_some() => {
                SearchQuality::Exact
            }
            Some(_) if self.level(rules) == Level::Coach => SearchQuality::Stronger,
            _ => SearchQuality::Weaker,
        };
        with_model!(self, rules, model => {
            let (level, horizon) = (model.level(), model.horizon());
            let evaluate = &|after: &Board| model.evaluate(&model.moves().to_native(after));
            let points = (level != Level::Coach)
                .then(|| points_to_come(board, hint.best_value(), horizon.into()));
            let referee = Referee { level, evaluate, horizon, search };
            Judgement::new((rules, board), hint, (played, loss), &referee, points)
        })
    }

    /// A move's loss before any playout.
    pub(crate) fn search_loss(&self, rules: Rules, hint: &Hint, to: Direction) -> Option<f64> {
        let is_coach = self.level(rules) == Level::Coach && !self.plays_perfectly(rules);
        if is_coach { hint.loss_by_chances(to) } else { hint.loss(to) }
    }

    fn at_depth_one(&self, rules: Rules, board: &Board) -> Hint {
        with_model!(self, rules, model => Hint::at_depth_one(&model, &model.moves().to_native(board)))
    }

    fn search_for(
        &self,
        output: SearchOutput,
        rules: Rules,
        board: &Board,
        depth: Option<Depth>,
        probe: Option<Probe>,
    ) -> Search {
        let expectimax =
            |depth| with_model!(self, rules, model => Search::new(model, board, depth, output));
        if self.level(rules) != Level::Coach {
            return expectimax(Depth::for_people(board));
        }
        let depth = depth.unwrap_or_else(|| match self.network(rules) {
            Some(_) if !rules.evil() => Depth::for_network(board),
            _ => Depth::by_size(rules, board),
        });
        let exact_values = self.plays_perfectly(rules).then(|| perfect::solve(rules, board));
        if let Some(values) = exact_values.flatten() {
            return Search::finished(Hint::exact(board, values, depth), 0);
        }
        match probe {
            Some(probe) => {
                let mut search = self.search_for_table(rules, board);
                Search::finished(search.finish().with_table(probe, depth), search.nodes())
            }
            None => expectimax(depth),
        }
    }

    fn plays_perfectly(&self, rules: Rules) -> bool {
        rules.size().area() <= perfect::MAX_CELLS
            && !rules.has_mode()
            && !matches!(self.weights, Weights::Custom(_))
    }

    /// Whether the four slides can just be evaluated, which saves the cost of setting up a search.
    #[inline]
    fn needs_no_search(&self, rules: Rules, depth: Option<Depth>) -> bool {
        depth == Some(Depth::MIN)
            && !self.plays_perfectly(rules)
            && self.level(rules) == Level::Coach
    }

    /// The result of the first table that covers a board. Only the coach uses tables.
    #[inline]
    fn probe(&self, rules: Rules, board: &Board) -> Option<Probe> {
        if self.level(rules) != Level::Coach {
            return None;
        }
        let shipped = match self.weights {
            #[cfg(feature = "embedded-weights")]
            Weights::Embedded(_) => ShippedTable::for_board(rules, board).map(|it| it.embedded()),
            _ => None,
        };
        self.tables.iter().map(Arc::as_ref).chain(shipped).find_map(|it| it.probe(rules, board))
    }

    /// A shallow search of a position that is in an endgame table.
    fn search_for_table(&self, rules: Rules, board: &Board) -> Search {
        let (rules, output) = (rules.for_board(board), SearchOutput::Chances);
        with_model!(self, rules, model => Search::new(model, board, TABLE_SEARCH_DEPTH, output))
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

    /// The best move, without the time that computing chances takes.
    #[inline]
    fn best(&self, rules: Rules, board: &Board, depth: Option<Depth>) -> Option<Direction> {
        let rules = rules.for_board(board);
        let probe = self.probe(rules, board);
        if let Some(best) = probe.and_then(|it| it.only_best()) {
            return Some(best);
        } else if probe.is_some() || !self.needs_no_search(rules, depth) {
            let mut search = self.search_for(SearchOutput::MoveOnly, rules, board, depth, probe);
            return search.finish().best();
        }
        with_model!(self, rules, model => hint::best(model.values_at_depth_one(&model.moves().to_native(board))))
    }

    #[inline]
    fn network(&self, rules: Rules) -> Option<SharedNetwork> {
        match &self.weights {
            #[cfg(feature = "embedded-weights")]
            Weights::Embedded(_) => {
                let file = Shipped::for_level(self.level(rules)).or(Shipped::for_rules(rules))?;
                Some(SharedNetwork::Embedded(&file.network))
            }
            Weights::Loaded(network) if network.spec().fits(rules) => {
                Some(SharedNetwork::Loaded(Arc::clone(network)))
            }
            _ => None,
        }
    }
}
