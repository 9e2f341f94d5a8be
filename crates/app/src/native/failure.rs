use std::io::Write as _;
use std::process::ExitCode;

use crate::chars::printable_lines;
use crate::text::Language;

/// A fatal error, with its translated message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Bad arguments or input.
    Input(String),
    Other(String),
}

impl Failure {
    pub fn message(&self, language: Language) -> String {
        let (Self::Input(message) | Self::Other(message)) = self;
        language.error(printable_lines(message))
    }

    /// Prints the message, and gives the exit status that goes with it.
    pub fn report(&self, language: Language) -> ExitCode {
        let _ = writeln!(std::io::stderr(), "{}", self.message(language));
        ExitCode::from(match self {
            Self::Input(_) => 2,
            Self::Other(_) => 1,
        })
    }
}
