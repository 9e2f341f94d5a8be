//! Play line by line, with no escape codes: for screen readers and pipes.

mod line;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use app::native::{self, Failure, InputFile, on_termination};
use app::protocol::{Capabilities, Event, Request, TypedLine};
use app::runtime::{Inline, Launch, SearchSite, Session, Start, setup};
use app::text::Language;
use engine::Key;
use solver::Solver;
use store::Store;
use store::backend::Folder;

use crate::output::{Output, Stop, note};
use line::Line;

pub fn play(
    start: Start,
    folder: Folder,
    out: &mut Output,
    language: Language,
) -> Result<(), Stop> {
    let input = Input::listen(language);
    let (mut store, clock) = (Store::new(folder), native::clock());
    let setup = setup(&mut store, Launch::Play(start), native::host(Capabilities::LINES), clock());
    let session = Session::new(
        setup,
        Inline::new(store, SearchSite::Here(Solver::for_level)).deferring_autosave(),
        clock,
    );
    let mut lines = LineSession { stop: out.line(language.plain_greeting()).err(), session, out };
    let result = lines.converse(&input);
    let unsaved = lines.session.finish();
    lines.print();
    unsaved.map_or(result, |unsaved| Err(Failure::Other(unsaved).into()))
}

struct Input {
    /// `None` at the end of the input, and on a signal.
    lines: Receiver<Option<Result<String, Failure>>>,
    is_signalled: Arc<AtomicBool>,
}

impl Input {
    fn listen(language: Language) -> Self {
        let (sender, lines) = mpsc::sync_channel(0);
        let is_signalled = Arc::new(AtomicBool::new(false));
        let (on_signal, flag) = (sender.clone(), Arc::clone(&is_signalled));
        on_termination(move || {
            flag.store(true, Ordering::Relaxed);
            let _ = on_signal.send(None);
        });
        std::thread::spawn(move || {
            let lines = InputFile::standard_input(language).lines(Key::MAX_TEXT_LEN);
            lines.map(Some).chain([None]).try_for_each(|line| sender.send(line).map_err(drop))
        });
        Self { lines, is_signalled }
    }

    fn is_signalled(&self) -> bool {
        self.is_signalled.load(Ordering::Relaxed)
    }
}

struct LineSession<'a> {
    session: Session<Inline<Folder>>,
    out: &'a mut Output,
    /// Why nothing more can be said. A line is still played to its end.
    stop: Option<Stop>,
}

impl LineSession<'_> {
    fn converse(&mut self, input: &Input) -> Result<(), Stop> {
        loop {
            // Each line is stored and answered before the next is read, so a script reads as typed.
            self.session.settle();
            self.send(Event::Typed(TypedLine::End));
            self.stop.take().map_or_else(|| self.out.flush(), Err)?;
            match input.lines.recv_timeout(self.session.next_wake().unwrap_or(Duration::MAX)) {
                Ok(Some(line)) if !input.is_signalled() => {
                    match Line::read(&line?, self.session.app().language()) {
                        Ok(Line::Quit) => return Ok(()),
                        Ok(Line::Empty) => self.send(Event::Tick),
                        Ok(Line::Keys(keys)) => (keys.into_iter())
                            .take_while(|_| !input.is_signalled())
                            .for_each(|key| self.send(Event::Typed(TypedLine::Key(key)))),
                        Ok(Line::Command(typed)) => self.command(typed),
                        Err(mistake) => self.send(Event::Notice(mistake)),
                    }
                }
                Err(RecvTimeoutError::Timeout) => self.send(Event::Tick),
                Ok(_) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
    }

    fn command(&mut self, typed: TypedLine) {
        // These read the stored games, which another program may have changed.
        if matches!(
            typed,
            TypedLine::Load(_) | TypedLine::Saves | TypedLine::Stats | TypedLine::Status
        ) {
            self.send(Event::Reload);
        }
        self.send(Event::Typed(typed));
    }

    /// Each key is answered as it is played, so that a long line holds no long answer.
    fn send(&mut self, event: Event) {
        self.session.handle(event);
        self.print();
    }

    fn print(&mut self) {
        for request in self.session.take_requests() {
            match request {
                Request::Say(words) if self.stop.is_none() => {
                    self.stop = self.out.line(words).err();
                }
                Request::Warn(words) => {
                    self.stop = self.stop.take().or_else(|| self.out.flush().err());
                    note(words);
                }
                _ => {}
            }
        }
    }
}
