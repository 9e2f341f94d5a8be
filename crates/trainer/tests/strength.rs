//! Each table of the `strength` program, on a few small games.

use std::process::Command;

#[test]
fn each_table_prints_its_results() {
    for (table, expected) in [
        ("games", "4 games, 4 lost"),
        ("exact", "480.26 points"),
        ("chances", "| all | 4 |"),
        ("blame", "| on roomy boards | 0 |"),
        ("walls", "| `.. / .. / ..` | 4 |"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_strength"));
        let output = command.args([table, "--size", "3x2", "--games", "4"]).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && text.contains(expected), "{table}: {text}");
    }
}
