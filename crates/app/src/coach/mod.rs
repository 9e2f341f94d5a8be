//! What the solver is doing for the player: a hint, autoplay, a review, practice or an endgame.

mod chart;
mod comparison;
mod endgames;
mod findings;
mod generator;
mod lessons;
mod level;
mod report;
mod review;
mod search;
#[cfg(test)]
mod tests;
mod trend;

use std::collections::VecDeque;
use std::time::Duration;

use engine::{Direction, Game, Tile};
use solver::Level;
use store::GameId;
use store::journal::{Journal, JournalEntry, Puzzle};

pub use chart::Chart;
pub use comparison::{Analysis, Comparison, MoveFeedback};
pub use endgames::{EndgameAttempt, EndgameMove, EndgameState, Formation, Permille};
pub use findings::ReviewResult;
pub(crate) use generator::PuzzleGenerator;
pub use lessons::{Attempt, AttemptState, Exercise, Goal, Lesson};
pub(crate) use level::level_for;
pub use report::Report;
use review::ReviewState;
pub use review::{CachedReview, ReviewKey};
pub use search::{Answer, Question, SearchId, SearchJob, SearchResult};
pub use trend::{Trend, Week};

use crate::library::{Library, Recording};
use crate::time::{Now, PlaybackSpeed};

/// One of the boards in this module's source. The engine's parser would add 12 kB to the web page.
fn board(text: &str) -> engine::Board {
    let row = |row: &str| Vec::from_iter(row.split(' ').filter_map(|cell| cell.parse().ok()));
    engine::Board::from_rows(&Vec::from_iter(text.split('/').map(row))).expect("it is a board")
}

/// Help that ends a game's chance of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Hint,
    /// A hint for this position and for each after it.
    Hints,
    Autoplay,
}

/// What the coach has for the game in play.
#[derive(Debug, Default)]
pub(crate) enum Advice {
    #[default]
    None,
    Thinking,
    Hint(Box<Comparison>),
    /// The weights could not be downloaded. Hints that are left on wait for the next position.
    Unavailable,
    Autoplay {
        /// The moves to come. While there are none, the solver is looking for more.
        plan: VecDeque<Direction>,
        /// The uptime of the next move.
        due: Duration,
        /// The tile at which it hands the game back, if it has yet to be made.
        stop_at: Option<Tile>,
    },
}

#[derive(Debug, Default)]
pub(crate) struct Coach {
    advice: Advice,
    review: Option<ReviewState>,
    /// `None` until a page has needed it.
    journal: Option<Journal>,
    /// What the page on top wants to know, and the answer once it has come.
    question: Option<(Question, Option<Box<Answer>>)>,
    pace: PlaybackSpeed,
    /// That of the only search whose results are wanted.
    search_id: SearchId,
    job: Option<SearchJob>,
    /// How much of that search is done.
    percent: usize,
    /// The latest search, if it could not get its weights.
    failed: Option<Box<SearchJob>>,
}

impl Coach {
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    /// The review, once it is ready.
    pub fn report(&self) -> Option<&Report> {
        if let ReviewState::Ready(report) = self.review.as_ref()? { Some(report) } else { None }
    }

    pub fn journal(&self) -> Option<&Journal> {
        self.journal.as_ref()
    }

    /// Takes the journal from its file. Entries that could not be written there still hold until
    /// the program ends.
    pub fn read_journal(&mut self, journal: &Journal, had_error: bool) {
        if !had_error || self.journal.is_none() {
            self.journal = Some(journal.clone());
        }
    }

    /// Applies an entry that is on its way to the file.
    pub fn note(&mut self, entry: &JournalEntry) {
        self.journal.iter_mut().for_each(|journal| journal.apply(entry.clone()));
    }

    pub fn pace(&self) -> PlaybackSpeed {
        self.pace
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.advice, Advice::Autoplay { .. })
    }

    pub fn hint(&mut self, game: &Game, level: Level) {
        (self.review, self.question, self.advice) = (None, None, Advice::Thinking);
        self.search(SearchJob::Hint(game.rules(), *game.board(), level));
    }

    /// Whether it has no advice for the game in play, and is not working on any.
    pub fn is_idle(&self) -> bool {
        matches!(self.advice, Advice::None)
    }

    /// A game that has `stop_at` already is played to its end.
    pub fn autoplay(&mut self, game: &Game, stop_at: Option<Tile>, now: Now) {
        let stop_at = stop_at.filter(|&tile| tile > game.max_tile());
        (self.review, self.question) = (None, None);
        self.advice = Advice::Autoplay { plan: VecDeque::new(), due: now.uptime, stop_at };
        self.plan(game);
    }

    /// Returns whether it was playing.
    pub fn stop_autoplay(&mut self) -> bool {
        self.is_playing().then(|| self.drop_advice()).is_some()
    }

    /// A speed that suited one game would end the next before it could be stopped.
    pub fn leave_game(&mut self) {
        self.drop_advice();
        self.pace = PlaybackSpeed::default();
    }

    /// Ends any hint or autoplay.
    pub fn drop_advice(&mut self) {
        if matches!(std::mem::take(&mut self.advice), Advice::Thinking | Advice::Autoplay { .. }) {
            self.search(SearchJob::Stop);
        }
    }

    /// Returns what to ask the store for, if the review may have been kept.
    pub fn begin_review(&mut self, recording: Recording, level: Level) -> Option<ReviewKey> {
        let key = ReviewKey::of(&recording, level);
        (self.advice, self.question) = (Advice::None, None);
        let (review, job) = match key {
            Some(key) => (ReviewState::Loading(key, recording.replay), SearchJob::Stop),
            None => (ReviewState::Working(None), SearchJob::Review(recording.replay, level)),
        };
        self.review = Some(review);
        self.search(job);
        key
    }

    /// Takes the store's answer to [`Self::begin_review`].
    pub fn found_review(&mut self, key: ReviewKey, findings: Option<&ReviewResult>) {
        let is_wanted =
            |it: &mut ReviewState| matches!(it, ReviewState::Loading(wanted, _) if *wanted == key);
        let Some(ReviewState::Loading(_, replay)) = self.review.take_if(is_wanted) else { return };
        self.review = Some(match findings.and_then(|it| Report::new(&replay, it.clone())) {
            Some(report) => ReviewState::Ready(Box::new(report)),
            None => {
                self.search(SearchJob::Review(replay, key.level));
                ReviewState::Working(Some(key))
            }
        });
    }

    /// Has the solver work on a question, unless it is at that one already.
    pub fn ask(&mut self, question: Option<Question>) {
        if self.question.as_ref().map(|(asked, _)| *asked) == question {
            return;
        }
        let was_open = matches!(self.question, Some((_, None)));
        self.question = question.map(|question| (question, None));
        if let Some(question) = question {
            self.drop_advice();
            self.search(SearchJob::Answer(question));
        } else if was_open {
            self.search(SearchJob::Stop);
        }
    }

    pub fn answer(&self, question: Question) -> Option<&Answer> {
        self.question.as_ref().filter(|(asked, _)| *asked == question)?.1.as_deref()
    }

    pub fn analysis(&self, puzzle: Puzzle) -> Option<&Analysis> {
        let answer = self.answer(Question::Analysis(puzzle))?;
        if let Answer::Analysis(analysis) = answer { Some(analysis) } else { None }
    }

    pub fn lacks_data(&self) -> bool {
        self.failed.is_some()
    }

    /// Repeats the search that lacked its data.
    pub fn retry(&mut self) {
        self.failed.take().into_iter().for_each(|job| self.search(*job));
    }

    pub fn percent(&self) -> usize {
        self.percent
    }

    pub fn drop_review(&mut self) {
        if matches!(self.review.take(), Some(ReviewState::Working(_))) {
            self.search(SearchJob::Stop);
        }
    }

    pub fn change_pace(&mut self, by: isize, now: Now) {
        self.pace.step(by);
        if let Advice::Autoplay { due, .. } = &mut self.advice {
            *due = (*due).min(now.uptime + self.pace.interval());
        }
    }

    /// The uptime of autoplay's next move, if that move is known.
    pub fn next_move(&self) -> Option<Duration> {
        match &self.advice {
            Advice::Autoplay { plan, due, .. } if !plan.is_empty() => Some(*due),
            _ => None,
        }
    }

    /// A move of autoplay whose time has come. [`Self::moved`] is to follow it.
    pub fn take_move(&mut self, now: Now) -> Option<Direction> {
        let Advice::Autoplay { plan, due, .. } = &mut self.advice else { return None };
        let direction = plan.pop_front_if(|_| *due <= now.uptime)?;
        *due =
            (*due).max(now.uptime.saturating_sub(PlaybackSpeed::CATCH_UP)) + self.pace.interval();
        Some(direction)
    }

    /// Autoplay's move has been made, and has given `game`. Returns whether it is now the
    /// player's move.
    pub fn moved(&mut self, game: &Game) -> bool {
        let has_arrived = matches!(self.advice, Advice::Autoplay { stop_at: Some(tile), .. } if game.max_tile() >= tile);
        if has_arrived || game.is_over() {
            self.drop_advice();
        } else if self.next_move().is_none() {
            self.plan(game);
        }
        has_arrived && !game.is_over()
    }

    /// Returns what is to be stored, if that has finished the review of a game in the library.
    pub fn searched(
        &mut self,
        search_id: SearchId,
        result: &SearchResult,
        (library, now): (&Library, Now),
    ) -> Option<(GameId, CachedReview, JournalEntry)> {
        match (result.clone(), &mut self.advice) {
            _ if search_id != self.search_id => {}
            (SearchResult::Hint(it), advice) => *advice = it.map_or(Advice::None, Advice::Hint),
            (SearchResult::Plan(moves), Advice::Autoplay { plan, .. }) => *plan = moves.into(),
            (SearchResult::Plan(_), _) => {}
            (SearchResult::Progress(percent), _) => self.percent = percent,
            (SearchResult::Review(report, mistakes), _) => {
                return self.reviewed(report, mistakes, library, now);
            }
            (SearchResult::Answer(answer), _) => self.question.as_mut()?.1 = Some(answer),
            (SearchResult::NoData(_), advice @ (Advice::Thinking | Advice::Autoplay { .. })) => {
                *advice = Advice::Unavailable;
            }
            (SearchResult::NoData(job), _) => self.failed = Some(job),
        }
        None
    }

    fn reviewed(
        &mut self,
        report: Box<Report>,
        mistakes: Vec<Puzzle>,
        library: &Library,
        now: Now,
    ) -> Option<(GameId, CachedReview, JournalEntry)> {
        let Some(ReviewState::Working(key)) = self.review else { return None };
        let to_store = key.and_then(|key| {
            let note = report.note(&library.catalog().summary(key.id)?.meta);
            let cached = CachedReview::new(key, report.findings().clone());
            Some((key.id, cached, JournalEntry::Reviewed { note, mistakes, at: now.wall }))
        });
        self.review = Some(ReviewState::Ready(report));
        to_store.inspect(|(.., entry)| self.note(entry))
    }

    /// The search that is to take the place of any under way.
    pub fn take_job(&mut self) -> Option<(SearchId, SearchJob)> {
        Some((self.search_id, self.job.take()?))
    }

    /// Asks for enough moves that their search, and not the way there and back, sets the pace.
    fn plan(&mut self, game: &Game) {
        let moves = (self.pace.moves_a_second() as usize / 20).max(1);
        self.search(SearchJob::Plan(Box::new(game.clone()), moves));
    }

    fn search(&mut self, job: SearchJob) {
        (self.search_id, self.job) = (self.search_id.next(), Some(job));
        (self.percent, self.failed) = (0, None);
    }
}
