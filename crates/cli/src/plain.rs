//! Play line by line, with no escape codes: for screen readers and pipes.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use app::Platform;
use app::effect::Request;
use app::event::Event;
use app::native::{Failure, Folder, Session, Source, Start, on_termination};
use app::text::Language;
use engine::Key;

use crate::output::{Output, Stop, note};

pub fn play(start: Start, folder: Folder, out: &mut Output, text: Language) -> Result<(), Stop> {
    let events = listen(text);
    let mut session = Session::start(start, Platform::Plain, folder, || {});
    let result = converse(&mut session, &events, out);
    match session.finish() {
        Some(unsaved) => Err(Failure::Other(unsaved).into()),
        None => result,
    }
}

type Events = mpsc::Receiver<Result<Event, Failure>>;

/// Lines, and then `Quit` at the end of the input or on a signal.
fn listen(text: Language) -> Events {
    let (sender, events) = mpsc::sync_channel(0);
    let on_signal = sender.clone();
    on_termination(move || drop(on_signal.send(Ok(Event::Quit))));
    std::thread::spawn(move || {
        let lines = Source::standard_input(text).lines(Key::MAX_TEXT_LEN);
        let mut events = lines.map(|line| line.map(Event::Line)).chain([Ok(Event::Quit)]);
        events.try_for_each(|event| sender.send(event).map_err(drop))
    });
    events
}

fn converse(session: &mut Session, events: &Events, out: &mut Output) -> Result<(), Stop> {
    loop {
        // Each line is answered in full before the next is read, so a script reads as it was typed.
        session.settle();
        for request in session.poll() {
            match request {
                Request::Say(words) => out.line(words)?,
                Request::Warn(words) => {
                    out.flush()?;
                    note(words);
                }
                Request::Quit => return Ok(()),
                Request::Copy(_) | Request::CopyLink(_) | Request::Window(_) => {}
            }
        }
        out.flush()?;
        session.handle(match events.recv_timeout(session.next_wake().unwrap_or(Duration::MAX)) {
            Ok(event) => event?,
            Err(RecvTimeoutError::Timeout) => Event::Tick,
            Err(RecvTimeoutError::Disconnected) => Event::Quit,
        });
    }
}
