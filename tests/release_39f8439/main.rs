//! What commit 39f8439 added to `engine`, `solver` and `import`, used as its users may have used
//! it. That release called itself 0.1.0 too, and `release_0_1` has all that came before it.
//!
//! Most of this is checked by compiling. If it fails, a change has broken somebody's program or
//! file, so mend the library and leave these tests as they are.

mod batches;
mod boards;
mod games;
mod importing;
mod serde_forms;
mod traits;

use std::panic::{RefUnwindSafe, UnwindSafe};

/// The traits that a change to a private field can take away unnoticed.
trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

/// Compiles only if each function or constant has the type beside it.
macro_rules! signatures {
    ($($item:expr => $type:ty;)*) => {$(
        #[allow(clippy::type_complexity, reason = "an alias would hide what is pinned")]
        const _: $type = $item;
    )*};
}
use signatures;

/// The items of an iterator that can be cloned and borrows nothing.
fn items<T>(iterator: impl Iterator<Item = T> + Clone + AutoTraits + 'static) -> Vec<T> {
    iterator.collect()
}

fn board(text: &str) -> engine::Board {
    text.parse().unwrap()
}

fn spawn(row: usize, col: usize, value: u64) -> engine::Spawn {
    engine::Spawn::new(engine::Cell { row, col }, engine::Tile::new(value).unwrap())
}
