//! Play line by line, with no escape codes: for screen readers and pipes.

mod line;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use app::native::{self, Failure, InputFile, on_termination};
use app::protocol::{Capabilities, Event, Request, TypedLine};
use app::runtime::{Inline, Launch, Session, setup};
use app::text::Language;
use engine::Key;
use solver::Solver;
use store::Store;
use store::backend::Folder;

use crate::output::{CommandError, CommandResult, Output, print_stderr};
use line::Line;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn play(launch: Launch, folder: Folder, out: &mut Output) -> CommandResult {
    let language = out.language;
    let input = spawn_reader(language);
    let (mut store, clock) = (Store::new(folder), native::clock());
    let setup = setup(&mut store, launch, native::host(Capabilities::LINES), clock());
    let workers = Inline::new(store, Solver::for_level).deferring_autosave();
    let session = Session::new(setup, workers, clock);
    let output_error = out.line(language.plain_greeting()).err();
    let mut lines = LineSession { session, out, output_error };
    let result = lines.run(&input);
    let unsaved = lines.session.finish();
    lines.print();
    unsaved.map_or(result, |unsaved| Err(Failure::Other(unsaved).into()))
}

/// Sends each line of standard input, and `None` at its end or on a signal.
fn spawn_reader(language: Language) -> Receiver<Option<Result<String, Failure>>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    let on_signal = sender.clone();
    on_termination(move || {
        INTERRUPTED.store(true, Relaxed);
        let _ = on_signal.send(None);
    });
    std::thread::spawn(move || {
        let lines = InputFile::standard_input(language).lines(Key::MAX_TEXT_LEN);
        lines.map(Some).chain([None]).try_for_each(|line| sender.send(line).map_err(drop))
    });
    receiver
}

struct LineSession<'a> {
    session: Session<Inline<Folder>>,
    out: &'a mut Output,
    /// Why nothing more can be printed. A line is still played to its end.
    output_error: Option<CommandError>,
}

impl LineSession<'_> {
    fn run(&mut self, input: &Receiver<Option<Result<String, Failure>>>) -> CommandResult {
        loop {
            // Each line is stored and answered before the next is read, so a script reads as typed.
            self.session.settle();
            self.send(Event::Typed(TypedLine::End));
            self.output_error.take().map_or_else(|| self.out.flush(), Err)?;
            match input.recv_timeout(self.session.next_wake().unwrap_or(Duration::MAX)) {
                Ok(Some(line)) if !INTERRUPTED.load(Relaxed) => {
                    match Line::read(&line?, self.session.app().language()) {
                        Ok(Line::Quit) => return Ok(()),
                        Ok(Line::Empty) => self.send(Event::Tick),
                        Ok(Line::Keys(keys)) => (keys.into_iter())
                            .take_while(|_| !INTERRUPTED.load(Relaxed))
                            .for_each(|key| self.send(Event::Typed(TypedLine::Key(key)))),
                        Ok(Line::Command(typed)) => self.command(typed),
                        Err(error) => self.send(Event::Notice(error)),
                    }
                }
                Err(RecvTimeoutError::Timeout) => self.send(Event::Tick),
                Ok(_) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
    }

    fn command(&mut self, typed: TypedLine) {
        // These read the stored games, which another program may have changed.
        if let TypedLine::Load(_) | TypedLine::Saves | TypedLine::Stats | TypedLine::Status = typed
        {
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
                Request::Say(text) if self.output_error.is_none() => {
                    self.output_error = self.out.line(text).err();
                }
                Request::Warn(text) => {
                    self.output_error = self.output_error.take().or_else(|| self.out.flush().err());
                    print_stderr(text);
                }
                _ => {}
            }
        }
    }
}
