//! The layout of the board, the tables and the notes.

use ratatui::layout::Rect;
use tui_input::Input;

use super::dashboard;
use super::row_budget::{Part, RowBudget};
use super::tables_layout::{TablesLayout, TablesRole};
use crate::game::Margin;
use crate::messages::Message;
use crate::state::{Note, TableCursor, Tone};
use crate::tui::canvas::{Canvas, bands, centre, indent};
use crate::tui::text::{self, StyledText, height};
use crate::tui::theme::Role;
use crate::tui::widgets::board::{Board, BoardLayout};
use crate::tui::widgets::{self, Banner, Detail, PredictionBar, field};

/// The width that text is set in, unless the row is wider or the screen narrower.
const TEXT_WIDTH: u16 = 76;

/// The lines of text under the prediction. They are kept even when empty, so that the board stays put.
const NOTE_ROWS: u16 = 2;

/// The same for a lesson's text, at the full width.
const LESSON_ROWS: u16 = 4;

/// A graph needs at least this many rows.
const LEAST_PANEL: u16 = 3;

/// With more rows than this, the tables scroll rather than push the cards out of view.
const ENOUGH_TABLE: u16 = 10;

/// Up to this height every row counts, and a lesson has no header.
const CRAMPED: u16 = 13;

/// From this width on, text keeps clear of the window's edges.
const ROOMY: u16 = 60;

/// Everything on a screen that has a board.
#[expect(clippy::struct_excessive_bools, reason = "each shows or hides one thing")]
pub(in crate::tui) struct Page<'a> {
    pub(in crate::tui) title: Message,
    pub(in crate::tui) details: Vec<Detail>,
    pub(in crate::tui) board: Board<'a>,
    pub(in crate::tui) notes: Vec<Note>,
    /// Whether the notes are a lesson's text, which is shown whole, however many lines it takes.
    pub(in crate::tui) is_lesson: bool,
    /// Whether the status line is in use, and so counts as one of the lines of text.
    pub(super) has_toast: bool,
    pub(super) tables: Option<TablesLayout>,
    pub(super) is_dashboard: bool,
    pub(super) shows_prediction: bool,
    /// The words and the margin to show in place of the game's own prediction.
    pub(in crate::tui) stand_in: Option<(Message, Margin)>,
    /// The answer being typed. It stands in place of the prediction, which would give it away.
    pub(super) answer: Option<&'a Input>,
    /// Rows that the screen would like for a picture of its own.
    pub(in crate::tui) panel_rows: u16,
    pub(in crate::tui) priority: Priority,
}

/// What keeps its room when not everything fits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tui) enum Priority {
    Board,
    Panel,
}

impl<'a> Page<'a> {
    pub(super) const fn new(title: Message, board: Board<'a>) -> Self {
        Self {
            title,
            details: Vec::new(),
            board,
            notes: Vec::new(),
            is_lesson: false,
            has_toast: false,
            tables: None,
            is_dashboard: false,
            shows_prediction: true,
            stand_in: None,
            answer: None,
            panel_rows: 0,
            priority: Priority::Board,
        }
    }

    /// Shows the tables with no keys of their own.
    pub(in crate::tui) fn show_tables(&mut self, cursor: TableCursor) {
        self.tables = Some(TablesLayout::new(self.board.game.tables(), cursor, TablesRole::Lesson));
    }

    /// Returns the room for the screen's panel, which is empty if there is none to spare.
    pub(super) fn draw(mut self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let is_all_text = self.is_lesson && self.priority == Priority::Board;
        let has_header = !is_all_text || area.height > CRAMPED;
        let [header, mut body] = bands(area, [has_header.into(), u16::MAX]);
        widgets::header(canvas, header, &self.title, &self.details);
        if let Some(tables) = self.tables.take_if(|_| self.is_dashboard) {
            body = dashboard::draw(canvas, body, self.board.game, &tables);
            // The dashboard has a graph of its own.
            self.panel_rows = 0;
        }
        self.column(canvas, body)
    }

    /// The board, any tables, the prediction, any panel and the notes, one above the other.
    fn column(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let board = &self.board;
        let room = if area.width >= ROOMY { area.width - 2 } else { area.width };
        let text_width = TEXT_WIDTH.min(room);
        let prediction = PredictionBar::new(board.game, self.stand_in.clone(), text_width);
        let notes = if self.is_lesson {
            Vec::from_iter(self.notes.iter().cloned().map(StyledText::from))
        } else {
            let most = NOTE_ROWS - u16::from(self.has_toast);
            let (shown, left_out) = text::fit(&self.notes, text_width, most);
            canvas.report_clipped(&left_out);
            shown
        };

        let mut rows = RowBudget::new(area.height);
        let line_height = match self.answer {
            Some(_) => 1,
            None if self.shows_prediction => prediction.height(),
            None => 0,
        };
        rows.claim(Part::PredictionBar, line_height);
        self.allot_rows(&mut rows, area.width, height(&notes, text_width));
        // Except in the smallest windows, a blank row sets the board off from the prediction.
        let for_board =
            rows.of(Part::Board) + rows.spare.saturating_sub((area.height > CRAMPED).into());
        let layout = (rows.of(Part::Board) > 0).then(|| board.layout(area.width, for_board));
        rows.claim(Part::Board, layout.as_ref().map_or(0, BoardLayout::height));

        let [board_area, tables_area, lower @ ..] = rows.place(area);
        let board_width = layout.as_ref().map_or(0, BoardLayout::width);
        let text = centre(area, board_width.clamp(text_width, room), 1);
        let [scores, line, panel, notes_area] =
            lower.map(|band| Rect { x: text.x, width: text.width, ..band });
        if let Some(layout) = &layout {
            if let Some(age) = board.since_win {
                Banner::confetti(
                    canvas,
                    Rect { height: board_area.bottom() - area.y, ..area },
                    age,
                );
            }
            board.draw(canvas, board_area, text.x, layout);
        }
        if let Some(tables) = &self.tables {
            tables.draw(canvas, tables_area, board.game);
        }
        board.draw_scores(canvas, scores);
        if let Some(answer) = self.answer {
            let rest = canvas.text(line, &Message::TypeAnswer.to_string(), Role::Accent);
            field::draw(canvas, indent(rest, 1), answer, true);
        } else if self.shows_prediction {
            prediction.draw(canvas, line);
        }
        widgets::notes(canvas, notes_area, &notes);
        panel
    }

    /// Lets each part claim its rows, the most needed first. The notes need `note_lines`.
    fn allot_rows(&self, rows: &mut RowBudget, width: u16, note_lines: u16) {
        let least_board = self.board.layout(width, 0).height();
        let kept = if self.is_lesson {
            (LESSON_ROWS * TEXT_WIDTH).div_ceil(width).max(LESSON_ROWS)
        } else {
            NOTE_ROWS
        };
        let notes = note_lines.max(kept);
        if let Some(tables) = &self.tables {
            let asks = self.notes.first().is_some_and(|note| note.tone == Tone::Prompt);
            if self.is_lesson {
                rows.claim(Part::Notes, LESSON_ROWS);
            } else if asks {
                rows.claim(Part::Notes, note_lines);
            }
            // The cards stay in view wherever that leaves the tables enough rows.
            if !self.is_lesson && rows.spare > least_board + ENOUGH_TABLE {
                rows.claim(Part::Board, least_board);
            }
            let needs_scores = self.answer.is_none() && rows.of(Part::Board) == 0;
            rows.claim(Part::Scores, (needs_scores && rows.spare > CRAMPED).into());
            rows.claim(Part::Tables, tables.height_within(width));
            rows.claim(Part::Notes, rows.of(Part::Notes).max(NOTE_ROWS));
            if rows.spare + rows.of(Part::Scores) >= least_board {
                rows.claim(Part::Scores, 0);
            }
        } else if self.priority == Priority::Panel {
            rows.claim(Part::Notes, notes.min(LESSON_ROWS + 1));
            rows.claim_at_least(Part::Panel, LEAST_PANEL, self.panel_rows);
        }
        rows.claim_at_least(Part::Board, least_board, least_board);
        rows.claim(Part::Notes, notes);
        rows.claim_at_least(Part::Panel, LEAST_PANEL, self.panel_rows);
    }
}
