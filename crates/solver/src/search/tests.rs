use engine::{Board, Board4, Rules};

use super::deepening::Deepening;
use crate::Depth;
use crate::model::{HandWritten, Learned, Model, Weights};
use crate::network::{Network, one_move_earlier};

/// Expectimax as a textbook has it, with no table and no cut-off. Counts its evaluations.
fn plain<M: Model>(model: &M, board: &M::Board, moves: u8, nodes: &mut u64) -> f32 {
    if moves == 0 {
        *nodes += 1;
        return model.evaluate(board);
    }
    let mut total = 0.0;
    for (spawned, probability) in model.spawns(board) {
        let replies = model.slides(&spawned).into_iter().flatten();
        let values = replies.map(|reply| plain(model, &reply, moves - 1, nodes).max(0.0));
        total += probability * values.reduce(f32::max).map_or(0.0, one_move_earlier);
    }
    total
}

/// The largest difference between the search and [`plain`], and the nodes of each.
fn compare<M: Model>(model: M, board: M::Board, depth: u8) -> (f32, u64, u64) {
    let mut nodes = 0;
    let expected = (model.slides(&board))
        .map(|slide| slide.map(|after| plain(&model, &after, depth - 1, &mut nodes)));
    let mut search = Deepening::new(model, board, Depth(depth));
    search.run(u64::MAX);
    let pairs = expected.into_iter().zip(search.hint().values);
    let errors = pairs.filter_map(|(expected, found)| Some((expected? - found).abs()));
    (errors.reduce(f32::max).expect("a move is legal"), search.nodes(), nodes)
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn shallow_search_equals_plain_expectimax() {
    let boards = ["2 4 / 0 2", "2 2 4 / 16 8 0 / 32 64 2", "2 0 2 8 4 / 0 4 4 64 2"];
    for rules in [Rules::default(), Rules::default().with_chain(true)] {
        for (text, depth) in boards.iter().flat_map(|text| [1, 2, 3].map(|depth| (text, depth))) {
            assert_eq!(compare(HandWritten { rules }, board(text), depth).0, 0.0, "{text}");
        }
    }
}

#[test]
fn table_saves_work() {
    let open = board("2 0 0 0 / 4 0 0 0 / 8 2 0 0 / 64 16 4 0");
    let (error, nodes, plain_nodes) = compare(HandWritten { rules: Rules::default() }, open, 3);
    assert!(error == 0.0 && nodes < plain_nodes / 2, "{nodes} of {plain_nodes}");
}

#[test]
fn cut_off_changes_a_deep_search_only_a_little() {
    let tight = board("2 0 0 / 16 4 0 / 32 64 128");
    let (error, ..) = compare(HandWritten { rules: Rules::default() }, tight, 5);
    assert!(error > 0.0 && error < 1e-3, "{error}");
}

#[test]
fn fast_spawns_are_those_of_the_rules() {
    let general = board("2 0 0 0 / 4 0 2 0 / 8 2 0 0 / 65536 16 4 0");
    let weights = Weights::Given(Network::zero().into());
    for percent in [0, 10, 75, 100] {
        let rules = Rules::default().with_four_percent(percent).unwrap();
        let (fast, model) =
            (general.try_into().unwrap(), Learned { weights: weights.clone(), rules });
        let mut found: Vec<_> = model.spawns(&fast).collect();
        let mut expected: Vec<_> = (HandWritten { rules }.spawns(&general))
            .map(|(board, probability)| (Board4::try_from(board).unwrap(), probability))
            .collect();
        found.sort_by_key(|&(board, _)| board);
        expected.sort_by_key(|&(board, _)| board);
        assert_eq!(found, expected);
    }
}
