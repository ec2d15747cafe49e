//! The guard that takes over the terminal and always gives it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
    enable_raw_mode,
};
use crossterm::{cursor, execute, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::input::WIDTH_PROBE;
use super::paint::{self, Palette};
use super::platform::{self, Stop};

/// Whether the terminal is in full-screen mode. It is a static so that the panic hook can see it.
static TAKEN: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub(super) struct Modes {
    pub(super) mouse: bool,
    /// Whether the terminal has bracketed paste.
    pub(super) xterm: bool,
}

/// This does the little that ratatui's `Terminal` would, because that asks for the size before
/// every frame, and its `Drop` panics once the terminal has closed.
pub(super) struct TerminalGuard {
    /// A whole frame is gathered for one write, so that the terminal never shows half of it.
    bytes: Vec<u8>,
    shown: Buffer,
    next: Buffer,
    modes: Modes,
    palette: Palette,
}

impl TerminalGuard {
    /// The answer to the width probe comes as input, so the first frame does not wait for it.
    pub(super) fn begin(modes: Modes, palette: Palette, probes_width: bool) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore(modes);
            report(panic);
        }));

        let bytes = if probes_width { WIDTH_PROBE.into() } else { Vec::new() };
        let mut guard =
            Self { bytes, shown: Buffer::default(), next: Buffer::default(), modes, palette };
        guard.enter()?;
        Ok(guard)
    }

    pub(super) const fn size(&self) -> Size {
        self.next.area.as_size()
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        draw(&mut self.next);
        paint::changes(&mut self.bytes, &self.shown, &self.next, self.palette)?;
        queue!(self.bytes, cursor::Hide)?;
        let mut out = io::stdout().lock();
        out.write_all(&self.bytes)?;
        out.flush()?;

        self.bytes.clear();
        std::mem::swap(&mut self.shown, &mut self.next);
        paint::forget_covered_cells(&mut self.shown);
        self.next.reset();
        Ok(())
    }

    /// Asks the terminal to put text on the clipboard.
    pub(super) fn copy(text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Starts the next frame from an empty screen of the terminal's present size.
    pub(super) fn clear(&mut self) -> io::Result<()> {
        // A terminal that has not been given a size is taken to have the traditional one.
        let (width, height) =
            terminal::size().ok().filter(|&size| size != (0, 0)).unwrap_or((80, 24));
        self.shown = Buffer::empty(Rect::new(0, 0, width, height));
        self.next = self.shown.clone();
        queue!(self.bytes, Clear(ClearType::All))
    }

    /// Hands the terminal to the shell until the job is brought back.
    pub(super) fn suspend(&self, what: Stop) {
        restore(self.modes);
        platform::stop(what);
    }

    /// Sets every mode afresh and clears the screen, whatever was done to it meanwhile.
    pub(super) fn enter(&mut self) -> io::Result<()> {
        platform::make_blocking();
        // crossterm skips entering raw mode when it believes that it already has.
        disable_raw_mode()?;
        enable_raw_mode()?;
        if !TAKEN.swap(true, Ordering::SeqCst) {
            queue!(io::stdout(), EnterAlternateScreen)?;
        }
        if self.modes.mouse {
            platform::set_mouse(true)?;
        }
        // crossterm reads no bracketed paste on Windows, and would pass on its brackets as keys.
        if self.modes.xterm && cfg!(unix) {
            queue!(self.bytes, EnableBracketedPaste)?;
        }
        self.clear()
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        restore(self.modes);
    }
}

/// Attempts every step whatever the others do, and prints nothing: the terminal may have gone.
fn restore(modes: Modes) {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        if modes.mouse {
            platform::set_mouse(false).ok();
        }
        if modes.xterm {
            execute!(out, DisableBracketedPaste).ok();
        }
        // A terminal may have no second screen, as GNU screen by default, and would keep the board.
        execute!(out, ResetColor, Clear(ClearType::All), cursor::MoveTo(0, 0)).ok();
        execute!(out, LeaveAlternateScreen).ok();
        execute!(out, cursor::Show).ok();
        disable_raw_mode().ok();
    }
}
