//! Standard output, on which a closed pipe is no error.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Stdout, Write};

use app::chars::{printable_lines, steers};
use app::native::Failure;
use app::text::Language;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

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

    pub fn bytes(&mut self, bytes: &[u8]) -> Result<(), Stop> {
        self.writer.write_all(bytes).and_then(|()| self.writer.flush()).map_err(|it| self.stop(&it))
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Stop> {
        let written = value.serialize(&mut Serializer::with_formatter(&mut self.writer, Harmless));
        written.map_err(|error| self.stop(&error.into()))?;
        self.line("")
    }

    pub fn flush(&mut self) -> Result<(), Stop> {
        // What the full screen could not write to a terminal that has closed is not ours to flush.
        if self.writer.buffer().is_empty() {
            return Ok(());
        }
        self.writer.flush().map_err(|error| self.stop(&error))
    }

    fn stop(&self, error: &io::Error) -> Stop {
        match error.kind() {
            ErrorKind::BrokenPipe => Stop::ClosedPipe,
            _ => Failure::Other(self.text.cannot_write(self.text.standard_output(), error)).into(),
        }
    }
}

/// JSON in which nothing can steer a terminal. serde_json escapes only the controls below a space.
struct Harmless;

impl Formatter for Harmless {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut rest = text;
        while let Some((at, c)) = rest.char_indices().find(|&(_, c)| steers(c)) {
            write!(writer, "{}\\u{:04x}", &rest[..at], u32::from(c))?;
            rest = &rest[at + c.len_utf8()..];
        }
        writer.write_all(rest.as_bytes())
    }
}

/// On standard error, and only if that is a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {elapsed}  {msg}");
    ProgressBar::new(length).with_style(style.expect("the template is well formed"))
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable_lines(&message.to_string()));
}
