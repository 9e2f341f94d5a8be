//! Standard output, on which a closed pipe is no error.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Stdout, Write};

use app::native::Failure;
use app::text::Language;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

/// Why a command ends early.
#[derive(Debug)]
pub enum Stop {
    /// Whoever was reading has all that they want.
    ClosedPipe,
    Failed(Failure),
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

pub struct Output {
    writer: BufWriter<Stdout>,
    text: Language,
}

impl Output {
    pub fn new(text: Language) -> Self {
        Self { writer: BufWriter::with_capacity(1 << 16, io::stdout()), text }
    }

    pub fn line(&mut self, line: impl Display) -> Result<(), Stop> {
        writeln!(self.writer, "{line}").map_err(|error| self.stop(&error))
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Stop> {
        serde_json::to_writer(&mut self.writer, value).map_err(|error| self.stop(&error.into()))?;
        self.line("")
    }

    pub fn flush(&mut self) -> Result<(), Stop> {
        self.writer.flush().map_err(|error| self.stop(&error))
    }

    fn stop(&self, error: &io::Error) -> Stop {
        match error.kind() {
            ErrorKind::BrokenPipe => Stop::ClosedPipe,
            _ => Failure::Other(self.text.cannot_write(self.text.standard_output(), error)).into(),
        }
    }
}

/// On standard error, and only if that is a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {elapsed}  {msg}");
    ProgressBar::new(length).with_style(style.expect("the template is well formed"))
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
