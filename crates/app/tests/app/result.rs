//! The card that a finished game ends on.

use std::collections::HashSet;

use app::play::Remark;
use app::protocol::{Capabilities, Capability, Event, Request, ResultCard};
use engine::{Board, Direction, Game, Tile};
use store::backend::Memory;

use crate::driver::{Driver, given, sized, tiny};

fn finished(memory: &Memory, game: Game) -> Driver {
    Driver::start(memory, Capabilities::WEB, Some(game)).played_out()
}

fn card(driver: &Driver) -> ResultCard {
    driver.play().banner.unwrap().result.unwrap()
}

#[test]
fn it_ranks_a_game_among_the_players_own_of_those_rules() {
    let (memory, mut scores) = (Memory::default(), Vec::new());
    finished(&memory, tiny(1));
    for seed in 0..7 {
        let driver = finished(&memory, sized("3", seed));
        scores.push(driver.play().score);
        let place = scores.iter().filter(|&&score| score > driver.play().score).count() + 1;
        let best = ["", "2nd ", "3rd ", "4th ", "5th ", "6th ", "7th "][place - 1];
        let rank = match scores.len() {
            1 => "Your first game of 3x3.".into(),
            count => format!("The {best}best of your {count} games."),
        };
        assert!(card(&driver).remarks.starts_with(&rank));
        assert_eq!(Some(card(&driver).top_tile), driver.board().max_tile());
    }
    let remarks = |game| card(&finished(&memory, game)).remarks;
    assert!(remarks(tiny(1)).starts_with("The best of your 2 games."));
    assert!(remarks(given("2 4 / 0 0")).starts_with("Assisted games are not ranked."));
}

#[test]
fn what_the_coach_says_is_true_of_the_game() {
    let cornered = |board: &Board, tile: Tile| {
        let rows = board.rows();
        let ends = |row: &Vec<u64>| [row[0], row[row.len() - 1]];
        [ends(&rows[0]), ends(&rows[rows.len() - 1])].concat().contains(&tile.value())
    };
    let mut kinds = HashSet::new();
    for seed in 0..200 {
        let mut game = sized(["3", "4x3"][seed as usize % 2], seed);
        let mut boards = vec![*game.board()];
        let turn = |game: &Game| {
            game.board().legal_moves().cycle().nth((game.score() * (seed % 3) / 4) as usize % 4)
        };
        while let Some(direction) = turn(&game) {
            game.apply(direction);
            boards.push(*game.board());
        }
        let (Some(remark), top) = (Remark::of(&game), game.max_tile()) else { continue };
        let held: Vec<_> = boards.iter().map(|board| cornered(board, top)).collect();
        let is_true = match remark {
            Remark::NeverInCorner(tile) => tile == top && !held.contains(&true),
            Remark::LeftCorner(tile, number) => {
                tile == top && held.iter().rposition(|&it| it) == Some(number as usize - 1)
            }
            Remark::HeldCorner(tile, moves) => {
                tile == top && held.iter().rev().take_while(|&&it| it).count() == moves as usize + 1
            }
            Remark::SaferMove(direction) => {
                let goes_on = |direction: Direction, seed| {
                    let mut other =
                        Game::from_board(boards[boards.len() - 2], game.rules(), seed).unwrap();
                    other.apply(direction).moved() && !other.is_over()
                };
                (0..50).all(|seed| goes_on(direction, seed))
            }
        };
        assert!(is_true, "{seed}: {remark:?}");
        kinds.insert(std::mem::discriminant(&remark));
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn share_sends_the_link_and_the_picture_apart_where_there_is_a_share_sheet() {
    let mut driver = finished(&Memory::default(), tiny(3));
    driver.press("Share");
    assert_eq!(driver.title(), Some("Share"));
    driver.send(Event::Back);
    driver.send(Event::Capability(Capability::ShareSheet));
    driver.press("Share");
    let Some(Request::Share { text, fragment }) = driver.requests.pop() else { panic!() };
    assert_eq!(fragment, Some(driver.games()[0].game.replay().to_string()));
    assert!(text.contains(&format!("Score: {}", driver.play().score)));
    driver.choose("Share");
    driver.press("Send picture…");
    let Some(Request::SharePicture(picture)) = driver.requests.pop() else { panic!() };
    assert_eq!(picture.board, driver.board());
    driver.send(Event::Back);
    assert_eq!((driver.banner(), driver.view().depth), (None, 0));
}

#[test]
fn only_a_browser_that_may_clear_its_storage_gets_a_warning() {
    let mut driver = finished(&Memory::default(), tiny(3));
    driver.choose("My games");
    assert!(driver.dialog().paragraphs.concat().contains("home screen"));
    driver.send(Event::Capability(Capability::PersistentStorage));
    assert!(driver.dialog().paragraphs.is_empty());
}
