//! Runs `game2048` on a data folder of its own.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_game2048");

pub struct Player(TempDir);

impl Player {
    /// The game is in English whatever the system's language.
    pub fn new() -> Self {
        let player = Self(tempfile::tempdir().unwrap());
        player.write("settings.toml", "language = 'en'\n");
        player
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.folder().join(name), bytes).unwrap();
    }

    /// `args` are separated by spaces, and `_` is a space within one.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        let arg =
            |arg: &str| if arg.starts_with("r1.") { arg.into() } else { arg.replace('_', " ") };
        command.args(args.split_whitespace().map(arg));
        command.current_dir(self.folder()).env("GAME2048_DATA_DIR", self.folder());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn output(&self, args: &str, input: impl AsRef<[u8]>) -> Output {
        let mut child = self.command(args).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        std::thread::scope(|scope| {
            // The program may refuse its input without reading it all.
            scope.spawn(move || drop(stdin.write_all(input)));
            child.wait_with_output().unwrap()
        })
    }

    /// The exit status, and what it wrote to standard output and to standard error.
    pub fn outcome(&self, args: &str, input: impl AsRef<[u8]>) -> (Option<i32>, String, String) {
        let Output { status, stdout, stderr } = self.output(args, input);
        (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
    }

    pub fn text(&self, args: &str, input: &str) -> String {
        let (status, out, errors) = self.outcome(args, input);
        assert_eq!(status, Some(0), "{args}: {errors}");
        out
    }

    pub fn json(&self, args: &str, input: &str) -> Vec<Value> {
        let text = self.text(&format!("{args} --json"), input);
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The message of a run that must fail as bad input, having printed no result.
    pub fn refusal(&self, args: &str, input: impl AsRef<[u8]>) -> String {
        let (status, out, errors) = self.outcome(args, input);
        assert_eq!((status, &*out), (Some(2), ""), "{args}");
        errors
    }

    /// The replay of the game that `run` plays with these flags.
    pub fn replay(&self, flags: &str) -> String {
        self.json(&format!("run {flags}"), "")[0]["replay"].as_str().unwrap().into()
    }

    pub fn converse(&self, args: &str) -> Conversation {
        let mut child = self.command(args).spawn().unwrap();
        Conversation { answers: BufReader::new(child.stdout.take().unwrap()), child }
    }
}

pub struct Conversation {
    pub child: Child,
    pub answers: BufReader<ChildStdout>,
}

impl Conversation {
    pub fn send_line(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// Reads up to the first line that has `wanted` in it.
    pub fn read_until(&mut self, wanted: &str) -> String {
        let mut lines = (&mut self.answers).lines().map(Result::unwrap);
        lines.find(|line| line.contains(wanted)).expect(wanted)
    }

    /// Closes its input, and returns what it wrote to standard error.
    pub fn end(self) -> String {
        let output = self.child.wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    }
}
