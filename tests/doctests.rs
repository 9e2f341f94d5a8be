//! Runs the Rust examples of the pages that belong to no one crate.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/bots.md")]
struct Bots;
