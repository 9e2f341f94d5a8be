//! Hints, searches, players and reviews. None of this depends on how strong the solver is.

use engine::Direction::{Down, Right, Up};
use engine::{Board, Direction, Game, Replay, ReplayError, Rules};
use solver::{
    BlockedMoveError, Depth, DepthError, Grade, Hint, Player, Review, ReviewedMove, Search, Solver,
    WeightsError, play,
};

use crate::{AutoTraits, board, items, signatures};

signatures! {
    Solver::embedded => fn() -> Solver;
    Solver::embedded() => Solver;
    Solver::hand_written => fn() -> Solver;
    Solver::hand_written() => Solver;
    Solver::from_bytes => fn(&[u8]) -> Result<Solver, WeightsError>;

    Depth::new => fn(u32) -> Result<Depth, DepthError>;
    Depth::default_for => fn(Rules, &Board) -> Depth;
    Depth::get => fn(Depth) -> u32;

    Hint::best => fn(&Hint) -> Option<Direction>;
    Hint::value => fn(&Hint, Direction) -> Option<f64>;
    Hint::loss => fn(&Hint, Direction) -> Option<f64>;
    Hint::depth => fn(&Hint) -> Depth;

    Search::run => fn(&mut Search, u64);
    Search::is_finished => fn(&Search) -> bool;
    Search::hint => fn(&Search) -> Hint;
    Search::nodes => fn(&Search) -> u64;

    Review::run => fn(&mut Review, u64);
    Review::grade_next => fn(&mut Review) -> Option<&ReviewedMove>;
    Review::is_finished => fn(&Review) -> bool;
    Review::total_moves => fn(&Review) -> usize;
    Review::moves => fn(&Review) -> &[ReviewedMove];
    Review::accuracy => fn(&Review) -> Option<f64>;
    Review::costliest => fn(&Review) -> Vec<&ReviewedMove>;

    |it| (it.number, it.board, it.grade) => fn(ReviewedMove) -> (u64, Board, Grade);
    |it| [it.played, it.best] => fn(ReviewedMove) -> [Direction; 2];
    |it| [it.loss, it.outlook] => fn(ReviewedMove) -> [f64; 2];
    Grade::ALL => [Grade; 5];
    Grade::of => fn(f64) -> Grade;
}

#[test]
fn depths_run_from_1_to_12_and_work_in_constants() {
    assert_eq!(const { [Depth::MIN.get(), Depth::MAX.get()] }, [1, 12]);
    assert_eq!(const { Depth::new(12) }, Ok(Depth::MAX));
    assert_eq!(Depth::MAX.to_string(), "12");
    assert!(Depth::MIN < Depth::MAX);
}

#[test]
fn each_way_to_solve_takes_a_depth_or_none() {
    fn best_moves<D: Into<Option<Depth>> + Copy + 'static>(depth: D) -> [Option<Direction>; 4] {
        fn owned(player: impl Player + Clone + AutoTraits + 'static) -> impl Player {
            player
        }
        let mut game = Game::from_board(board("2 4 / 0 0"), Rules::default(), 1).unwrap();
        let (solver, rules, board) = (Solver::hand_written(), game.rules(), *game.board());
        game.apply(Down);
        let replay: Replay = game.replay();

        let hint: Hint = Solver::hint(&solver, rules, &board, depth);
        let search: Search = Solver::search(&solver, rules, &board, depth);
        let review: Result<Review, ReplayError> = Solver::review(&solver, &replay, depth);
        let mut player = owned(Solver::player::<D>(&solver, depth));
        let reviewed = review.unwrap().grade_next().map(|graded| graded.best);
        [hint.best(), search.hint().best(), reviewed, player.choose(rules, &board)]
    }
    assert_eq!(best_moves(Depth::MIN), [Some(Down); 4]);
    assert_eq!(best_moves(None), [Some(Down); 4]);
}

#[test]
fn values_outlive_their_hint() {
    let hint = Solver::hand_written().hint(Rules::default(), &board("2 0 / 0 0"), Depth::MIN);
    let values: Vec<(Direction, f64)> = items(Hint::values(&hint));
    assert_eq!(values, [Down, Right].map(|to| (to, hint.value(to).unwrap())));
}

#[test]
fn closure_or_type_with_one_method_is_a_player() {
    struct AlwaysUp;
    impl Player for AlwaysUp {
        fn choose(&mut self, _: Rules, _: &Board) -> Option<Direction> {
            Some(Up)
        }
    }
    let mut last_move = Some(Up);
    let players: [&mut dyn Player; 2] = [&mut AlwaysUp, &mut |_, _: &Board| last_move.take()];
    for player in players {
        let mut game = Game::from_board(board("2 0 / 0 0"), Rules::default(), 1).unwrap();
        let result: Result<(), BlockedMoveError> = play(player, &mut game);
        assert_eq!(result.unwrap_err().direction, Up);
    }
}

#[test]
fn grades_are_these_five_from_best_to_worst() {
    let place = |grade| match grade {
        Grade::Best => 0,
        Grade::Good => 1,
        Grade::Inaccuracy => 2,
        Grade::Mistake => 3,
        Grade::Blunder => 4,
    };
    assert_eq!(Grade::ALL.map(place), [0, 1, 2, 3, 4]);
    assert_eq!(Grade::ALL.map(|grade| grade as usize), [0, 1, 2, 3, 4]);
    assert!(Grade::ALL.is_sorted());
}
