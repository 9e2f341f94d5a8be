//! Searches that go to a browser's worker and back as bytes.

use app::coach::{SearchId, SearchJob, SearchResult};
use app::protocol::JobResult;
use app::runtime::remote::{RemoteSearcher, decode, encode};
use app::runtime::{Inline, Workers};
use engine::Rules;
use solver::{Level, Solver};
use store::Store;
use store::backend::Memory;

use crate::driver::{after, sized};

/// `load` gets the name of each file that the job asks for, until one fails.
fn search_in_worker(job: SearchJob, load: impl Fn(&str) -> Vec<u8>) -> Vec<JobResult> {
    let (mut worker, bytes) = (RemoteSearcher::default(), encode(&(SearchId::default(), job)));
    while let Some(file) = worker.missing(&bytes)
        && worker.load(file.into(), load(file)).is_ok()
    {}
    worker.begin(&bytes);
    let results = std::iter::from_fn(|| (!worker.is_finished()).then(|| worker.step())).flatten();
    let result = |(id, result)| JobResult::Searched(id, result);
    results.map(|bytes| result(decode(&bytes).unwrap())).collect()
}

fn jobs() -> [SearchJob; 4] {
    let game = after(sized("4x2", 1), &"LDRU".repeat(4));
    [
        SearchJob::Hint(game.rules(), *game.board(), Level::Coach),
        SearchJob::Hint(Default::default(), *engine::Game::new(1).board(), Level::Beginner),
        SearchJob::Plan(Box::new(game.clone()), 3),
        SearchJob::Review(game.replay(), Level::Coach),
    ]
}

#[test]
fn a_worker_gives_what_a_local_search_does() {
    let load = |file: &str| {
        std::fs::read(format!("{}/../solver/weights/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let walled = "16384 8192 4096 0 / 512 1024 2048 0 / 0 0 0 2 / 0 2 0 0".parse().unwrap();
    let tabled = SearchJob::Hint(Rules::default(), walled, Level::Coach);
    for job in jobs().into_iter().chain([tabled]) {
        let mut local = Inline::new(Store::new(Memory::default()), Solver::for_level);
        local.search(SearchId::default(), job.clone());
        while local.work() {}
        let expected: Vec<_> = std::iter::from_fn(|| local.result()).collect();
        assert!(!expected.is_empty() && search_in_worker(job, load) == expected);
    }
}

#[test]
fn no_job_is_done_without_its_weights() {
    for job in jobs() {
        let results = search_in_worker(job.clone(), |_| b"<h1>Back soon</h1>".to_vec());
        let no_data = SearchResult::NoData(job.into());
        assert_eq!(results, [JobResult::Searched(SearchId::default(), no_data)]);
    }
}
