//! Play line by line, with no escape codes: for screen readers and pipes.

mod line;
mod sitting;
mod words;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use app::native::{Failure, Source, on_termination};
use app::runtime::Start;
use app::storage::backend::Folder;
use app::text::Language;
use engine::Key;

use crate::output::{Output, Stop};
use line::Line;
use sitting::Sitting;

pub fn play(start: Start, folder: Folder, out: &mut Output, text: Language) -> Result<(), Stop> {
    let input = Input::listen(text);
    let mut sitting = Sitting::begin(start, folder, out, text);
    let result = converse(&mut sitting, &input, text);
    match sitting.end() {
        Some(unsaved) => Err(Failure::Other(unsaved).into()),
        None => result,
    }
}

struct Input {
    /// `None` at the end of the input, and on a signal.
    lines: Receiver<Option<Result<String, Failure>>>,
    is_signalled: Arc<AtomicBool>,
}

impl Input {
    fn listen(text: Language) -> Self {
        let (sender, lines) = mpsc::sync_channel(0);
        let is_signalled = Arc::new(AtomicBool::new(false));
        let (on_signal, flag) = (sender.clone(), Arc::clone(&is_signalled));
        on_termination(move || {
            flag.store(true, Ordering::Relaxed);
            let _ = on_signal.send(None);
        });
        std::thread::spawn(move || {
            let lines = Source::standard_input(text).lines(Key::MAX_TEXT_LEN);
            lines.map(Some).chain([None]).try_for_each(|line| sender.send(line).map_err(drop))
        });
        Self { lines, is_signalled }
    }

    fn is_signalled(&self) -> bool {
        self.is_signalled.load(Ordering::Relaxed)
    }
}

fn converse(sitting: &mut Sitting<'_>, input: &Input, text: Language) -> Result<(), Stop> {
    loop {
        // Each line is stored and answered before the next is read, so a script reads as typed.
        sitting.finish_answer()?;
        let line = match input.lines.recv_timeout(sitting.next_retry().unwrap_or(Duration::MAX)) {
            Ok(Some(line)) if !input.is_signalled() => line?,
            Err(RecvTimeoutError::Timeout) => continue,
            Ok(_) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
        match Line::read(&line, text) {
            Ok(Line::Quit) => return Ok(()),
            Ok(Line::Keys(keys)) => {
                sitting.press(keys.into_iter().take_while(|_| !input.is_signalled()));
            }
            Ok(Line::Command(command)) => sitting.obey(command),
            Err(mistake) => sitting.warn(mistake),
        }
    }
}
