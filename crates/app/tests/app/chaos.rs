//! The app under random input, while its jobs and searches finish late, out of step, or not at all.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use app::library::Recording;
use app::play::AutosaveJob;
use app::prefs::Chord;
use app::protocol::{Block, Capabilities, Effect, Event, Job, JobResult, Request, Screen, Target};
use app::runtime::{Launch, Searcher, run, setup};
use app::text::Language;
use app::time::{Now, Zone};
use app::{App, Host};
use engine::{Board, Cell, Direction, Game};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use solver::Solver;
use store::backend::Memory;
use store::{Backend, Store};

use crate::driver::{after, launch, sized};

const KEYS: &str = "left down right up left down right up left down right up enter enter enter esc \
    esc tab tab space z y i p + r r n ctrl+s o g g g t c v f6 f6 m , f1 x delete home end pageup \
    e u b 2 4 f";

/// What the screen has.
#[derive(Clone, Copy, Debug, Default)]
struct ScreenState {
    /// With whether it has the badge.
    board: Option<(Board, bool)>,
    /// The score in a review's summary, which has no board.
    summary_score: Option<u64>,
    /// Whether that is the game in play, with nothing over it.
    is_in_play: bool,
    /// The board in play, even under a dialog.
    in_play: Option<Board>,
}

struct World {
    app: App,
    now: Now,
    rng: ChaCha8Rng,
    memory: Memory,
    store: Store<Memory>,
    /// The urgent ones and the others, each in their order.
    jobs: [VecDeque<Job>; 2],
    searcher: Option<Searcher>,
    results: [VecDeque<Event>; 3],
    is_too_small: bool,
    /// The last position of a game that the screen had.
    last_position: Option<(Board, bool)>,
    /// Every board that has been in play and in full view.
    played: HashSet<Board>,
    /// How many pictures, copies, saves and writes have been checked.
    checked: [usize; 4],
}

impl World {
    fn new(seed: u64) -> Self {
        let (memory, now) = (Memory::default(), Now::default());
        let mut store = Store::new(memory.clone());
        let watched = after(sized("3", 42), "LDR");
        let launch = match seed % 4 {
            0 => Launch::Watch(Recording::from(&watched)),
            _ => launch(Some(sized(["2", "3x2", "3"][seed as usize % 3], seed))),
        };
        let capabilities = [Capabilities::TERMINAL, Capabilities::DESKTOP, Capabilities::WEB]
            [(seed / 4 % 3) as usize];
        let host =
            Host { capabilities, language: Language::ENGLISH, zone: Zone::UTC, entropy: seed };
        Self {
            app: App::new(setup(&mut store, launch, host, now), now),
            now,
            rng: ChaCha8Rng::seed_from_u64(seed),
            memory,
            store,
            jobs: Default::default(),
            searcher: None,
            results: Default::default(),
            is_too_small: false,
            last_position: None,
            played: HashSet::new(),
            checked: [0; 4],
        }
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.rng.next_u32() as usize % sides
    }

    fn screen_state(&self) -> ScreenState {
        let view = self.app.view(self.now);
        let mut state = ScreenState::default();
        match &view.screen {
            Screen::Play(play) => {
                let shown = Some((play.board.position, play.badge.is_some()));
                // A slide that awaits its tile is no position of the game.
                state.board = if play.marks.is_empty() { shown } else { self.last_position };
                state.in_play = state.board.map(|(board, _)| board);
                state.is_in_play = view.dialog.is_none() && !self.is_too_small;
            }
            Screen::Page(page) if ["Replay", "Review"].contains(&page.title) => {
                if let Some(Block::Totals(facts)) = page.blocks().next() {
                    state.summary_score = facts[0].value.parse().ok();
                }
                state.board = page.blocks().find_map(|block| match block {
                    Block::Boards(it) => Some((it.figures[0].board.position, page.badge.is_some())),
                    _ => None,
                });
            }
            Screen::Page(_) => {}
        }
        state
    }

    fn step(&mut self) {
        let queue = self.roll(3);
        match self.roll(20) {
            0..9 => {
                let event = self.input();
                self.send(event);
            }
            9..14 => match self.jobs.get_mut(queue) {
                Some(jobs) => {
                    // Drawing is slow, and what is drawn has been checked.
                    let job = jobs.pop_front().filter(|job| !matches!(job, Job::Screenshot { .. }));
                    if let Some(job) = job {
                        let report = |done| self.results[queue].push_back(Event::Done(done));
                        run(&mut self.store, job, self.now.wall, report);
                    }
                }
                None => {
                    let Some(searcher) = &mut self.searcher else { return };
                    let done = |(id, result)| Event::Done(JobResult::Searched(id, result));
                    self.results[queue].extend((0..8).filter_map(|_| searcher.step()).map(done));
                }
            },
            14..19 => self.results[queue].pop_front().into_iter().for_each(|done| self.send(done)),
            _ => {
                let time = Duration::from_millis(self.roll(1500) as u64);
                self.now = Now { uptime: self.now.uptime + time, wall: self.now.wall + time };
                self.memory.set_full(queue == 0 && time.as_millis().is_multiple_of(2));
                self.send(Event::Tick);
            }
        }
    }

    fn input(&mut self) -> Event {
        let (keys, number) = (KEYS.split_whitespace().collect::<Vec<_>>(), self.roll(9));
        match self.roll(60) {
            0..3 => Event::Click(Target::Button(number)),
            3..5 => Event::Click(Target::Tool(number)),
            5 => Event::Click(
                [Target::Row(number), Target::Seek(number as u64), Target::Outside][number % 3],
            ),
            6 => Event::Swipe(Direction::ALL[number % 4]),
            7 => Event::Paste(after(sized("3", 42), &"LDRU"[..number % 5]).replay().to_string()),
            8 if number < 2 => Event::Link(format!("seed={number}&size=2")),
            8 if number < 4 => Event::Link(after(sized("3", 42), "LD").replay().to_string()),
            9 if number < 3 => Event::Notice("a word".into()),
            10 => [Event::Reload, Event::Suspend, Event::TooSmall(number == 2)][number % 3].clone(),
            11 => Event::TooSmall(false),
            12 => Event::Click(Target::Cell(Cell { row: number / 3, col: number % 3 })),
            13 if number < 2 => Event::Paste("4x4-1_00000g00i".into()),
            13 if number < 5 => {
                // A followed game is the editor's second button.
                for key in ["b", "2", "4"] {
                    self.send(Event::Key(Chord::parse(key).unwrap()));
                }
                Event::Click(Target::Button(1))
            }
            _ => Event::Key(Chord::parse(keys[self.roll(keys.len())]).unwrap()),
        }
    }

    fn send(&mut self, event: Event) {
        let (before, is_result) = (self.screen_state(), matches!(event, Event::Done(_)));
        use JobResult::{Opened, Refreshed, Transferred};
        let is_switch = matches!(
            event,
            Event::Link(_) | Event::Done(Opened { .. } | Transferred(_) | Refreshed { .. })
        );
        if let Event::TooSmall(is_too_small) = event {
            self.is_too_small = is_too_small;
        }
        let effects = self.app.handle(event, self.now);
        let after = self.screen_state();
        self.last_position = after.board;
        if let (Some((board, _)), true) = (after.board, after.is_in_play) {
            self.played.insert(board);
        }
        if let (Some(old), Some(new)) = (before.in_play, after.in_play) {
            // A link or a game that was asked for may come at any time, and is another game.
            assert!(old == new || after.is_in_play || is_switch, "a move was made unseen");
        }
        for effect in effects {
            self.check(&effect, before, is_result);
            match effect {
                Effect::Store(job) => self.jobs[usize::from(!job.is_urgent())].push_back(job),
                Effect::Search(search_id, job) => {
                    self.searcher = Some(Searcher::new(search_id, job, Solver::hand_written()));
                }
                Effect::Request(_) => {}
            }
        }
    }

    fn check(&mut self, effect: &Effect, before: ScreenState, is_result: bool) {
        let kind = match effect {
            // The picture of a game's end is taken once the records have been read.
            Effect::Store(Job::Screenshot { picture, .. }) if is_result => {
                assert!(picture.board.is_stuck() && self.played.contains(&picture.board));
                0
            }
            Effect::Store(Job::Screenshot { picture, .. }) => {
                match before.summary_score {
                    Some(score) => assert_eq!(picture.score, score),
                    None => assert_eq!(Some((picture.board, picture.assisted)), before.board),
                }
                0
            }
            Effect::Request(Request::Copy(replay) | Request::CopyLink { fragment: replay, .. })
                if replay.starts_with('r') =>
            {
                let game = Game::from_replay(&replay.parse().unwrap()).unwrap();
                match before.summary_score {
                    Some(score) => assert_eq!(game.score(), score),
                    None => assert!(positions(&game).contains(&before.board.unwrap().0)),
                }
                1
            }
            Effect::Store(Job::SaveAs { game, .. }) => {
                assert!(self.screen_state().is_in_play);
                assert_eq!(Some((*game.game.board(), game.meta.assisted)), before.board);
                2
            }
            Effect::Store(Job::Autosave(AutosaveJob::Write(write))) => {
                let game = &write.game.game;
                if write.base.as_ref().is_some_and(|base| base.game != *game) {
                    assert!(self.played.contains(game.board()), "a move was made unseen");
                }
                3
            }
            _ => return,
        };
        self.checked[kind] += 1;
    }
}

fn positions(game: &Game) -> Vec<Board> {
    let recording = Recording::from(game);
    (0..=game.move_count()).map(|moves| *recording.position(moves).board()).collect()
}

#[test]
fn nothing_panics_no_move_is_unseen_and_what_is_saved_copied_or_captured_is_what_is_shown() {
    let mut checked = [0; 4];
    for seed in 0..24 {
        println!("seed {seed}");
        let mut world = World::new(seed);
        (0..1_500).for_each(|_| world.step());
        checked = std::array::from_fn(|kind| checked[kind] + world.checked[kind]);
        // With no other program there, no file is ever damaged.
        assert_eq!(world.store.catalog().1, []);
        assert!(world.memory.names("damaged").unwrap().is_empty());
    }
    assert!(checked.iter().all(|&count| count >= 10), "{checked:?}");
}
