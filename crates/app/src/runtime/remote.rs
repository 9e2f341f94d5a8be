//! Work in another of the web page's modules, which is reached only by bytes.

use engine::Game;
use serde::Serialize;
use serde::de::DeserializeOwned;
use solver::{Level, Solver};

use super::Searcher;
use crate::coach::{Question, SearchId, SearchJob};

#[derive(Debug, Default)]
pub struct RemoteSearcher {
    /// The solver of the weights that were loaded last, with any endgame tables since.
    solver: Option<Solver>,
    /// The names of those files.
    files: Vec<String>,
    searcher: Option<Searcher>,
}

impl RemoteSearcher {
    /// The next file that a job needs and that has not been loaded.
    pub fn missing(&self, job: &[u8]) -> Option<&'static str> {
        let (_, job): (SearchId, SearchJob) = decode(job)?;
        job.weights().into_iter().chain(tables(&job)).find(|file| !self.has(file))
    }

    /// Fails with what is wrong with the bytes.
    pub fn load(&mut self, file: String, bytes: Vec<u8>) -> Result<(), String> {
        if let Some(solver) = self.solver.clone().filter(|_| file.ends_with(".table")) {
            self.solver = Some(solver.with_table(bytes).map_err(|error| error.to_string())?);
        } else {
            self.solver = Some(Solver::from_bytes(&bytes).map_err(|error| error.to_string())?);
            self.files.clear();
        }
        self.files.push(file);
        Ok(())
    }

    /// Replaces any search in progress. It fails without its weights, but needs no table.
    pub fn begin(&mut self, bytes: &[u8]) {
        self.searcher = decode(bytes).map(|(search_id, job): (SearchId, SearchJob)| {
            match (job.weights(), &self.solver) {
                (None, _) => Searcher::new(search_id, job, Solver::hand_written()),
                (Some(file), Some(it)) if self.has(file) => {
                    Searcher::new(search_id, job, it.clone())
                }
                (Some(_), _) => Searcher::without_data(search_id, job),
            }
        });
    }

    pub fn is_finished(&self) -> bool {
        self.searcher.as_ref().is_none_or(Searcher::is_finished)
    }

    /// Does a little of the work, and returns any result, encoded with the id of its search.
    pub fn step(&mut self) -> Option<Vec<u8>> {
        Some(encode(&self.searcher.as_mut()?.step()?))
    }

    fn has(&self, file: &str) -> bool {
        self.files.iter().any(|loaded| loaded == file)
    }
}

/// The endgame tables of the boards that a job is about. Only the coach follows them.
fn tables(job: &SearchJob) -> Vec<&'static str> {
    let of = |game: &Game| Solver::table_file(game.rules(), game.board());
    match job {
        SearchJob::Hint(rules, board, Level::Coach) => {
            Vec::from_iter(Solver::table_file(*rules, board))
        }
        SearchJob::Answer(Question::Analysis(it)) if it.level == Level::Coach => {
            Vec::from_iter(Solver::table_file(it.rules, &it.board))
        }
        SearchJob::Plan(game, _) => Vec::from_iter(of(game)),
        SearchJob::Review(replay, Level::Coach) => {
            let (mut game, mut tables) = (replay.opening(), Vec::new());
            for recorded in replay.recorded_moves() {
                tables.extend(of(&game));
                // The replay is that of a game, so each of its moves can be made.
                let _ = game.follow(recorded);
            }
            tables
        }
        _ => Vec::new(),
    }
}

// Both ends are the same build, so these bytes need no version.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).expect("it is plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    Some(bincode::serde::decode_from_slice(bytes, bincode::config::standard()).ok()?.0)
}
