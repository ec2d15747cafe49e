//! The layout of the board, the tables and the notes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use tui_input::Input;

use super::row_budget::{Part, RowBudget};
use super::tables_layout::TablesLayout;
use crate::messages::Message;
use crate::state::TableCursor;
use crate::tui::canvas::{Canvas, bands, centre, indent};
use crate::tui::text::{StyledText, height};
use crate::tui::theme::Role;
use crate::tui::widgets::board::{Board, BoardLayout};
use crate::tui::widgets::{self, Banner, Detail, PredictionBar, field};

/// The width that text is set in, unless the row is wider or the screen narrower.
const TEXT_WIDTH: u16 = 76;

/// The rows kept for notes at that width, so that the board stays put as they change.
const NOTE_ROWS: u16 = 4;

/// A graph needs at least this many rows.
const LEAST_PANEL: u16 = 3;

/// With more rows than this, the tables scroll rather than push the cards out of view.
const ENOUGH_TABLE: u16 = 10;

/// Up to this height, a page whose notes come first has no header.
const CRAMPED: u16 = 13;

/// From this width on, the tables stand beside the board, which keeps at least `BOARD_WIDTH`.
const WIDE: u16 = 128;
const BOARD_WIDTH: u16 = 60;

/// Everything on a screen that has a board.
pub(in crate::tui) struct Page<'a> {
    pub(in crate::tui) title: Message,
    pub(in crate::tui) details: Vec<Detail>,
    pub(in crate::tui) board: Board<'a>,
    pub(in crate::tui) notes: Vec<StyledText>,
    pub(super) tables: Option<TablesLayout>,
    pub(super) celebrates: bool,
    pub(super) shows_prediction: bool,
    /// The answer being typed. It stands in place of the prediction, which would give it away.
    pub(in crate::tui) answer: Option<&'a Input>,
    /// Rows that the screen would like for a picture of its own.
    pub(in crate::tui) panel_rows: u16,
    /// What keeps its room when not everything fits.
    pub(in crate::tui) priority: Priority,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tui) enum Priority {
    Board,
    /// The board, and of the notes those that come last.
    LatestNotes,
    Notes,
    Panel,
}

impl<'a> Page<'a> {
    pub(super) const fn new(title: Message, board: Board<'a>) -> Self {
        Self {
            title,
            details: Vec::new(),
            board,
            notes: Vec::new(),
            tables: None,
            celebrates: false,
            shows_prediction: true,
            answer: None,
            panel_rows: 0,
            priority: Priority::Board,
        }
    }

    /// Shows the tables with no keys of their own.
    pub(in crate::tui) fn show_tables(&mut self, cursor: TableCursor) {
        self.tables = Some(TablesLayout::new(self.board.game.tables(), cursor, false));
    }

    /// Returns the room for the screen's panel, which is empty if there is none to spare.
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let has_header = self.priority != Priority::Notes || area.height > CRAMPED;
        let [header, body] = bands(area, [has_header.into(), area.height - u16::from(has_header)]);
        widgets::header(canvas, header, &self.title, &self.details);
        match &self.tables {
            Some(tables) if body.width >= WIDE && tables.interactive => {
                let width = tables.width_within(body.height).saturating_add(2);
                let width = width.clamp(BOARD_WIDTH + 8, body.width - BOARD_WIDTH);
                let both = centre(body, width.saturating_add(2 * TEXT_WIDTH), body.height);
                let [left, right] = Layout::horizontal([Fill(1), Length(width)]).areas(both);
                tables.draw(canvas, right.inner(Margin::new(1, 0)), self.board.game);
                self.column(canvas, left, None)
            }
            tables => self.column(canvas, body, tables.as_ref()),
        }
    }

    /// The board, any tables, the prediction, any panel and the notes, one above the other.
    fn column(&self, canvas: &mut Canvas<'_>, area: Rect, tables: Option<&TablesLayout>) -> Rect {
        let board = &self.board;
        let room = if area.width >= BOARD_WIDTH { area.width - 2 } else { area.width };
        let text_width = TEXT_WIDTH.min(room);
        let prediction = PredictionBar::new(board.game);

        let mut rows = RowBudget::new(area.height);
        let line_height = match self.answer {
            Some(_) => 1,
            None if self.shows_prediction => prediction.height(text_width),
            None => 0,
        };
        rows.claim(Part::PredictionBar, line_height);
        self.allot_rows(
            &mut rows,
            board.layout(area.width, 0).height(),
            tables,
            area.width,
            text_width,
        );
        let layout = (rows.of(Part::Board) > 0)
            .then(|| board.layout(area.width, rows.of(Part::Board) + rows.spare.saturating_sub(1)));
        rows.claim(Part::Board, layout.as_ref().map_or(0, BoardLayout::height));

        let [board_area, tables_area, lower @ ..] = rows.place(area);
        let board_width = layout.as_ref().map_or(0, BoardLayout::width);
        let text = centre(area, board_width.clamp(text_width, room), 1);
        let [scores, line, panel, notes] =
            lower.map(|band| Rect { x: text.x, width: text.width, ..band });
        if let Some(layout) = &layout {
            if let Some(age) = board.age.filter(|_| self.celebrates) {
                Banner::confetti(
                    canvas,
                    Rect { height: board_area.bottom() - area.y, ..area },
                    age,
                );
            }
            board.draw(canvas, board_area, text.x, layout);
        }
        if let Some(tables) = tables {
            tables.draw(canvas, tables_area, board.game);
        }
        board.draw_scores(canvas, scores);
        if let Some(answer) = self.answer {
            let rest = canvas.text(line, &Message::TypeAnswer.to_string(), Role::Accent);
            field::draw(canvas, indent(rest, 1), answer, true);
        } else if self.shows_prediction {
            prediction.draw(canvas, line);
        }
        let mut shown = &self.notes[..];
        let overflows = |shown| height(shown, notes.width) > notes.height;
        while self.priority == Priority::LatestNotes && shown.len() > 1 && overflows(shown) {
            canvas.report_clipped(&shown[..1]);
            shown = &shown[1..];
        }
        widgets::notes(canvas, notes, shown);
        panel
    }

    /// Lets each part claim its rows, the most needed first.
    fn allot_rows(
        &self,
        rows: &mut RowBudget,
        least_board: u16,
        tables: Option<&TablesLayout>,
        width: u16,
        text_width: u16,
    ) {
        let notes = (NOTE_ROWS * TEXT_WIDTH).div_ceil(text_width + 4).max(NOTE_ROWS);
        let lines = height(&self.notes, text_width);
        // An explanation without folds needs a line more.
        let notes = lines.max(notes + u16::from(!self.board.game.has_folds()));
        if let Some(tables) = tables {
            let asks = self.notes.first().is_some_and(|note| note.role == Role::Accent);
            rows.claim(
                Part::Notes,
                if self.priority == Priority::Notes { NOTE_ROWS } else { 2 * u16::from(asks) },
            );
            // The cards stay in view wherever that leaves the tables enough rows.
            if tables.interactive && rows.spare > least_board + ENOUGH_TABLE {
                rows.claim(Part::Board, least_board);
            }
            rows.claim(
                Part::Scores,
                (self.answer.is_none() && rows.of(Part::Board) == 0 && rows.spare > CRAMPED).into(),
            );
            rows.claim(Part::Tables, tables.height_within(width));
            rows.claim(Part::Notes, rows.of(Part::Notes).max(2));
            if rows.spare + rows.of(Part::Scores) >= least_board {
                rows.claim(Part::Scores, 0);
            }
        } else if self.priority == Priority::Panel {
            rows.claim(Part::Notes, notes.min(NOTE_ROWS + 1));
            rows.claim_at_least(Part::Panel, LEAST_PANEL, self.panel_rows);
        }
        rows.claim_at_least(Part::Board, least_board, least_board);
        rows.claim(Part::Notes, notes);
        rows.claim_at_least(Part::Panel, LEAST_PANEL, self.panel_rows);
    }
}
