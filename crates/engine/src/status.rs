use std::fmt;

use serde::{Deserialize, Serialize};

/// The state of a game. It prints and serializes as `playing`, `won` or `lost`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// The target is not reached, and a move is left.
    Playing,
    /// The board holds a tile at or above the target. Play goes on while a move is left.
    Won,
    /// The target is not reached, and no move is left.
    Lost,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
