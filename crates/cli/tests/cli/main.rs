//! The real program, through pipes and through a pseudo-terminal.

mod coach;
#[cfg(unix)]
mod docs;
mod export;
mod import;
mod json_fields;
#[cfg(unix)]
mod judge;
mod pipes;
mod plain;
mod processes;
mod program;
#[cfg(unix)]
mod pty;
mod run;
#[cfg(unix)]
mod terminal;
