//! What a game allocates. A test binary of its own, since it replaces the allocator.

use engine::{Direction, Game, Rules};

#[test]
fn million_moves_allocate_only_the_growing_log() {
    let mut game = Game::with_rules(Rules::default().with_size("8".parse().unwrap()), 1);
    let mut keys =
        [Direction::Left, Direction::Down, Direction::Right, Direction::Up].into_iter().cycle();
    let used = allocation_counter::measure(|| {
        while game.move_count() < 1_000_000 {
            let outcome = game.apply(keys.next().unwrap());
            assert!(outcome.moved() || !game.is_over());
            if game.move_count().is_multiple_of(1000) {
                assert!(outcome.merges().count() <= outcome.slides().count());
            }
        }
    });
    // The log doubles from 256 moves to 2^20.
    assert!(used.count_total <= 13 && used.bytes_current < 4_000_000, "{used:?}");
}
