//! An untrusted child process, which is asked for moves through a pipe.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// No more of a line is read. It is enough to quote an answer that is not a direction.
const MAX_ANSWER_BYTES: u64 = 80;
/// How often a wait looks for Ctrl+C.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// If one such wait takes longer than this, the judge was suspended, and the time is not the bot's.
const SUSPENSION: Duration = Duration::from_millis(250);
/// How long the bot has to exit by itself, once its input is closed after the last game.
const EXIT_GRACE: Duration = Duration::from_secs(1);

/// Dropping it ends the program, and every process that the program started.
pub struct Bot {
    child: Box<dyn ChildWrapper>,
    questions: Option<Sender<Vec<u8>>>,
    answers: Receiver<String>,
}

pub enum AskError {
    Timeout,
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
        {
            // CREATE_NEW_PROCESS_GROUP, so that Ctrl+C reaches only the judge.
            let mut flags = process_wrap::std::CreationFlags(Default::default());
            flags.0.0 = 0x200;
            command.wrap(flags).wrap(process_wrap::std::JobObject);
        }
        let mut child = command.spawn()?;
        let pipes = child.stdin().take().zip(child.stdout().take());
        let ((questions, requests), (replies, answers)) = (mpsc::channel(), mpsc::channel());
        let bot = Self { child, questions: Some(questions), answers };
        let pipes = pipes.expect("both are piped");
        // Writing blocks too, when a program does not read.
        thread::Builder::new().spawn(move || relay(pipes, &requests, &replies))?;
        Ok(bot)
    }

    /// Sends a line, and waits for one.
    pub fn ask(
        &mut self,
        line: Vec<u8>,
        limit: Duration,
        interrupted: &AtomicBool,
    ) -> Result<String, AskError> {
        let mut time_left = limit;
        self.questions.as_ref().and_then(|it| it.send(line).ok()).ok_or(AskError::Exited)?;
        while !interrupted.load(Relaxed) {
            let (start, timeout) = (Instant::now(), time_left.min(POLL_INTERVAL));
            match self.answers.recv_timeout(timeout) {
                // PowerShell, for one, begins its output with a byte order mark.
                Ok(answer) => return Ok(answer.trim_start_matches('\u{feff}').trim().into()),
                Err(RecvTimeoutError::Disconnected) => return Err(AskError::Exited),
                Err(_) if start.elapsed() > SUSPENSION => {}
                Err(_) if start.elapsed() < time_left => {
                    time_left = time_left.saturating_sub(start.elapsed());
                }
                // A process that the bot started may be holding its output open.
                Err(_) if matches!(self.child.try_wait(), Ok(Some(_))) => {
                    return Err(AskError::Exited);
                }
                Err(_) => return Err(AskError::Timeout),
            }
        }
        Err(AskError::Interrupted)
    }

    /// Closes the bot's input, and gives it a moment to exit cleanly.
    pub fn shut_down(mut self) {
        let start = Instant::now();
        self.questions = None;
        while matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < EXIT_GRACE {
            thread::sleep(POLL_INTERVAL);
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        // These fail only if the process has already gone.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

/// Reads one line for each question and no more, so a flood stays in the pipe.
fn relay(
    (mut input, output): (ChildStdin, ChildStdout),
    requests: &Receiver<Vec<u8>>,
    replies: &Sender<String>,
) -> Option<()> {
    let (mut output, mut is_mid_line) = (BufReader::new(output), false);
    for question in requests {
        // A bot may answer and exit before this is written, and its answer must still be read.
        let _ = input.write_all(&question);
        if is_mid_line {
            output.skip_until(b'\n').ok()?;
        }
        let mut line = Vec::new();
        let count = output.by_ref().take(MAX_ANSWER_BYTES).read_until(b'\n', &mut line);
        count.ok().filter(|&count| count > 0)?;
        is_mid_line = !line.ends_with(b"\n");
        replies.send(String::from_utf8_lossy(&line).into_owned()).ok()?;
    }
    // Drain its output, since a closed pipe would kill a bot that prints something as it exits.
    drop(input);
    io::copy(&mut output, &mut io::sink()).ok().map(drop)
}
