//! What a game allocates. A test binary of its own, since it replaces the allocator.
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use engine::{Direction, Game, Rules};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    static HELD: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        HELD.set(HELD.get() + layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn million_moves_allocate_only_the_growing_log() {
    let mut game = Game::with_rules(Rules::default().with_size("8".parse().unwrap()), 1);
    let (allocations, held) = (ALLOCATIONS.get(), HELD.get());
    let mut keys =
        [Direction::Left, Direction::Down, Direction::Right, Direction::Up].into_iter().cycle();
    while game.move_count() < 1_000_000 {
        let outcome = game.apply(keys.next().unwrap());
        assert!(outcome.moved() || !game.is_over());
        if game.move_count().is_multiple_of(1000) {
            assert!(outcome.merges().count() <= outcome.slides().count());
        }
    }
    let (allocations, held) = (ALLOCATIONS.get() - allocations, HELD.get() - held);
    println!("{allocations} allocations, {held} bytes held");
    // The log doubles from 256 moves to 2^20.
    assert!(allocations <= 13, "{allocations} allocations");
    assert!(held < 4_000_000, "{held} bytes");
}
