//! The layout of the board, the tables and the notes.

use ratatui::layout::{Margin, Rect};
use tui_input::Input;

use super::row_budget::{Part, RowBudget};
use super::{GameView, TablesView};
use crate::tui::canvas::{Canvas, centre, take_left, take_top};
use crate::tui::theme::Role;
use crate::tui::widgets::board::{Board, BoardLayout, Captions};
use crate::tui::widgets::{self, Banner, Detail, Note, PredictionBar, field};

/// The width that words are set in, unless the row is wider or the screen narrower.
const TEXT_WIDTH: u16 = 76;

/// The rows kept for notes at that width, so that the board stays put as they change.
const NOTE_ROWS: u16 = 4;

/// A graph needs at least this many rows.
const LEAST_PANEL: u16 = 3;

/// Up to this height, a view whose notes come first has no header.
const CRAMPED: u16 = 13;

/// From this width on, the tables stand beside the board, which keeps at least `BOARD_WIDTH`.
const WIDE: u16 = 128;
const BOARD_WIDTH: u16 = 60;

/// What a screen puts around its board.
pub(in crate::tui) struct ViewContent<'a> {
    pub(in crate::tui) title: String,
    pub(in crate::tui) details: Vec<Detail>,
    pub(in crate::tui) notes: Vec<Note>,
    /// RowBudget that the screen would like for a picture of its own.
    pub(in crate::tui) panel_rows: u16,
    /// Where only one of them fits, the panel is shown and the board is not.
    pub(in crate::tui) panel_first: bool,
    /// Replaces the usual captions.
    pub(in crate::tui) captions: Option<Captions>,
    /// The answer being typed. It stands in place of the prediction, which would give it away.
    pub(in crate::tui) question: Option<&'a Input>,
    /// No card can be taken, whoever's turn it is.
    pub(in crate::tui) frozen: bool,
    /// The notes matter more than the header.
    pub(in crate::tui) notes_first: bool,
}

impl GameView {
    /// A scene with the deal's facts in its header.
    pub(in crate::tui) fn content(&self, title: &str, notes: Vec<Note>) -> ViewContent<'static> {
        let state = &self.state;
        let (made, count) = (state.game().moves().len(), state.row().count());
        let progress = match &self.playback {
            None if made < count => format!("move {} of {count}", made + 1),
            _ => format!("move {made} of {count}"),
        };
        let origin = state.origin_phrases().into_iter().flatten().zip([0, 3]);
        let details = origin.chain([(format!("par {}", state.par()), 4), (progress, 1)]);
        let details = details.map(|(text, priority)| Detail { text, priority }).collect();
        ViewContent {
            title: title.into(),
            details,
            notes,
            panel_rows: 0,
            panel_first: false,
            captions: None,
            question: None,
            frozen: false,
            notes_first: false,
        }
    }

    fn board(&self, canvas: &Canvas<'_>, content: &ViewContent<'_>) -> Board<'_> {
        let live = self.is_live() && !content.frozen;
        let arrows = !self.tables_view.as_ref().is_some_and(TablesView::is_interactive);
        let keys = if arrows { ["←", "→"] } else { ["[a]", "[d]"] };
        let captions = match content.captions {
            Some(captions) => captions,
            None if self.state.assistance().hints => Captions::Hints(keys),
            None => Captions::Keys(keys),
        };
        let age = self.moved_at.map(|moved| canvas.now.saturating_duration_since(moved));
        Board {
            state: &self.state,
            captions,
            scroll: self.scroll,
            age,
            live,
            shows_players: content.question.is_none(),
        }
    }

    /// Gives back the room for the scene's panel, which is empty if there is none to spare.
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        content: &ViewContent<'_>,
    ) -> Rect {
        let header = !content.notes_first || area.height > CRAMPED;
        widgets::header(
            canvas,
            take_top(&mut area, header.into()),
            &content.title,
            &content.details,
        );
        let board = self.board(canvas, content);
        match &self.tables_view {
            Some(tables_view) if area.width >= WIDE && tables_view.is_interactive() => {
                let tables = tables_view.width_within(area.height).saturating_add(2);
                let tables = tables.clamp(BOARD_WIDTH + 8, area.width - BOARD_WIDTH);
                area = centre(area, tables.saturating_add(2 * TEXT_WIDTH), area.height);
                let width = area.width - tables;
                let beside = take_left(&mut area, width);
                tables_view.draw(canvas, area.inner(Margin::new(1, 0)), &self.state);
                self.column(canvas, beside, content, &board, None)
            }
            tables_view => self.column(canvas, area, content, &board, tables_view.as_ref()),
        }
    }

    /// The board, any tables, the prediction, any panel and the notes, one above the other.
    fn column(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        content: &ViewContent<'_>,
        board: &Board<'_>,
        tables: Option<&TablesView>,
    ) -> Rect {
        let room = if area.width >= BOARD_WIDTH { area.width - 2 } else { area.width };
        let text_width = TEXT_WIDTH.min(room);
        let prediction = PredictionBar::new(&self.state);
        let least_board = board.layout(area.width, 0).height();

        let mut rows = RowBudget::new(area.height);
        rows.claim(
            Part::PredictionBar,
            if content.question.is_some() { 1 } else { prediction.height(text_width) },
        );
        content.share(&mut rows, least_board, tables, text_width);
        let layout = (rows.of(Part::Board) > 0)
            .then(|| board.layout(area.width, rows.of(Part::Board) + rows.spare.saturating_sub(1)));
        rows.claim(Part::Board, layout.as_ref().map_or(0, BoardLayout::height));

        let [board_area, tables_area, lower @ ..] = rows.place(area);
        let text =
            centre(area, layout.as_ref().map_or(0, BoardLayout::width).clamp(text_width, room), 1);
        let [scores, line, panel, notes] =
            lower.map(|band| Rect { x: text.x, width: text.width, ..band });
        if let Some(layout) = &layout {
            if let Some(age) = board.age.filter(|_| self.celebrates()) {
                Banner::confetti(
                    canvas,
                    Rect { height: board_area.bottom() - area.y, ..area },
                    age,
                );
            }
            board.draw(canvas, board_area, text.x, layout);
        }
        if let Some(tables) = tables {
            tables.draw(canvas, tables_area, &self.state);
        }
        board.draw_scores(canvas, scores);
        if let Some(answer) = content.question {
            let rest = canvas.text(line, "Type your answer: ", Role::Accent);
            field::draw(canvas, rest, answer, true);
        } else {
            prediction.draw(canvas, line);
        }
        widgets::notes(canvas, notes, &content.notes);
        panel
    }
}

impl ViewContent<'_> {
    /// Lets each part claim its rows, the most needed first.
    fn share(
        &self,
        rows: &mut RowBudget,
        least_board: u16,
        tables: Option<&TablesView>,
        text_width: u16,
    ) {
        let notes = (NOTE_ROWS * TEXT_WIDTH).div_ceil(text_width + 4).max(NOTE_ROWS);
        if let Some(tables) = tables {
            rows.claim(Part::Notes, if self.notes_first { NOTE_ROWS } else { 1 });
            rows.claim(Part::Scores, (self.question.is_none() && rows.spare > CRAMPED).into());
            rows.claim(Part::Tables, tables.size().height);
            rows.claim(Part::Notes, rows.of(Part::Notes).max(2));
            if rows.spare + rows.of(Part::Scores) >= least_board {
                rows.claim(Part::Scores, 0);
            }
        } else if self.panel_first {
            rows.claim(Part::Notes, notes.min(NOTE_ROWS + 1));
            rows.claim_at_least(Part::Panel, LEAST_PANEL, self.panel_rows);
        }
        rows.claim_at_least(Part::Board, least_board, least_board);
        rows.claim(Part::Notes, notes);
        rows.claim_at_least(Part::Panel, LEAST_PANEL, self.panel_rows);
    }
}
