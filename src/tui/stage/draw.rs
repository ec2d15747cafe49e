//! How a stage shares out the screen between the board, the tables and the words.

use ratatui::layout::{Margin, Rect};
use tui_input::Input;

use super::{Inspector, Stage};
use crate::tui::canvas::{Canvas, centre, take_left, take_top};
use crate::tui::theme::Role;
use crate::tui::widgets::board::{Board, Captions, Plan};
use crate::tui::widgets::{self, Detail, Meter, Note, Word, field};

/// The width that words are set in, unless the row is wider or the screen narrower.
const TEXT_WIDTH: u16 = 76;

/// The rows kept for notes at that width, so that the board stays put as they change.
const NOTE_ROWS: u16 = 4;

/// Up to this height, a wordy scene goes without its header.
const CRAMPED: u16 = 13;

/// From this width on, the tables stand beside the board, which keeps at least `BOARD_WIDTH`.
const WIDE: u16 = 128;
const BOARD_WIDTH: u16 = 60;

/// What a screen puts around its board.
pub(in crate::tui) struct Scene<'a> {
    pub(in crate::tui) title: String,
    pub(in crate::tui) details: Vec<Detail>,
    pub(in crate::tui) notes: Vec<Note>,
    /// Rows that the screen would like for a picture of its own.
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
    pub(in crate::tui) wordy: bool,
}

impl Stage {
    /// A scene with the deal's facts in its header.
    pub(in crate::tui) fn scene(&self, title: &str, notes: Vec<Note>) -> Scene<'static> {
        let round = &self.round;
        let (made, count) = (round.game().moves().len(), round.row().count());
        let progress = match &self.script {
            None if made < count => format!("move {} of {count}", made + 1),
            _ => format!("move {made} of {count}"),
        };
        let origin = round.origin_phrases().into_iter().flatten().zip([0, 3]);
        let details = origin.chain([(format!("par {}", round.par()), 4), (progress, 1)]);
        let details = details.map(|(text, need)| Detail { text, need }).collect();
        Scene {
            title: title.into(),
            details,
            notes,
            panel_rows: 0,
            panel_first: false,
            captions: None,
            question: None,
            frozen: false,
            wordy: false,
        }
    }

    fn board(&self, canvas: &Canvas<'_>, scene: &Scene<'_>) -> Board<'_> {
        let live = self.is_live() && !scene.frozen;
        let arrows = !self.inspector.as_ref().is_some_and(Inspector::has_the_arrows);
        let keys = if arrows { ["←", "→"] } else { ["a", "d"] };
        let captions = match scene.captions {
            Some(captions) => captions,
            None if self.round.aid().hints => Captions::Hints(keys),
            None => Captions::Keys(keys),
        };
        let age = self.moved_at.map(|moved| canvas.now.saturating_duration_since(moved));
        Board {
            round: &self.round,
            captions,
            scroll: self.scroll,
            age,
            live,
            seated: scene.question.is_none(),
        }
    }

    /// Gives back the room for the scene's panel, which is empty if there is none to spare.
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        scene: &Scene<'_>,
    ) -> Rect {
        let header = !scene.wordy || area.height > CRAMPED;
        widgets::header(canvas, take_top(&mut area, header.into()), &scene.title, &scene.details);
        let board = self.board(canvas, scene);
        if let Some(age) = board.age.filter(|_| self.celebrates()) {
            Word::confetti(canvas, area, age);
        }
        match &self.inspector {
            Some(inspector) if area.width >= WIDE && inspector.has_the_arrows() => {
                let tables = inspector.width_within(area.height).saturating_add(2);
                let tables = tables.clamp(BOARD_WIDTH + 8, area.width - BOARD_WIDTH);
                area = centre(area, tables.saturating_add(2 * TEXT_WIDTH), area.height);
                let width = area.width - tables;
                let beside = take_left(&mut area, width);
                inspector.draw(canvas, area.inner(Margin::new(1, 0)), &self.round);
                self.column(canvas, beside, scene, &board, None)
            }
            inspector => self.column(canvas, area, scene, &board, inspector.as_ref()),
        }
    }

    /// From the top: the board, any tables, the prediction, any panel, the notes.
    fn column(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        scene: &Scene<'_>,
        board: &Board<'_>,
        tables: Option<&Inspector>,
    ) -> Rect {
        let margins = if area.width >= 60 { 2 } else { 0 };
        let text_width = TEXT_WIDTH.min(area.width - margins);
        let meter = scene.question.is_none().then(|| Meter::new(&self.round));
        let meter_rows = meter.as_ref().map_or(1, |meter| meter.height(text_width));
        let note_rows = (NOTE_ROWS * TEXT_WIDTH).div_ceil(text_width + 4).max(NOTE_ROWS);
        let least_board = board.plan(area.width, 0).height();

        // Each part claims its rows in order of need.
        let mut spare = area.height.saturating_sub(meter_rows);
        let mut claim = |wanted: u16, least: u16| {
            let granted = Some(wanted.min(spare)).filter(|&rows| rows >= least).unwrap_or(0);
            spare -= granted;
            granted
        };
        let (board_rows, table_rows, note_rows, panel_rows) = if let Some(tables) = tables {
            let notes = if scene.wordy { note_rows.min(4) } else { 1 };
            let (notes, tables) = (claim(notes, 0), claim(tables.size().height, 0));
            let notes = notes + claim((note_rows - notes).min(1), 0);
            let board = claim(least_board, least_board);
            (
                board.max(claim(u16::from(board == 0 && scene.question.is_none()), 0)),
                tables,
                notes + claim(note_rows - notes, 0),
                0,
            )
        } else if scene.panel_first {
            let (notes, panel) = (claim(note_rows.min(5), 0), claim(scene.panel_rows, 3));
            (
                claim(least_board, least_board),
                0,
                notes + claim(note_rows.saturating_sub(5), 0),
                panel,
            )
        } else {
            (claim(least_board, 0), 0, claim(note_rows, 0), claim(scene.panel_rows, 3))
        };
        let plan = (board_rows >= least_board)
            .then(|| board.plan(area.width, board_rows + spare.saturating_sub(1)));
        let board_rows = plan.as_ref().map_or(board_rows, Plan::height);
        let used = board_rows + table_rows + meter_rows + panel_rows + note_rows;
        let gaps = area.height.saturating_sub(used);

        let text = centre(
            area,
            text_width.max(plan.as_ref().map_or(0, |plan| plan.width().min(area.width - margins))),
            1,
        );
        let narrowed = |band: Rect| Rect { x: text.x, width: text.width, ..band };
        let mut rest = area;
        let mut band = |gap: bool, rows: u16| {
            take_top(&mut rest, gap.into());
            take_top(&mut rest, rows)
        };
        let [airy, airier] = [gaps >= 1, gaps >= 4];
        band(false, (gaps - u16::from(airy) - u16::from(airier)).div_ceil(2));
        if let Some(plan) = &plan {
            board.draw(canvas, band(false, board_rows), text.x, plan);
        }
        if let Some(tables) = tables {
            tables.draw(canvas, band(airy && plan.is_some(), table_rows), &self.round);
        }
        band(airy && (tables.is_none() || plan.is_none()) || airier && tables.is_some(), 0);
        if plan.is_none() {
            board.draw_scores(canvas, narrowed(band(false, board_rows)));
        }
        let meter_area = narrowed(band(false, meter_rows));
        if let Some(meter) = meter {
            meter.draw(canvas, meter_area);
        }
        if let Some(answer) = scene.question {
            let rest = canvas.text(meter_area, "Type your answer: ", Role::Accent);
            field::draw(canvas, rest, answer, true);
        }
        let panel = narrowed(band(airier && panel_rows > 0, panel_rows));
        widgets::notes(canvas, narrowed(rest), &scene.notes);
        panel
    }
}
