use std::fs;
use std::path::Path;

use app::text::Language::{Chinese, English};

#[test]
fn one_move_is_singular() {
    assert_eq!([0, 1, 11].map(|it| English.in_moves(it)), ["0 moves", "1 move", "11 moves"]);
    assert_eq!(Chinese.in_moves(1), "1 步");
}

#[test]
fn each_phrase_that_counts_has_a_singular() {
    // There is never just one of the first four, and the fifth is a unit. The others are verbs.
    let exempt = [
        "points",
        "characters",
        "days",
        "games",
        "ms",
        "is",
        "was",
        "has",
        "exists",
        "takes",
        "leaves",
        "merges",
        "does",
        "passes",
        "works",
    ];
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/text");
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let source = fs::read_to_string(&file).unwrap();
        let Some((_, phrases)) = source.split_once("\nphrases! {") else { continue };
        let phrases = phrases.split("\n}").next().unwrap().split(";\n");
        for phrase in phrases.filter(|phrase| !phrase.contains(" is one \"")) {
            for after in phrase.split("} ").skip(1) {
                let word = after.split(|c: char| !c.is_ascii_lowercase()).next().unwrap();
                let is_plural = word.ends_with('s') && !exempt.contains(&word);
                assert!(!is_plural, "give this a singular, or exempt {word:?}: {phrase}");
            }
        }
    }
}
