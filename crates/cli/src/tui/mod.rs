//! The full-screen game: wait for something to happen, tell the app, draw its view.

mod console;
mod draw;
mod input;
mod palette;
mod terminal;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use app::native::{self, Failure, on_termination};
use app::protocol::{Capabilities, Event, Request};
use app::runtime::{Launch, Session, Threads};
use app::text::Language;
use store::backend::Folder;

use console::Console;
use draw::FrameState;
use input::{Input, Translator};
use palette::{ColourDepth, Palette};
use terminal::Screen;

/// The time between two frames of an animation.
const FRAME: Duration = Duration::from_millis(16);

enum Message {
    Terminal(io::Result<crossterm::event::Event>),
    /// The session has a result.
    Wake,
    Quit,
}

/// If standard input held a board or a replay, keys come from the terminal itself.
pub fn is_possible(input_is_used: bool) -> bool {
    io::stdout().is_terminal()
        && (io::stdin().is_terminal() || input_is_used)
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn play(launch: Launch, folder: Folder, language: Language) -> Result<(), Failure> {
    let failed = |error: io::Error| Failure::Other(language.terminal_failed(error));
    let (sender, messages) = mpsc::channel();
    let (on_signal, on_result) = (sender.clone(), sender.clone());
    on_termination(move || drop(on_signal.send(Message::Quit)));
    let mut screen = Screen::open().map_err(failed)?;
    let wake = move || drop(on_result.send(Message::Wake));
    let mut session = native::session(launch, native::host(Capabilities::TERMINAL), folder, wake);
    session.handle(Event::SystemIsDark(palette::terminal_is_dark()));
    std::thread::spawn(move || forward_events(&sender));
    let result = run(&mut session, &mut screen, &messages)
        .or_else(|error| if terminal::is_closed(&error) { Ok(()) } else { Err(error) });
    // Stored first: writing to a terminal that has gone may block or fail.
    let unsaved = session.finish();
    drop(screen);
    unsaved.map_or(result.map_err(failed), |unsaved| Err(Failure::Other(unsaved)))
}

/// Passes on the terminal's events until it fails or the game is over.
fn forward_events(sender: &Sender<Message>) -> Option<()> {
    let mut console = Console::default();
    let send = |event| sender.send(Message::Terminal(event)).ok();
    loop {
        let read_one = || crossterm::event::read().map(|event| vec![event]);
        match if cfg!(windows) { console.read() } else { read_one() } {
            Ok(events) => events.into_iter().map(Ok).try_for_each(send)?,
            Err(error) => return send(Err(error)),
        }
    }
}

fn run(
    session: &mut Session<Threads>,
    screen: &mut Screen,
    messages: &Receiver<Message>,
) -> io::Result<()> {
    let depth = ColourDepth::detect();
    let mut palette = Palette::new(session.view().theme, depth);
    let (mut state, mut translator) = (FrameState::default(), Translator::default());
    loop {
        let view = session.view();
        if palette.theme != view.theme {
            palette = Palette::new(view.theme, depth);
        }
        let was_too_small = state.is_too_small;
        screen.draw(|frame| draw::draw(frame, &view, &palette, &mut state))?;
        let next_frame = if view.is_animating() { FRAME } else { Duration::MAX };
        drop(view);
        if state.is_too_small != was_too_small {
            session.handle(Event::TooSmall(state.is_too_small));
        }

        // Everything that has arrived is handled before the next frame, so a burst costs one.
        let first =
            messages.recv_timeout(session.next_wake().map_or(next_frame, |it| it.min(next_frame)));
        for message in [first.unwrap_or(Message::Wake)].into_iter().chain(messages.try_iter()) {
            let input = match message {
                Message::Terminal(event) => translator.translate(event?, &state),
                Message::Wake => None,
                Message::Quit => Some(Input::Event(Event::Quit)),
            };
            match input {
                Some(Input::Event(event)) => session.handle(event),
                Some(Input::Scroll(rows)) => state.scroll_by(rows),
                Some(Input::Suspend) => {
                    session.handle(Event::Suspend);
                    session.settle();
                    screen.suspend()?;
                    session.handle(Event::Reload);
                }
                Some(Input::Redraw) => screen.clear()?,
                None => session.handle(Event::Tick),
            }
            for request in session.take_requests() {
                match request {
                    Request::Copy(text) => screen.copy(&text)?,
                    Request::Quit => return Ok(()),
                    // The rest are for other front ends.
                    _ => {}
                }
            }
        }
    }
}
