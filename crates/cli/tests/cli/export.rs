use crate::program::Player;

#[test]
fn an_export_brings_a_daily_with_its_splits_to_another_folder_once() {
    let (player, other) = (Player::new(), Player::new());
    let said = player.text("--daily", "LDR\nresult\n");
    assert!(said.contains("your result for the day") && said.contains("2048 · Daily "), "{said}");
    assert!(player.text("--seed 42 --size 3", &"LDRU".repeat(15)).contains("32 in 0:"));
    let games = player.json("games", "");
    assert!(games[0]["splits"]["32"].is_u64() && games[0]["daily"].is_null());
    assert_eq!(games[1]["daily"].as_str().unwrap().replace('-', ""), games[1]["seed"]);

    let zip = player.output("export -", "").stdout;
    other.write("all.zip", &zip);
    assert!(other.text("import all.zip", "").contains("New games and saves: 2."));
    let (_, again, _) = other.outcome("import -", &zip);
    assert!(again.contains("Already here: 2."));
    assert_eq!(other.json("games", ""), games);
    assert_eq!(other.json("stats", ""), player.json("stats", ""));
    assert!(other.refusal("review all.zip", "").contains("use Import"));
    assert!(other.refusal("import -", &zip[..zip.len() / 2]).contains("damaged"));
}

#[test]
fn an_export_takes_the_place_of_an_earlier_one_and_of_nothing_else() {
    let player = Player::new();
    player.write("notes.zip", "my notes");
    assert!(player.refusal("export notes.zip", "").contains("not replaced"));
    assert!(player.text("export all.zip", "").contains("games and saves: 0"));
    player.text("--seed 42", "LD\n");
    assert!(player.text("export all.zip", "").contains("games and saves: 1"));

    let (backup, other) = (std::fs::read(player.folder().join("all.zip")).unwrap(), Player::new());
    other.write("all.zip", &backup);
    let refusal = other.refusal("export all.zip", "");
    assert!(refusal.contains("would lose:\n  Games and saves: 1\n  Records"), "{refusal}");
    assert_eq!(std::fs::read(other.folder().join("all.zip")).unwrap(), backup);
}

#[test]
fn a_folder_is_imported_as_its_zip_would_be_and_says_what_it_lacks() {
    let (player, other) = (Player::new(), Player::new());
    player.text("--seed 42", "LD\n");
    player.text("--seed 43", "LDRU\n");
    let data = player.folder();
    let import = |into: &Player| into.command("import").arg(data).output().unwrap();
    assert!(import(&other).status.success());
    assert_eq!(other.json("games", ""), player.json("games", ""));

    player.write("settings.toml", b"# caf\xe9");
    player.write("games/cut.2048", "2048GAME");
    let output = import(&Player::new());
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(out.contains("saves: 2.") && output.status.code() == Some(2), "{out}");
    assert!(errors.contains("cut.2048 is damaged") && errors.contains("settings.toml, line 1"));

    std::fs::remove_dir_all(data.join("games")).unwrap();
    let output = import(&Player::new());
    assert!(String::from_utf8(output.stdout).unwrap().contains("were missing: 2."));
    assert_eq!(output.status.code(), Some(2));
}
