//! The guard that takes over the terminal and always gives it back.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

use super::platform;

/// Enough for a whole frame, so that the terminal never shows half of one.
const FRAME_BYTES: usize = 1 << 16;

/// Whether the terminal is ours. The panic hook has no other way to know.
static TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) struct Session {
    /// Never dropped: on a closed terminal its `Drop` prints an error, which panics.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
}

impl Session {
    pub(super) fn begin(mouse: bool) -> io::Result<Self> {
        // The theme has already taken NO_COLOR into account.
        crossterm::style::force_color_output(true);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back(mouse);
            report(panic);
        }));

        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let mut session = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), mouse };
        session.reclaim()?;
        Ok(session)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    /// Hands the terminal to the shell until the job is brought back.
    pub(super) fn suspend(&self) {
        give_back(self.mouse);
        platform::stop();
    }

    /// Sets every mode afresh and clears the screen, whatever was done to it meanwhile.
    pub(super) fn reclaim(&mut self) -> io::Result<()> {
        // crossterm skips entering raw mode when it believes that it already has.
        disable_raw_mode()?;
        enable_raw_mode()?;
        if !TAKEN.swap(true, Ordering::SeqCst) {
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        if self.mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        // Old Windows consoles refuse this, and pasting then arrives as typing.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        give_back(self.mouse);
    }
}

/// Attempts every step whatever the others do, and prints nothing: the terminal may have gone.
fn give_back(mouse: bool) {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        if mouse {
            execute!(out, DisableMouseCapture).ok();
        }
        execute!(out, DisableBracketedPaste).ok();
        execute!(out, ResetColor, LeaveAlternateScreen).ok();
        execute!(out, cursor::Show).ok();
        disable_raw_mode().ok();
    }
}
