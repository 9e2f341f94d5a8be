use std::io::Write as _;
use std::process::ExitCode;

use crate::chars::printable_lines;
use crate::text::Language;

/// Why a program stops, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Bad arguments or input.
    Input(String),
    Other(String),
}

impl Failure {
    /// Prints the message, and gives the exit status that goes with it.
    pub fn report(&self, text: Language) -> ExitCode {
        let (message, status) = match self {
            Self::Input(message) => (message, 2),
            Self::Other(message) => (message, 1),
        };
        let _ = writeln!(std::io::stderr(), "{}", text.error(printable_lines(message)));
        ExitCode::from(status)
    }
}
