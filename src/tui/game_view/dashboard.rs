//! The AI at work, for a large window: the tables under the board, and beside them the prediction's
//! graph and the moves so far.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::tables_layout::TablesLayout;
use crate::game::{self, End, Move, Pick};
use crate::messages::Message;
use crate::state::GameState;
use crate::tui::canvas::{Canvas, bands, centre, indent};
use crate::tui::text::width;
use crate::tui::theme::Role;
use crate::tui::widgets::Graph;

/// The smallest window with room for all of it.
const SMALLEST: Size = Size::new(120, 36);

/// The rows that the board, the prediction and the notes keep, however large the tables are.
const LEAST_TOP: u16 = 12;

const GRAPH_HEIGHT: u16 = 10;

pub(super) const fn fits(window: Size) -> bool {
    window.width >= SMALLEST.width && window.height >= SMALLEST.height
}

/// Draws all but the board, and returns the room for that.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    game: &GameState,
    tables: &TablesLayout,
) -> Rect {
    let side_width = (area.width / 5).clamp(27, 40);
    let [main, side] = Layout::horizontal([Fill(1), Length(side_width)]).areas(indent(area, 1));
    let tables_height = tables.size().height.min(area.height - LEAST_TOP);
    let [top, bottom] = bands(main, [main.height - tables_height, tables_height]);
    if game.has_ends() {
        tables.draw(canvas, bottom, game);
    } else {
        let line = centre(bottom, bottom.width, 1);
        canvas.centred(line, &Message::NoTablesYet.to_string(), Role::Muted);
    }

    let [graph, _, moves] = bands(side.inner(Margin::new(1, 1)), [GRAPH_HEIGHT, 1, u16::MAX]);
    draw_graph(canvas, graph, game);
    draw_moves(canvas, moves, game);
    top
}

fn draw_graph(canvas: &mut Canvas<'_>, area: Rect, game: &GameState) {
    let [title, plot] = bands(area, [1, u16::MAX]);
    let who = game.name(game.side());
    canvas.text(title, &Message::PanelPrediction { who }.to_string(), Role::Accent);
    let points = Vec::from_iter(game.predictions().map(|margin| margin.0));
    let graph = Graph {
        length: game.row().count() + 1,
        ..Graph::new(&points, |value| game::Margin(value).to_string())
    };
    graph.draw(canvas, plot);
}

/// The latest moves that fit, each with its cost if it was a mistake.
fn draw_moves(canvas: &mut Canvas<'_>, area: Rect, game: &GameState) {
    let [title, list] = bands(area, [1, u16::MAX]);
    canvas.text(title, &Message::PanelMoves.to_string(), Role::Accent);
    let first = game.moves().len().saturating_sub(list.height.into());
    let digits = game.row().count().to_string().len();
    let moves = game.moves().iter().zip(1..).skip(first);
    for ((&made, number), row) in moves.zip(list.rows()) {
        let rest = canvas.text(row, &format!("{number:digits$} "), Role::Muted);
        let role = if made.seat == game.side() { Role::You } else { Role::Rival };
        let name = Message::SeatName { who: game.name(made.seat) };
        let rest = canvas.text(rest, &format!("{name:7}"), role);
        let rest = canvas.text(rest, &points_taken(game, made), Role::Strong);
        let cost = game.graded(made).cost();
        let text = Message::PanelCost { cost }.to_string();
        if cost > 0 && width(&text) < rest.width {
            canvas.flush_right(rest, &text, Role::Bad);
        }
    }
}

/// A move's points, with an arrow on the side that they came from.
fn points_taken(game: &GameState, made: Move) -> String {
    let points = made.pick.points(game.history().row_before(made), made.span);
    match made.pick {
        Pick::Opening(_) => format!("  {points:>2}"),
        Pick::Cards(End::Left, _) => format!("← {points:>2}"),
        Pick::Cards(End::Right, _) => format!("  {points:>2} →"),
    }
}
