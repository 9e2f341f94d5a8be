//! All that release 0.1 of `engine` and `solver` made public, used as its users may have used it.
//!
//! Most of this is checked by compiling. If it fails, a change has broken somebody's program or
//! file, so mend the library and leave these tests as they are.

mod boards;
mod errors;
mod features;
mod games;
mod serde_forms;
mod solving;
mod traits;
mod values;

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

/// The same, for one that also knows its length.
fn counted_items<T>(
    iterator: impl ExactSizeIterator<Item = T> + Clone + AutoTraits + 'static,
) -> Vec<T> {
    iterator.collect()
}

fn board(text: &str) -> engine::Board {
    text.parse().unwrap()
}
