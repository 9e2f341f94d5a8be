mod network;
/// What the `train` program shares with the library. No part of the API.
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod for_trainer {
    pub use crate::network::features::{BLOCK, BLOCKS, Features, SELECTED, WEIGHTS};
    pub use crate::network::file::encode;
    pub use crate::network::one_move_earlier;
    pub use crate::network::ranks::STAGES;
}
