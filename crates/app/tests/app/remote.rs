//! Searches that go to a browser's worker and back as bytes.

use std::cell::Cell;

use app::coach::{SearchJob, SearchResult, Ticket};
use app::protocol::Done;
use app::runtime::{Remote, RemoteSearcher, Slices, Workers};
use app::storage::Store;
use app::storage::backend::Memory;
use solver::{Level, Solver};

use crate::driver::{after, sized};

thread_local!(static POSTED: Cell<(Vec<u8>, Option<&'static str>)> = Cell::default());

/// `load` gets the name of the weights that the job asks for.
fn far(job: SearchJob, load: impl Fn(&mut RemoteSearcher, &str)) -> Vec<Done> {
    let mut page =
        Remote::new(Store::new(Memory::default()), |job, file| POSTED.set((job.into(), file)));
    page.search(Ticket::default(), job);
    let (mut worker, (bytes, file)) = (RemoteSearcher::default(), POSTED.take());
    file.into_iter().for_each(|file| load(&mut worker, file));
    worker.begin(&bytes);
    while !worker.is_finished() {
        worker.step().into_iter().for_each(|result| page.receive(&result));
    }
    std::iter::from_fn(|| page.result()).collect()
}

fn jobs() -> [SearchJob; 4] {
    let game = after(sized("4x2", 1), &"LDRU".repeat(4));
    [
        SearchJob::Hint(game.rules(), *game.board(), Level::Coach),
        SearchJob::Hint(Default::default(), *engine::Game::new(1).board(), Level::Beginner),
        SearchJob::Plan { game: Box::new(game.clone()), moves: 3 },
        SearchJob::Review(game.replay(), Level::Coach),
    ]
}

#[test]
fn a_worker_gives_what_a_search_on_the_spot_does() {
    let load = |worker: &mut RemoteSearcher, file: &str| {
        let path = format!("{}/../solver/weights/{file}", env!("CARGO_MANIFEST_DIR"));
        worker.load(file.into(), &std::fs::read(path).unwrap()).unwrap();
    };
    for job in jobs() {
        let mut near = Slices::new(Store::new(Memory::default()), Solver::for_level);
        near.search(Ticket::default(), job.clone());
        while near.work() {}
        let expected: Vec<_> = std::iter::from_fn(|| near.result()).collect();
        assert!(!expected.is_empty() && far(job, load) == expected);
    }
}

#[test]
fn a_review_without_its_weights_is_not_kept() {
    let [.., review] = jobs();
    let load = |worker: &mut RemoteSearcher, file: &str| {
        assert!(worker.load(file.into(), b"<h1>Back soon</h1>").is_err() && !worker.has(file));
    };
    let Some(Done::Searched(_, SearchResult::Review(it))) = far(review, load).pop() else {
        panic!()
    };
    assert!(!it.is_worth_keeping);
}
