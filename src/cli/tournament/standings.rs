//! How each player of a match has done.

use std::io::{self, Write};

use serde::Serialize;

use crate::ai::{GradedMove, Review};
use crate::cli::columns::{self, Align};
use crate::cli::output::json_line;
use crate::game::{Game, Outcome, Row, Seat};
use crate::messages::{Message, escaped};

#[derive(Default, Serialize)]
pub(super) struct Standing {
    pub(super) player: String,
    games: u64,
    won: u64,
    drawn: u64,
    /// The forfeits are among these.
    lost: u64,
    forfeits: u64,
    /// The points that its moves gave away.
    cost: u128,
    /// Its costliest move, with the row of that game.
    #[serde(skip)]
    worst: Option<(GradedMove, Row)>,
}

impl Standing {
    pub(super) fn new(player: String) -> Self {
        Self { player, ..Self::default() }
    }

    pub(super) fn add(
        &mut self,
        game: &Game,
        review: &Review,
        seat: Seat,
        forfeiter: Option<Seat>,
    ) {
        let outcome = match forfeiter {
            Some(forfeiter) if forfeiter == seat => Outcome::Loss,
            Some(_) => Outcome::Win,
            None => game.position().margin(seat).outcome(),
        };
        *match outcome {
            Outcome::Win => &mut self.won,
            Outcome::Draw => &mut self.drawn,
            Outcome::Loss => &mut self.lost,
        } += 1;
        self.games += 1;
        self.forfeits += u64::from(forfeiter == Some(seat));
        self.cost += u128::from(review.cost(seat).unsigned_abs());
        for graded in review.moves().iter().filter(|graded| graded.made.seat == seat) {
            if graded.cost() > self.worst.as_ref().map_or(0, |(worst, _)| worst.cost()) {
                self.worst = Some((*graded, game.row().clone()));
            }
        }
    }

    fn worst_mistake(&self) -> Option<Message> {
        let (graded, row) = self.worst.as_ref()?;
        let cards = Row::new(row.cards()[graded.made.span.indices()].to_vec()).ok()?;
        let command = format!("cardrow practice {cards}");
        Some(Message::MatchWorst {
            name: self.player.clone(),
            end: graded.made.end,
            cost: graded.cost(),
            command,
        })
    }
}

/// A forfeit leaves moves unmade, which give nothing away, so forfeits are compared first.
pub(super) fn write(
    out: &mut impl Write,
    mut standings: Vec<Standing>,
    as_json: bool,
) -> io::Result<()> {
    standings.sort_by_key(|standing| (standing.forfeits, standing.cost));
    if as_json {
        return standings.iter().try_for_each(|standing| json_line(out, standing));
    }
    let headings = [
        (Message::ColumnPlayer, Align::Left),
        (Message::ColumnGivenAway, Align::Right),
        (Message::ColumnGames, Align::Right),
        (Message::ColumnWon, Align::Right),
        (Message::ColumnDrawn, Align::Right),
        (Message::ColumnLost, Align::Right),
        (Message::ColumnForfeits, Align::Right),
    ];
    let lines = standings.iter().map(
        |Standing { player, games, won, drawn, lost, forfeits, cost, .. }| {
            let [games, won, drawn, lost, forfeits] =
                [games, won, drawn, lost, forfeits].map(u64::to_string);
            [escaped(player), cost.to_string(), games, won, drawn, lost, forfeits]
        },
    );
    columns::write(out, &headings, lines)?;
    standings
        .iter()
        .filter_map(Standing::worst_mistake)
        .try_for_each(|mistake| writeln!(out, "\n{mistake}"))
}
