use engine::{Direction, Game, MoveOutcome, Rules, Size, Spawn, SpawnError, Tile};
use import::{GameError, MAX_GAME_LEN, read_game, read_game_bytes};

/// A seeded game to its end, with its opening tiles and its moves.
fn played(width: usize, height: usize) -> (Game, Vec<Spawn>, Vec<MoveOutcome>) {
    let rules = Rules::default().with_size(Size::new(width, height).unwrap());
    let mut game = Game::with_rules(rules, 7);
    let opening = game.board().tiles().map(|(at, tile)| Spawn::new(at, tile)).collect();
    let keys = [Direction::Left, Direction::Down, Direction::Right, Direction::Up].repeat(200);
    let moves = keys.into_iter().map(|key| game.apply(key)).filter(MoveOutcome::moved).collect();
    (game, opening, moves)
}

#[track_caller]
fn assert_same(read: Result<Game, GameError>, game: &Game) {
    let summary = |it: &Game| (*it.board(), it.score(), it.move_count(), it.rules());
    assert_eq!(summary(&read.unwrap()), summary(game));
}

fn verse(size: Size, opening: &[Spawn], moves: &[MoveOutcome]) -> String {
    let digits: Vec<char> =
        ('0'..='9').chain('a'..='z').chain('A'..='Z').chain('À'..='ÿ').chain(['¤', '¾']).collect();
    let records = (opening.iter().map(|&spawn| (Direction::Right, spawn)))
        .chain(moves.iter().map(|it| (it.direction(), it.spawned().unwrap())));
    let records = records.enumerate().flat_map(|(n, (direction, Spawn { at, tile, .. }))| {
        let (time, is_four) = (n * 107 % 2048, usize::from(tile == Tile::FOUR));
        let bits = direction as usize | is_four << 2 | at.col << 4 | at.row << 7 | time << 10;
        [14, 7, 0].map(|shift| digits[bits >> shift & 127])
    });
    format!("{}x{}-1_", size.height(), size.width()).chars().chain(records).collect()
}

#[test]
fn a_verse_replay_reads_the_same_from_the_site_from_a_paste_and_saved_again() {
    for (width, height) in [(4, 2), (3, 3), (4, 3), (4, 4), (8, 8)] {
        let (game, opening, moves) = played(width, height);
        let text = verse(game.rules().size(), &opening, &moves);
        let latin_1: Vec<u8> = text.chars().map(|c| c as u8).collect();
        assert!(!text.is_ascii());
        assert_same(read_game(&text), &game);
        assert_same(read_game(&format!("\u{feff}\"{}\",\r\n", wrapped(&text, 70, "\r\n"))), &game);
        assert_same(read_game_bytes(&latin_1).unwrap(), &game);
        assert_same(read_game_bytes(text.as_bytes()).unwrap(), &game);
    }
}

/// What people and their mail programs write before and after a game.
const AROUND: [[&str; 2]; 9] = [
    ["", "\n\nSent from my phone"],
    ["", "\r\nSent from my iPhone 15\r\n"],
    ["", " is my best game, 11976 points"],
    ["", "\n-- \nbob@example.org\nhttps://example.org/people/bob/games/2048/bestofall"],
    ["Hi {all},\n\nlook at this: ", "."],
    ["4x4-1_best.vrs\n", "\n"],
    ["```text\n", "\n```\n2048!"],
    ["我的对局：", "\n发自我的手机"],
    ["Voilà\n", "\n\nEnvoyé de mon téléphone"],
];

fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    chars.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(line_break)
}

#[test]
fn words_around_a_verse_replay_are_ignored_however_it_is_wrapped() {
    // The first game is over, and the second could go on.
    for side in [3, 8] {
        let (game, opening, moves) = played(side, side);
        let line = verse(game.rules().size(), &opening, &moves);
        let layouts = [(usize::MAX, ""), (72, "\n"), (76, "\r\n> "), (70, "\n\n")];
        let texts = layouts.map(|(width, end)| wrapped(&line, width, end));
        for (text, [before, after]) in texts.iter().flat_map(|text| AROUND.map(|it| (text, it))) {
            let all = format!("{before}{text}{after}");
            assert_same(read_game(&all), &game);
            assert_same(read_game_bytes(all.as_bytes()).unwrap(), &game);
            let latin_1: Vec<u8> = text.chars().map(|c| c as u8).collect();
            let appended = [before.as_bytes(), &latin_1, after.as_bytes()].concat();
            assert_same(read_game_bytes(&appended).unwrap(), &game);
        }
    }
}

#[test]
fn no_wrapped_line_of_moves_is_dropped_as_words() {
    let (game, opening, moves) = played(8, 8);
    for count in 60..160 {
        let text = wrapped(&verse(game.rules().size(), &opening, &moves[..count]), 60, "\n");
        for text in ["", "\n\nSent from my phone", "\nHi there"].map(|end| format!("{text}{end}")) {
            assert_eq!(read_game(&text).map(|game| game.move_count()), Ok(count as u64));
        }
    }
    let whole = wrapped(&verse(game.rules().size(), &opening, &moves), 60, "\n");
    let mut lines: Vec<_> = whole.lines().collect();
    lines.insert(3, "oops");
    assert!(read_game(&lines.join("\n")).is_err());
}

#[test]
fn what_may_be_more_of_a_game_is_not_ignored() {
    // As digits, `Sah` is a legal move here.
    for (text, error) in [
        ("4x4-1_00000g00i\n\nSah", GameError::MoreFollows(1)),
        ("4x4-1_00000g00i\n4x4-1_00000g", GameError::MoreFollows(1)),
        ("4x4-1_00000g00i0\n\nSent from my phone", GameError::CutOff(2)),
    ] {
        assert_eq!(read_game(text), Err(error), "{text}");
    }
}

#[test]
fn a_damaged_verse_replay_is_refused_with_the_number_of_its_move() {
    let illegal = |number, cause| GameError::Illegal { number, cause };
    for (text, error) in [
        ("4x4-1_00000g00i00i", illegal(2, SpawnError::Blocked(Direction::Left))),
        ("4x4-1_00000g002", illegal(1, SpawnError::Taken(engine::Cell { row: 0, col: 0 }))),
        ("4x4-1_00000g00i0", GameError::CutOff(2)),
        ("4x4-1_000", GameError::CutOff(0)),
        ("4x4-1_000000", GameError::Opening),
        ("4x4-1_00000g00q", GameError::NotAMove(1)),
        ("4x4-1_00000g0我i", GameError::Character { number: 1, character: '我' }),
        ("1x4-1_00000g", Size::new(4, 1).unwrap_err().into()),
    ] {
        assert_eq!(read_game(text), Err(error), "{text}");
    }
}

fn piece(exponent: u8, x: usize, y: usize) -> String {
    format!(r#"{{"piece":{exponent},"square":{{"x":{x},"y":{y}}}}}"#)
}

/// `names` are those of the keys for a ply's kind and for a tile's move.
fn plies(opening: &[Spawn], moves: &[MoveOutcome], [ply, tile_move]: [&str; 2]) -> Vec<String> {
    let place = |Spawn { at, tile, .. }| {
        let first = piece(tile.exponent(), at.col, at.row);
        format!(r#"{{"seconds":1,"moves":[{{"{tile_move}":"place","first":{first}}}]}}"#)
    };
    let slide = |outcome: &MoveOutcome| {
        let way = ["up", "down", "left", "right"][outcome.direction() as usize];
        format!(r#"{{"player":"user","{ply}":"{way}","moves":[{{"{tile_move}":"one"}}]}}"#)
    };
    let moves = moves.iter().flat_map(|it| [slide(it), place(it.spawned().unwrap())]);
    opening.iter().copied().map(place).chain(moves).collect()
}

fn header(game: &Game, more: &str) -> String {
    format!(
        r#"{{"type":"org.andstatus.game2048:GameRecord:2","note":"}}{{ 好",{more}
        "finalBoard":{{"pieces":{:?},"score":1}}}}"#,
        game.board().exponents()
    )
}

#[test]
fn a_shared_game_is_read_in_both_layouts() {
    for side in [3, 4, 8] {
        let (game, opening, moves) = played(side, side);
        let new = plies(&opening, &moves, ["ply", "move"]);
        for between in ["", "\r\n"] {
            assert_same(read_game(&(header(&game, "") + between + &new.join(between))), &game);
        }
        let old = plies(&opening, &moves, ["moveEnum", "moveName"]).join(",");
        assert_same(read_game(&header(&game, &format!(r#""playersMoves":[{old}],"#))), &game);
    }
}

#[test]
fn words_around_a_shared_game_are_ignored_and_a_second_game_is_not() {
    let (game, opening, moves) = played(3, 3);
    let text = header(&game, r#""more":"4x4-1_00000g","#)
        + &plies(&opening, &moves, ["ply", "move"]).concat();
    for [before, after] in AROUND {
        assert_same(read_game(&format!("{before}{text}{after}")), &game);
    }
    assert_eq!(read_game_bytes(text.as_bytes()), None);
    for between in ["\n", "\nand this one:\n"] {
        let two = [&*text, &text].join(between);
        assert_eq!(read_game(&two), Err(GameError::MoreFollows(game.move_count())));
    }
}

#[test]
fn a_shared_game_in_which_a_tile_merges_twice_is_refused_by_name() {
    let piece = |n, x| piece(n, x, 0);
    let place = |n, x| format!(r#"{{"moves":[{{"move":"place","first":{}}}]}}"#, piece(n, x));
    let merge = |n, x| {
        let [first, second, merged] = [piece(n, 0), piece(n, x), piece(n + 1, 0)];
        format!(r#"{{"move":"merge","first":{first},"second":{second},"merged":{merged}}}"#)
    };
    let header = r#"{"finalBoard":{"pieces":[3,0,1,0,0,0,0,0,0]}}"#.into();
    let left = format!(r#"{{"ply":"left","moves":[{},{}]}}"#, merge(1, 1), merge(2, 2));
    let text = [header, place(1, 0), place(1, 1), place(2, 2), left, place(1, 2)].concat();
    assert_eq!(read_game(&text), Err(GameError::ChainedMerge(1)));
}

#[test]
fn a_shared_game_may_open_with_one_tile() {
    let mut game =
        Game::from_board("0 0 2 / 0 0 0 / 0 0 0".parse().unwrap(), Rules::default(), 1).unwrap();
    let opening: Vec<_> = game.board().tiles().map(|(at, tile)| Spawn::new(at, tile)).collect();
    let plies = plies(&opening, &[game.apply(Direction::Left)], ["ply", "move"]);
    assert_same(read_game(&(header(&game, "") + &plies.concat())), &game);
}

#[test]
fn a_shared_game_that_is_incomplete_is_refused() {
    let (game, opening, moves) = played(4, 4);
    let all = plies(&opening, &moves, ["ply", "move"]);
    let error = |plies: &[String]| read_game(&(header(&game, "") + &plies.concat())).unwrap_err();
    assert!(matches!(error(&all[..20]), GameError::OtherEnd { .. }));
    assert_eq!(error(&all[..21]), GameError::CutOff(10));
    let load = r#"{"player":"composer","ply":"load","moves":[{"move":"load"}]}"#;
    assert_eq!(error(&[&all[..6], &[load.into()], &all[6..]].concat()), GameError::NotAMove(3));
    assert!(matches!(error(&[all[0][..20].into()]), GameError::Json(_)));
}

#[test]
fn other_formats_are_refused_with_a_list_of_those_that_are_read() {
    for text in ["", "replay_abc", "REPLAY_v1RPL_B64_UlBMMQ==", "{\"grid\":1}", "4x4"] {
        let message = read_game(text).unwrap_err().to_string();
        assert!(message.contains("2048verse") && message.contains("andstatus"), "{message}");
        assert_eq!(read_game_bytes(text.as_bytes()), None);
    }
    assert_eq!(read_game(&" ".repeat(MAX_GAME_LEN + 1)), Err(GameError::TooLong));
}
