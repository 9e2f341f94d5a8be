//! Which games a query matches.

use app::library::{Filter, Library, Query};
use app::text::Language;
use app::time::Zone;
use engine::{Game, Rules, Size, Tile};
use store::{Catalog, GameId, StoredGame, Summary};

fn game(rules: Rules, updated: &str) -> Summary {
    let id = GameId::from_bits(1);
    StoredGame::new(id, Game::with_rules(rules, 77), updated.parse().unwrap()).summary()
}

fn is_found(game: &Summary, terms: &str, filter: Filter) -> bool {
    let query = Query { terms: terms.into(), filter, ..Query::default() };
    !query.apply(vec![game], &Library::default(), Zone::UTC).is_empty()
}

#[test]
fn a_game_is_found_by_its_year_month_or_day_however_that_is_typed() {
    let game = game(Rules::default(), "2026-12-05T12:00Z");
    let fitting = "2026|2026-12|2026-12-05|2026-12-5|2026/12/5|2026.12.05|20261205|12/2026|12-05|\
        5/12|12/5/26|5.12.2026|5.12.|Dec|december 2026|5 Dec|Dec. 5, 2026|5th|5-Dec-2026|2026-|\
        ２０２６|2026年|12月|十二月|2026年12月5日|12月5号|4×4 2026";
    for terms in fitting.split('|') {
        assert!(is_found(&game, terms, Filter::All), "{terms}");
    }
    let others = "2027|202|5|12|2026-1|2026-05|2026-12-15|2026-05-12|5/11|Nov|Dec 2|Dec 4|Dec 2027|\
        2月|二月|12月15日|2025年12月|.";
    for terms in others.split('|') {
        assert!(!is_found(&game, terms, Filter::All), "{terms}");
    }
}

#[test]
fn find_the_list_and_the_statistics_agree_on_a_games_outcome() {
    let small = Rules::default().with_size(Size::new(2, 2).unwrap());
    let far = small.with_target(4096).unwrap();
    let (won, open, stuck) = (small.target().value(), "2 4 / 0 0", "2 4 / 4 2");
    for (rules, best, board, loss_undone, filter, state) in [
        (small, 4, open, false, Filter::Unfinished, "unfinished"),
        (small, 4, stuck, false, Filter::Lost, "over"),
        (small, 4, open, true, Filter::Lost, "lost"),
        (small, won, &format!("{won} 0 / 0 2"), false, Filter::Won, "won"),
        (small, won, &format!("{won} 2 / 2 4"), false, Filter::Won, "won"),
        // The winning move was undone.
        (small, won, open, false, Filter::Won, "won"),
        (far, won, &format!("{won} 0 / 0 2"), false, Filter::Won, "won"),
    ] {
        let mut game = game(rules, "2026-12-05T12:00Z");
        let bests = &mut game.meta.bests;
        bests.overall.tile = Tile::new(best).unwrap();
        bests.before_assistance = Some(bests.overall);
        (game.board, game.meta.loss_undone) = (board.parse().unwrap(), loss_undone);

        let filters = [Filter::Won, Filter::Lost, Filter::Unfinished];
        let expected = filters.map(|it| usize::from(it == filter));
        assert_eq!(filters.map(|it| usize::from(is_found(&game, "", it))), expected, "{board}");
        assert_eq!(Language::ENGLISH.state(&game, false), state);
        let mut catalog = Catalog::default();
        catalog.put(game);
        let stats = catalog.stats(rules.into());
        assert_eq!([stats.wins, stats.games() - stats.wins, stats.unfinished], expected, "{board}");
    }
}
