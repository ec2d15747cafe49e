//! An answer as text.

use std::io::{self, Write};

use super::answer::{Answer, Line};
use super::{explain, tables, trace};
use crate::ai::Player;
use crate::cli::output::columns::{self, Align};
use crate::cli::output::failure::Failure;
use crate::game::{Game, Pick, Rules, Seat};
use crate::messages::{Message, spaced};

/// `line` is where the row began, if it is one of many.
pub(super) fn text(
    out: &mut impl Write,
    answer: &Answer,
    line: Option<usize>,
) -> Result<(), Failure> {
    let request = answer.request;
    let rules = request.problem.rules;
    let summary = match line {
        Some(line) => {
            Message::SolveLine { line, answer: Message::Paragraph(summary(answer)).into() }
        }
        None => Message::Lines(summary(answer)),
    };
    writeln!(out, "{summary}")?;

    if let Some(moves) = answer.line.as_ref().filter(|_| answer.run.solution.count() > 0) {
        writeln!(out, "{} {moves}", Message::SolveMoves)?;
        if let (Line::Short(game), None) = (moves, line) {
            writeln!(out)?;
            play_through(out, game)?;
        }
    }
    match answer.row.as_ref().filter(|_| request.explain) {
        Some(row) if rules == Rules::Plain => explain::text(out, row, &answer.run.solution)?,
        Some(row) => writeln!(out, "\n{}", explain::options_text(row, rules)?)?,
        None => {}
    }
    if let Some(comparison) = &answer.comparison {
        writeln!(out)?;
        comparison.write(out)?;
    }
    if rules == Rules::Ring && (answer.tables.is_some() || !answer.calls.is_empty()) {
        writeln!(out, "\n{}", Message::SolveRest)?;
    }
    if !answer.calls.is_empty() {
        trace::text(out, &answer.calls, request.method)?;
    }
    if let Some(filled) = &answer.tables {
        tables::aligned(out, filled, request.tables)?;
    }
    let has_block =
        request.compare || !request.tables.is_empty() || request.explain || request.trace;
    if line.is_some() && has_block {
        writeln!(out)?;
    }
    Ok(())
}

fn summary(answer: &Answer) -> Vec<Message> {
    let problem = answer.request.problem;
    let solution = &answer.run.solution;
    let mut lines = Vec::from_iter(
        problem.against.map(|rule| Message::SolveAgainst { player: Player::Ai(rule) }),
    );
    let high = solution.winner_score();
    let lead = solution.margin().0.abs();
    lines.push(match solution.winner() {
        Some(seat) => {
            Message::SolveWon { who: seat.into(), high, low: solution.score(seat.other()), lead }
        }
        None => Message::SolveDrawn { score: high },
    });
    lines.push(solution.best.map_or(Message::SolveNoCards, |pick| Message::SolveBestMove {
        name: Message::move_name(problem.rules, pick).into(),
    }));
    if let Some(Pick::Opening(_)) = solution.best {
        let margins = spaced(&answer.run.openings);
        lines.push(Message::SolveOpenings { margins });
    }
    lines
}

/// A line for each move, with the scores after it.
fn play_through(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let positions = game.moves()[1..].iter().map(|next| next.before).chain([game.position()]);
    let lines = game.moves().iter().zip(positions).zip(1_usize..).map(|((made, after), number)| {
        let [first, second] = Seat::ALL.map(|seat| after.score(seat).to_string());
        [
            number.to_string(),
            Message::SeatWord { seat: made.seat }.to_string(),
            Message::move_name(game.rules(), made.pick).to_string(),
            (after.score(made.seat) - made.before.score(made.seat)).to_string(),
            first,
            second,
        ]
    });
    let headings = [
        (Message::ColumnMove, Align::Right),
        (Message::ColumnSeat, Align::Left),
        (Message::ColumnEnd, Align::Left),
        (
            if game.rules().takes_several() { Message::ColumnSum } else { Message::ColumnCard },
            Align::Right,
        ),
        (Message::SeatWord { seat: Seat::First }, Align::Right),
        (Message::SeatWord { seat: Seat::Second }, Align::Right),
    ];
    columns::write(out, &headings, lines)
}
