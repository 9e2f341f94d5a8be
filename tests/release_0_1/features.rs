//! The cargo features, which a dependent's manifest names.

use toml_edit::DocumentMut;

const ENGINE: &str = include_str!("../../crates/engine/Cargo.toml");
const SOLVER: &str = include_str!("../../crates/solver/Cargo.toml");

/// What a feature turns on. `None` when there is no such feature.
fn feature(manifest: &str, name: &str) -> Option<Vec<String>> {
    let manifest: DocumentMut = manifest.parse().unwrap();
    let list = manifest["features"].get(name)?.as_array()?;
    list.iter().map(|item| item.as_str().map(str::to_owned)).collect()
}

#[test]
fn engine_asks_for_entropy_only_by_its_feature() {
    assert!(feature(ENGINE, "fresh-seeds").is_some());
    assert!(!feature(ENGINE, "default").unwrap_or_default().contains(&"fresh-seeds".to_owned()));
}

#[test]
fn solver_has_its_weights_by_default() {
    assert!(feature(SOLVER, "default").unwrap().contains(&"embedded-weights".to_owned()));
}
