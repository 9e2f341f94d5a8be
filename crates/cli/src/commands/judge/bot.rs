//! Someone's program, which is asked for moves through a pipe and trusted with nothing.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// No more of a line is read. It is enough to show what was said in place of a direction.
const LONGEST_ANSWER: u64 = 80;
/// How often a wait looks for Ctrl+C.
const TICK: Duration = Duration::from_millis(20);
/// How long it has to end by itself, once its input is closed after the last game.
const FAREWELL: Duration = Duration::from_secs(1);

/// Dropping it ends the program, and every process that the program started.
pub struct Bot {
    child: Box<dyn ChildWrapper>,
    questions: Option<Sender<Vec<u8>>>,
    answers: Receiver<String>,
}

/// Why no line came.
pub enum Silence {
    TimeUp,
    Exited,
    Interrupted,
}

impl Bot {
    pub fn start(program: &OsString, arguments: &[OsString]) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let pipes = child.stdin().take().zip(child.stdout().take());
        let ((questions, asked), (answered, answers)) = (mpsc::channel(), mpsc::channel());
        let bot = Self { child, questions: Some(questions), answers };
        let pipes = pipes.expect("both are piped");
        // Writing blocks too, when a program does not read.
        thread::Builder::new().spawn(move || converse(pipes, &asked, &answered))?;
        Ok(bot)
    }

    /// Sends a line, and waits for one.
    pub fn ask(
        &self,
        line: Vec<u8>,
        limit: Duration,
        interrupted: &AtomicBool,
    ) -> Result<String, Silence> {
        let start = Instant::now();
        self.questions.as_ref().and_then(|it| it.send(line).ok()).ok_or(Silence::Exited)?;
        while !interrupted.load(Relaxed) {
            match self.answers.recv_timeout(limit.saturating_sub(start.elapsed()).min(TICK)) {
                Ok(answer) => return Ok(answer),
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Exited),
                Err(_) if start.elapsed() >= limit => return Err(Silence::TimeUp),
                Err(_) => {}
            }
        }
        Err(Silence::Interrupted)
    }

    /// Closes its input, and gives it a moment to finish what it does at the end.
    pub fn dismiss(mut self) {
        let start = Instant::now();
        self.questions = None;
        while matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < FAREWELL {
            thread::sleep(TICK);
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        // It fails only if nothing is left to end.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

/// Reads one line for each question and no more, so a flood stays in the pipe.
fn converse(
    (mut input, output): (ChildStdin, ChildStdout),
    asked: &Receiver<Vec<u8>>,
    answered: &Sender<String>,
) -> Option<()> {
    let mut output = BufReader::new(output);
    for question in asked {
        // A program that has answered and gone is heard out, however the two fell in time.
        let _ = input.write_all(&question);
        let mut line = Vec::new();
        output
            .by_ref()
            .take(LONGEST_ANSWER)
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|&it| it > 0)?;
        answered.send(String::from_utf8_lossy(&line).into_owned()).ok()?;
    }
    // It may have last words, and would be ended by a closed pipe.
    drop(input);
    io::copy(&mut output, &mut io::sink()).ok().map(drop)
}
