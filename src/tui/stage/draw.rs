//! How a stage shares out the screen between the board, the tables and the words.

use ratatui::layout::{Margin, Rect};
use tui_input::Input;

use super::rows::{Part, Rows};
use super::{Inspector, Stage};
use crate::tui::canvas::{Canvas, centre, take_left, take_top};
use crate::tui::theme::Role;
use crate::tui::widgets::board::{Board, Captions, Plan};
use crate::tui::widgets::{self, Detail, Meter, Note, Word, field};

/// The width that words are set in, unless the row is wider or the screen narrower.
const TEXT_WIDTH: u16 = 76;

/// The rows kept for notes at that width, so that the board stays put as they change.
const NOTE_ROWS: u16 = 4;

/// A picture in fewer rows than this says nothing.
const LEAST_PANEL: u16 = 3;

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
        let keys = if arrows { ["←", "→"] } else { ["[a]", "[d]"] };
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

    /// The board, any tables, the prediction, any panel and the notes, one above the other.
    fn column(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        scene: &Scene<'_>,
        board: &Board<'_>,
        tables: Option<&Inspector>,
    ) -> Rect {
        let room = if area.width >= BOARD_WIDTH { area.width - 2 } else { area.width };
        let text_width = TEXT_WIDTH.min(room);
        let meter = Meter::new(&self.round);
        let least_board = board.plan(area.width, 0).height();

        let mut rows = Rows::new(area.height);
        rows.claim(
            Part::Meter,
            if scene.question.is_some() { 1 } else { meter.height(text_width) },
        );
        scene.share(&mut rows, least_board, tables, text_width);
        let plan = (rows.of(Part::Board) > 0)
            .then(|| board.plan(area.width, rows.of(Part::Board) + rows.spare.saturating_sub(1)));
        rows.claim(Part::Board, plan.as_ref().map_or(0, Plan::height));

        let [board_area, tables_area, lower @ ..] = rows.place(area);
        let text = centre(area, plan.as_ref().map_or(0, Plan::width).clamp(text_width, room), 1);
        let [scores, line, panel, notes] =
            lower.map(|band| Rect { x: text.x, width: text.width, ..band });
        if let Some(plan) = &plan {
            if let Some(age) = board.age.filter(|_| self.celebrates()) {
                Word::confetti(canvas, Rect { height: board_area.bottom() - area.y, ..area }, age);
            }
            board.draw(canvas, board_area, text.x, plan);
        }
        if let Some(tables) = tables {
            tables.draw(canvas, tables_area, &self.round);
        }
        board.draw_scores(canvas, scores);
        if let Some(answer) = scene.question {
            let rest = canvas.text(line, "Type your answer: ", Role::Accent);
            field::draw(canvas, rest, answer, true);
        } else {
            meter.draw(canvas, line);
        }
        widgets::notes(canvas, notes, &scene.notes);
        panel
    }
}

impl Scene<'_> {
    /// Lets each part claim its rows, the most needed first.
    fn share(
        &self,
        rows: &mut Rows,
        least_board: u16,
        tables: Option<&Inspector>,
        text_width: u16,
    ) {
        let notes = (NOTE_ROWS * TEXT_WIDTH).div_ceil(text_width + 4).max(NOTE_ROWS);
        if let Some(tables) = tables {
            rows.claim(Part::Notes, if self.wordy { NOTE_ROWS } else { 1 });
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
