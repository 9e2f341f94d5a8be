//! Takes the terminal over, and gives it back however the program ends.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

/// Leaving twice would move the cursor back over a panic's message.
static IS_ACTIVE: AtomicBool = AtomicBool::new(false);

/// ratatui's own `drop` only shows the cursor, as [`leave`] does, and panics if the terminal has
/// gone.
pub struct Screen(ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl Screen {
    pub fn open() -> io::Result<Self> {
        let default_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            default_hook(panic);
        }));
        let writer = BufWriter::with_capacity(1 << 16, io::stdout());
        let screen = Self(ManuallyDrop::new(Terminal::new(CrosstermBackend::new(writer))?));
        enter()?;
        Ok(screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.0.draw(draw).map(drop)
    }

    /// Has all of the next frame drawn, over whatever another program has written.
    pub fn clear(&mut self) -> io::Result<()> {
        let size = self.0.size()?;
        self.0.resize(size.into())
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        match execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text)) {
            // An old Windows console. The app has put the text in a file as well.
            Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(()),
            result => result,
        }
    }

    /// Stops the program as Ctrl+Z would outside raw mode, and returns when it goes on.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            leave();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
            enter()?;
            // Forgets the last frame, so that all of the next is drawn.
            self.0.swap_buffers();
        }
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        leave();
    }
}

/// Whether an error means only that the terminal has been closed, which is a way to quit.
pub fn is_closed(error: &io::Error) -> bool {
    // A read fails in this way a moment before the terminal stops being one.
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::IO) {
        return true;
    }
    error.kind() == io::ErrorKind::BrokenPipe || !io::stdout().is_terminal()
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_ACTIVE.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
    // The game can be played without any of these.
    let _ = execute!(io::stdout(), EnableMouseCapture);
    // On Windows crossterm would give the brackets as keys.
    if cfg!(unix) {
        let _ = execute!(io::stdout(), EnableBracketedPaste);
    }
    let _ = execute!(io::stdout(), EnableFocusChange);
    Ok(())
}

fn leave() {
    if IS_ACTIVE.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableFocusChange);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
