//! Solves a row, then plays a strategy of our own on a hard deal and reviews the game.
//!
//! Run it with `cargo run --example own_strategy --no-default-features`.

use cardrow::ai::{Review, Seed, Strategy, Tables};
use cardrow::deal::{Deal, Level};
use cardrow::game::{End, Game, Seat, Span};

/// Takes the end that uncovers the smaller card.
fn uncover_less(game: &Game, span: Span) -> End {
    let uncovered = |end| span.without(end).map(|rest| game.row()[rest.index(end)]);
    if uncovered(End::Left) <= uncovered(End::Right) { End::Left } else { End::Right }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let solution = cardrow::solve::solve(&[1, 2, 100, 4])?;
    assert_eq!(solution.score(Seat::First), 101);
    assert_eq!(solution.best_move(), Some(End::Left));

    let deal = Deal::new(Level::Hard, Seed(7))?;
    let (row, seat) = (deal.row(), deal.seat());
    let tables = Tables::new(row);
    println!("{row} from the {seat} seat: par is {}", tables.par(seat));

    for opponent in [Strategy::Greedy, Strategy::Perfect] {
        let player = opponent.player(&tables, Seed(0));
        let game = match seat {
            Seat::First => Game::play(row.clone(), uncover_less, player),
            Seat::Second => Game::play(row.clone(), player, uncover_less),
        };
        println!("Against {opponent:?} the margin is {}", game.position().margin(seat));

        for graded in Review::new(&game).moves() {
            if graded.made.seat == seat && graded.cost() > 0 {
                println!("  the {} cost {}: {:?}", graded.made.card, graded.cost(), graded.grade());
            }
        }
    }
    Ok(())
}
