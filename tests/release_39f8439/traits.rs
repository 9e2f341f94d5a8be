//! Which types have which traits.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use engine::{
    Batch, BatchError, Board, Board4, Direction, Key, MoveMask, ParseBoardError, ParseKeyError,
    RecordedMove, SizeError, Spawn, SpawnError, Symmetry,
};
use import::{BoardError, GameError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use solver::{
    Depth, DepthError, Ending, Grade, Hazard, Hint, KeyMoment, OtherRulesError, Reason,
    ReviewedMove, Story,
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

implement!(Board, Symmetry, Reason: Copy + Ord + Hash);
implement!(MoveMask, RecordedMove: Copy + Eq + Hash);
implement!(Ending, Hazard, KeyMoment: Copy + Eq);
implement!(Story: Clone + Eq);
implement!(Batch: Clone);

implement!(MoveMask: Default);
implement!(Grade, Reason: Display);
implement!(Key, Spawn, Symmetry, Depth, Hint, Reason, ReviewedMove: Serialize + DeserializeOwned);

implement!(BatchError, ParseKeyError, SpawnError: Error + Copy + Eq);
implement!(OtherRulesError, BoardError, GameError: Error + Clone + Eq);

implement!(Board4: FromStr<Err = ParseBoardError>);
implement!(Key: FromStr<Err = ParseKeyError>);
implement!(RecordedMove: From<Direction>);
implement!(Depth: TryFrom<u32, Error = DepthError>);
implement!(u32: From<Depth>);
implement!(BoardError: From<ParseBoardError>);
implement!(GameError: From<SizeError>);
