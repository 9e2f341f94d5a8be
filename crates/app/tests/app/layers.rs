//! The order of the modules, which docs/architecture.md explains.

use std::fs;
use std::path::Path;

use crate::languages::files;

/// Each may use only those that come before it, so there is no cycle.
const ORDER: [&str; 16] = [
    "chars", "lists", "time", "language", "prefs", "error", "library", "play", "coach", "text",
    "share", "protocol", "ui", "app", "runtime", "native",
];

/// What `lib.rs` passes on, and where from.
const EXPORTS: [(&str, &str); 6] = [
    ("FileError", "error"),
    ("commands", "ui"),
    ("App", "app"),
    ("FirstScreen", "app"),
    ("Host", "app"),
    ("Setup", "app"),
];

/// The first name of each path from the crate's root, and each name in a `crate::{…}`.
fn modules_used(source: &str) -> Vec<&str> {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let names = source.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    let names = names.map(|name| name.trim_start().split(|c| !is_in_name(c)).next().unwrap());
    let module = |name| EXPORTS.iter().find(|it| it.0 == name).map_or(name, |it| it.1);
    names.map(module).collect()
}

#[test]
fn no_module_uses_a_later_one() {
    let place = |name: &str| {
        ORDER.iter().position(|it| *it == name).unwrap_or_else(|| panic!("{name} has no place"))
    };
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        for file in files(path.clone()).iter().filter(|_| module != "lib") {
            for used in modules_used(&fs::read_to_string(file).unwrap()) {
                assert!(place(used) <= place(module), "{module} uses {used}");
            }
        }
    }
}
