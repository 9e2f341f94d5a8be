// The README's example needs the weights.
#![cfg_attr(feature = "embedded-weights", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "embedded-weights"), doc = "Hints, autoplay and game review for 2048.")]
#![warn(missing_docs, clippy::missing_errors_doc)]

mod chances;
mod depth;
mod endgame;
mod exact;
mod forecast;
mod goal;
mod header;
mod hint;
mod judgement;
mod level;
mod model;
mod moves;
mod network;
mod player;
mod review;
mod search;
mod solver;
mod weights;

pub use depth::{Depth, DepthError};
pub use endgame::file::{TableError, read_table};
pub use endgame::solution::{EndgameSolution, EndgameSolver};
pub use endgame::wall::WallError;
pub use forecast::{Forecast, Hazard};
pub use hint::Hint;
pub use judgement::{Consequence, Evidence, Grade, Judgement, Outcome, Reason};
pub use level::{Level, ParseLevelError};
pub use network::file::{WeightsError, read_weights};
pub use player::{BlockedMoveError, Player, play};
pub use review::{Ending, KeyMoment, Review, ReviewedMove, Story};
pub use search::Search;
pub use solver::Solver;
pub use weights::OtherRulesError;

/// Internals for the `trainer` crate and this crate's tests. Not part of the public API.
#[doc(hidden)]
pub mod internals {
    pub use crate::chances::features::{ActiveFeatures, FeatureExtractor, GOALS};
    pub use crate::chances::{ChanceNetwork, Row, WIDTH, add, dot, relu, row, value_inputs};

    pub use crate::endgame::file::{CERTAIN, Table, encode_table};
    pub use crate::endgame::layer_solver::{LayerSolver, SolvedLayer};
    pub use crate::endgame::numbering::Numbering;
    pub use crate::endgame::wall::Wall;
    pub use crate::exact::{ExactSolver, ExactValue};
    pub use crate::goal::goal_exponent;
    pub use crate::level::SimulatedPlayer;
    pub use crate::moves::{LargeMoves, Moves, SmallMoves, set_bits};
    pub use crate::network::file::{decode, encode, with_chances};
    pub use crate::network::layout::{
        BLOCKS, DETAILS, Features, Layout, MAX_SHAPES, Ranking, STAGES, SYMMETRIES, Shape, TOP_RANK,
    };
    pub use crate::network::{Network, NetworkSpec, discount, landscape};
}
