//! Which types have which traits.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use engine::{
    Board, Board4, BoardError, Cell, Direction, EmptyBoardError, Game, Key, Merge, MoveOutcome,
    ParseBoardError, ParseDirectionError, ParseMovesError, ParseReplayError, Place, Replay,
    ReplayError, Rules, RulesError, Size, SizeError, Slide, Spawn, Status, Tile, TileError,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use solver::{
    BlockedMoveError, Depth, DepthError, Grade, Hint, Player, Review, ReviewedMove, Search, Solver,
    WeightsError,
};

use crate::AutoTraits;

/// Compiles only if each type has the bounds, `Debug` and the auto traits.
macro_rules! implement {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: Debug + AutoTraits + 'static + $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implement!(Board4, Cell, Direction, Size, Tile, Depth, Grade: Copy + Ord + Hash);
implement!(Board, Key, Merge, Rules, Slide, Spawn, Status: Copy + Eq + Hash);
implement!(MoveOutcome, Place: Copy + Eq);
implement!(Hint, ReviewedMove: Copy + PartialEq);
implement!(Replay: Clone + Eq + Hash);
implement!(Game: Clone + Eq);
implement!(Solver: Clone);
implement!(Review, Search: Sized);

implement!(Board4, Rules, Size: Default);
implement!(Board, Board4, Direction, Key, Place, Replay, Size, Status, Tile, Depth: Display);
implement!(Board, Board4, Cell, Direction, Game, Replay: Serialize + DeserializeOwned);
implement!(Rules, Size, Status, Tile, Grade: Serialize + DeserializeOwned);

implement!(BoardError, EmptyBoardError, ParseDirectionError, ParseReplayError: Error + Copy + Eq);
implement!(ReplayError, RulesError, SizeError, TileError: Error + Copy + Eq);
implement!(BlockedMoveError, DepthError, WeightsError: Error + Copy + Eq);
implement!(ParseBoardError, ParseMovesError: Error + Clone + Eq);

implement!(Board: FromStr<Err = ParseBoardError> + From<Board4>);
implement!(Board4: TryFrom<Board, Error = BoardError>);
implement!(BoardError: From<SizeError>);
implement!(Direction: FromStr<Err = ParseDirectionError>);
implement!(Replay: FromStr<Err = ParseReplayError>);
implement!(Size: FromStr<Err = SizeError>);
implement!(Tile: TryFrom<u64, Error = TileError>);
implement!(u64: From<Tile>);
implement!(fn(Rules, &Board) -> Option<Direction>: Player);
