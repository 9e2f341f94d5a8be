use engine::{Board, Rules};

use super::deepening::IterativeDeepening;
use super::{Resumable, SearchOutput};
use crate::Depth;
use crate::model::{BoardOf, HandWritten, Model};
use crate::moves::{LargeMoves, Moves};
use crate::network::discount;

/// Expectimax as a textbook has it, with no table and no cut-off. Counts its evaluations.
fn plain<M: Model>(model: &M, board: &BoardOf<M>, moves: u8, nodes: &mut u64) -> f32 {
    if moves == 0 {
        *nodes += 1;
        return model.evaluate(board);
    }
    let mut total = 0.0;
    for (spawned, probability) in model.moves().spawns(board) {
        let replies = model.moves().slides(&spawned).into_iter().flatten();
        let values = replies.map(|reply| plain(model, &reply, moves - 1, nodes).max(0.0));
        total += probability
            * values.reduce(f32::max).map_or(0.0, |best| discount(best, model.horizon()));
    }
    total
}

/// The largest difference between the search and [`plain`], and the nodes of each.
fn compare<M: Model>(model: M, board: BoardOf<M>, depth: u8) -> (f32, u64, u64) {
    let mut nodes = 0;
    let expected = (model.moves().slides(&board))
        .map(|slide| slide.map(|after| plain(&model, &after, depth - 1, &mut nodes)));
    let mut search = IterativeDeepening::new(model, board, Depth(depth), SearchOutput::Chances);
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
            let model = HandWritten(LargeMoves(rules));
            assert_eq!(compare(model, board(text), depth).0, 0.0, "{text}");
        }
    }
}

#[test]
fn transposition_table_saves_work() {
    let open = board("2 0 0 0 / 4 0 0 0 / 8 2 0 0 / 64 16 4 0");
    let (error, nodes, plain_nodes) = compare(HandWritten(LargeMoves(Rules::default())), open, 3);
    assert!(error == 0.0 && nodes < plain_nodes / 2, "{nodes} of {plain_nodes}");
}

#[test]
fn cut_off_changes_a_deep_search_only_a_little() {
    let tight = board("2 0 0 / 16 4 0 / 32 64 128");
    let (error, ..) = compare(HandWritten(LargeMoves(Rules::default())), tight, 5);
    assert!(error > 0.0 && error < 1e-3, "{error}");
}

#[cfg(feature = "embedded-weights")]
#[test]
fn selective_search_finds_the_best_value_with_far_less_work() {
    use crate::model::NetworkModel;
    use crate::weights::{SharedNetwork, Shipped};

    let moves = crate::moves::SmallMoves::new(Rules::default()).unwrap();
    let network = &Shipped::for_rules(Rules::default()).unwrap().network;
    let model = || NetworkModel::new(SharedNetwork::Embedded(network), moves);
    let (tight, mut plain_nodes) = (moves.to_native(&board("edcb789a65322110")), 0);
    let slides = moves.slides(&tight).into_iter().flatten();
    let expected = slides.map(|after| plain(&model(), &after, 4, &mut plain_nodes));
    let expected = expected.fold(0.0, f32::max);
    let mut search = IterativeDeepening::new(model(), tight, Depth(5), SearchOutput::Chances);
    search.run(u64::MAX);
    let found = search.hint().values.into_iter().fold(0.0, f32::max);
    assert!((found - expected).abs() < 0.02 * expected, "{found} for {expected}");
    assert!(search.nodes() < plain_nodes / 10, "{} of {plain_nodes}", search.nodes());
}
