//! Whether deals vary, and how often a thoughtless rule beats the perfect AI on them.

use std::collections::HashSet;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use cardrow::ai::Tables;
use cardrow::game::{End, Game, Outcome, Row, Seat, Span};
use serde::Deserialize;

use crate::pty::CARDROW;

const SEEDS: u32 = 1_000;

type Rule = fn(&Game, Span) -> End;

const RULES: [(&str, Rule); 6] = [
    ("left", |_, _| End::Left),
    ("right", |_, _| End::Right),
    ("AI's end", |game, _| last_end(game)),
    ("other end", |game, _| last_end(game).other()),
    ("bigger", bigger_end),
    ("smaller", |game, span| bigger_end(game, span).other()),
];

fn last_end(game: &Game) -> End {
    game.moves().last().map_or(End::Left, |made| made.end)
}

fn bigger_end(game: &Game, span: Span) -> End {
    let [left, right] = End::ALL.map(|end| game.row()[span.index(end)]);
    if left >= right { End::Left } else { End::Right }
}

fn deal(home: &Path, level: &str, seed: u32) -> Result<(Row, Seat)> {
    #[derive(Deserialize)]
    struct Printed {
        cards: Vec<i64>,
        first: String,
    }
    let args = ["deal", "--json", "--level", level, "--seed", &seed.to_string()];
    let output = Command::new(CARDROW).args(args).env("CARDROW_HOME", home).output()?;
    let Printed { cards, first } = serde_json::from_slice(&output.stdout)?;
    Ok((Row::from_values(cards)?, if first == "you" { Seat::First } else { Seat::Second }))
}

fn wins(rule: Rule, row: &Row, seat: Seat) -> bool {
    let tables = Tables::new(row);
    let mut game = Game::new(row.clone());
    while let Some(span) = game.position().remaining() {
        let own = game.position().turn() == Some(seat);
        game.take(if own { rule(&game, span) } else { tables.best_move(span) }).ok();
    }
    game.position().margin(seat).outcome() == Outcome::Win
}

pub(crate) fn report(home: &Path) -> Result<()> {
    let names = RULES.map(|(name, _)| format!("{name:>10}")).concat();
    println!("\nof {SEEDS} deals  distinct you first{names}");
    for level in ["easy", "normal", "hard", "expert"] {
        let deals = (0..SEEDS).map(|seed| deal(home, level, seed)).collect::<Result<Vec<_>>>()?;
        let distinct = deals.iter().map(|(row, _)| row).collect::<HashSet<_>>().len();
        let first = deals.iter().filter(|&&(_, seat)| seat == Seat::First).count();
        let won = RULES
            .map(|(_, rule)| deals.iter().filter(|(row, seat)| wins(rule, row, *seat)).count());
        println!(
            "{level:<13}{distinct:>10}{first:>10}{}",
            won.map(|won| format!("{won:>10}")).concat()
        );
    }
    Ok(())
}
