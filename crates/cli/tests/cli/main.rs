//! The real program, through pipes and through a pseudo-terminal.

mod coach;
mod export;
mod import;
#[cfg(unix)]
mod judge;
mod pipes;
mod plain;
mod processes;
mod program;
#[cfg(unix)]
mod pty;
mod release_39f8439;
mod run;
#[cfg(unix)]
mod terminal;
