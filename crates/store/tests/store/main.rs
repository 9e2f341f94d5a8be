//! The store through its public API.

mod backends;
mod deleting;
mod exports;
mod formats;
mod histories;
mod imports;
mod support;
