//! The page: a grid of text that the app draws in, the keys for a touch screen, and what leaves it.

use ratatui::backend::Backend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};
use ratzilla::{CellSized, DomBackend};
use unicode_width::UnicodeWidthStr;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlAnchorElement, MouseEvent, Window, js_sys};

use crate::messages::Language;
use crate::named::Named;
use crate::tui::Export;

/// The text and the background, as assets/web/page.html has them too.
const DARK: [Color; 2] = [Color::Rgb(0xdd, 0xdd, 0xdd), Color::Rgb(0x1e, 0x1e, 0x1e)];
const LIGHT: [Color; 2] = [Color::Rgb(0x1e, 0x1e, 0x1e), Color::Rgb(0xff, 0xff, 0xff)];

pub(super) const LIGHT_QUERY: &str = "(prefers-color-scheme: light)";

pub(super) fn element(window: &Window, id: &str) -> Result<Element, JsValue> {
    let found = window.document().and_then(|document| document.get_element_by_id(id));
    found.ok_or_else(|| format!("the page has no #{id}").into())
}

#[expect(clippy::needless_pass_by_value, reason = "it is passed to `map_err`")]
fn failed(error: impl ToString) -> JsValue {
    error.to_string().into()
}

/// A grid has one size and one colour scheme. When either changes, it is made anew.
pub(super) struct Grid {
    backend: DomBackend,
    container: Element,
    shown: Buffer,
    colours: [Color; 2],
}

impl Grid {
    pub(super) fn new(window: &Window) -> Result<Self, JsValue> {
        let container = element(window, "screen")?;
        container.set_text_content(None);
        let mut backend = DomBackend::new_by_id("screen").map_err(failed)?;
        let size = backend.window_size().map_err(failed)?.columns_rows;
        let is_light = window.match_media(LIGHT_QUERY)?.is_some_and(|query| query.matches());
        let colours = if is_light { LIGHT } else { DARK };
        Ok(Self { backend, container, shown: Buffer::empty(size.into()), colours })
    }

    pub(super) const fn size(&self) -> Size {
        self.shown.area.as_size()
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> Result<(), JsValue> {
        let mut next = Buffer::empty(self.shown.area);
        draw(&mut next);
        let mut changes = Vec::new();
        for y in 0..next.area.height {
            if (0..next.area.width).any(|x| next[(x, y)] != self.shown[(x, y)]) {
                changes.extend(self.line(&next, y));
            }
        }
        self.backend.draw(changes.iter().map(|(x, y, cell)| (*x, *y, cell))).map_err(failed)?;
        self.shown = next;
        self.container.set_attribute("lang", Language::current().name())
    }

    /// The cells of a whole line. The back end hides the cell that a wide character covers, and
    /// shows it again only if it is drawn, so a line is never drawn in part.
    fn line(&self, buffer: &Buffer, y: u16) -> impl Iterator<Item = (u16, u16, Cell)> {
        let is_covered = move |x: u16| x > 0 && buffer[(x - 1, y)].symbol().width() > 1;
        let visible = (0..buffer.area.width).filter(move |&x| !is_covered(x));
        visible.map(move |x| (x, y, self.coloured(&buffer[(x, y)])))
    }

    /// The back end would take the terminal's own colours for white on nothing.
    fn coloured(&self, cell: &Cell) -> Cell {
        let [text, background] = self.colours;
        let mut cell = cell.clone();
        if cell.fg == Color::Reset {
            cell.fg = text;
        }
        if cell.bg == Color::Reset && cell.modifier.contains(Modifier::REVERSED) {
            cell.bg = background;
        }
        cell
    }

    /// The cell under the pointer.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it rounds down")]
    pub(super) fn cell_at(&self, pointer: &MouseEvent) -> Position {
        let corner = self.container.get_bounding_client_rect();
        let (width, height) = self.backend.cell_size_css_px();
        let column = (f64::from(pointer.client_x()) - corner.left()) / f64::from(width);
        let line = (f64::from(pointer.client_y()) - corner.top()) / f64::from(height);
        Position::new(column as u16, line as u16)
    }
}

/// Shows or hides the digits among the keys for a touch screen. Returns whether that was a change.
pub(super) fn show_digits(window: &Window, shown: bool) -> Result<bool, JsValue> {
    let digits = element(window, "digits")?;
    let was_shown = !digits.has_attribute("hidden");
    digits.toggle_attribute_with_force("hidden", !shown)?;
    Ok(was_shown != shown)
}

pub(super) fn export(window: &Window, export: Export) -> Result<(), JsValue> {
    match export {
        // A page that came over plain HTTP has no clipboard.
        Export::Clipboard(text) if window.is_secure_context() => {
            let _ = window.navigator().clipboard().write_text(&text);
        }
        Export::Clipboard(_) => {}
        Export::Download { game } => {
            let link: HtmlAnchorElement = element(window, "download")?.dyn_into()?;
            link.set_href(&format!(
                "data:application/json,{}",
                js_sys::encode_uri_component(&game)
            ));
            link.click();
        }
    }
    Ok(())
}
