//! Standard output, on which a closed pipe is no error.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Stdout, Write};

use app::chars::{is_control_or_bidi, printable_lines};
use app::native::Failure;
use app::text::Language;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

pub type CommandResult = Result<(), CommandError>;

/// Why a command ends early.
#[derive(Debug, derive_more::From)]
pub enum CommandError {
    /// The reader has closed the pipe, as `head` does.
    ClosedPipe,
    Failed(Failure),
}

/// Where a command prints, and in which language.
pub struct Output {
    writer: BufWriter<Stdout>,
    pub language: Language,
}

impl Output {
    pub fn new(language: Language) -> Self {
        Self { writer: BufWriter::with_capacity(1 << 16, io::stdout()), language }
    }

    pub fn line(&mut self, line: impl Display) -> CommandResult {
        writeln!(self.writer, "{line}").map_err(|error| self.error(&error))
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> CommandResult {
        let written = self.writer.write_all(bytes).and_then(|()| self.writer.flush());
        written.map_err(|error| self.error(&error))
    }

    pub fn json(&mut self, value: &impl Serialize) -> CommandResult {
        let written =
            value.serialize(&mut Serializer::with_formatter(&mut self.writer, EscapingFormatter));
        written.map_err(|error| self.error(&error.into()))?;
        self.line("")
    }

    pub fn flush(&mut self) -> CommandResult {
        // Flushing would retry what the full-screen game failed to write to a closed terminal.
        if self.writer.buffer().is_empty() {
            return Ok(());
        }
        self.writer.flush().map_err(|error| self.error(&error))
    }

    fn error(&self, error: &io::Error) -> CommandError {
        let cause = self.language.cannot_write(self.language.standard_output(), error);
        match error.kind() {
            ErrorKind::BrokenPipe => CommandError::ClosedPipe,
            _ => Failure::Other(cause).into(),
        }
    }
}

/// Escapes control and bidi characters. serde_json escapes only the controls below a space.
struct EscapingFormatter;

impl Formatter for EscapingFormatter {
    fn write_string_fragment<W>(&mut self, writer: &mut W, mut rest: &str) -> io::Result<()>
    where
        W: Write + ?Sized,
    {
        while let Some((at, c)) = rest.char_indices().find(|&(_, c)| is_control_or_bidi(c)) {
            write!(writer, "{}\\u{:04x}", &rest[..at], u32::from(c))?;
            rest = &rest[at + c.len_utf8()..];
        }
        writer.write_all(rest.as_bytes())
    }
}

/// The bar is drawn on standard error, and only if that is a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {elapsed}  {msg}");
    ProgressBar::new(length).with_style(style.expect("the template is well formed"))
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn print_stderr(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable_lines(&message.to_string()));
}
