//! The ways an AI chooses its moves, and how each fares against perfect play.

use std::collections::HashMap;

use super::{RngStream, Seed, SeededRng, Tables};
use crate::game::{End, Game, Margin, Outcome, Points, Position, Row, Seat, Span};

/// A built-in opponent. Each takes the left end on a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Reads the tables and never errs.
    Perfect,
    /// Takes the bigger end.
    Greedy,
    /// Takes the end whose card, minus the bigger end that it leaves, is the greater.
    Lookahead,
    /// Collects the odd or the even places, whichever add up to more. With an odd number of cards
    /// left, it is greedy.
    Parity,
    /// Flips a seeded coin.
    Random,
}

impl Strategy {
    /// This strategy as a player for [`Game::play`]. Only [`Strategy::Random`] uses the seed.
    ///
    /// # Panics
    /// The player panics if the game is on a longer row than that of `tables`.
    pub fn player(self, tables: &Tables, seed: Seed) -> impl Fn(&Game, Span) -> End {
        move |_, span| self.pick(tables, span, seed)
    }

    /// The score of an end. Only the comparison of the two ends has meaning.
    pub(crate) fn score_move(self, tables: &Tables, span: Span, end: End) -> Points {
        let row = tables.row();
        let card = |span, end| row.at(span, end).value();
        match self {
            Self::Perfect => tables.move_value(span, end).0,
            Self::Lookahead => {
                let bigger_end = |rest| card(rest, End::Left).max(card(rest, End::Right));
                card(span, end) - span.without(end).map_or(0, bigger_end)
            }
            Self::Parity if span.count().is_multiple_of(2) => {
                let [odd, even] = alternate_sums(row, span);
                if end == End::Left { odd } else { even }
            }
            Self::Greedy | Self::Parity => card(span, end),
            Self::Random => 0,
        }
    }

    /// The ends that this strategy could take: both when their scores are equal.
    pub(crate) fn choices(self, tables: &Tables, span: Span) -> &'static [End] {
        let [left, right] = End::ALL.map(|end| self.score_move(tables, span, end));
        match left.cmp(&right) {
            std::cmp::Ordering::Greater => &[End::Left],
            std::cmp::Ordering::Less => &[End::Right],
            std::cmp::Ordering::Equal => &End::ALL,
        }
    }

    /// Its move, the left on a tie. The coin depends only on the seed and the number of cards, so
    /// undoing, stepping back and resuming all replay the same game.
    pub(crate) fn pick(self, tables: &Tables, span: Span, seed: Seed) -> End {
        match self {
            Self::Random => {
                SeededRng::new(seed, RngStream::Move, span.count() as u64).choose(End::ALL)
            }
            _ => End::best_by(|end| self.score_move(tables, span, end)),
        }
    }

    /// The chance that `seat` wins with this strategy against perfect play, if it flips a coin
    /// on its own ties and the opponent's ties all fall its way.
    pub(crate) fn win_chance(self, tables: &Tables, position: Position, seat: Seat) -> f64 {
        WinChanceSearch { strategy: self, seat, tables, known: HashMap::new() }.chance(position)
    }

    /// Whether `seat` cannot win with this strategy, however either side's ties are broken.
    pub(crate) fn fails(self, tables: &Tables, position: Position, seat: Seat) -> bool {
        self.win_chance(tables, position, seat) == 0.0
    }
}

/// The totals of a span's odd places (first, third, ...) and of its even ones.
pub(crate) fn alternate_sums(row: &Row, span: Span) -> [Points; 2] {
    let cards = &row.cards()[span.indices()];
    [0, 1].map(|skip| cards.iter().skip(skip).step_by(2).map(|card| card.value()).sum())
}

/// A strategy played out against every perfect reply.
struct WinChanceSearch<'a> {
    strategy: Strategy,
    seat: Seat,
    tables: &'a Tables,
    known: HashMap<(Span, Margin), f64>,
}

impl WinChanceSearch<'_> {
    fn chance(&mut self, position: Position) -> f64 {
        // Perfect play never hands a win back.
        if self.tables.prediction(position, self.seat).outcome() != Outcome::Win {
            return 0.0;
        }
        let Some(span) = position.remaining() else { return 1.0 };
        let (tables, seat) = (self.tables, self.seat);
        let own_move = position.turn() == Some(seat);
        let mover = if own_move { self.strategy } else { Strategy::Perfect };
        let after = |trial: &mut Self, end| {
            position.after(tables.row(), end).map_or(0.0, |next| trial.chance(next))
        };
        if let &[only] = mover.choices(tables, span) {
            return after(self, only);
        }

        // Lines can only meet again once they have forked, so only forks are remembered.
        let key = (span, position.margin(seat));
        if let Some(&chance) = self.known.get(&key) {
            return chance;
        }
        let [left, right] = End::ALL.map(|end| after(self, end));
        let chance = if own_move { left.midpoint(right) } else { left.max(right) };
        self.known.insert(key, chance);
        chance
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tables(values: &[Points]) -> Tables {
        Tables::new(&Row::from_values(values.iter().copied()).unwrap())
    }

    fn against_itself(strategy: Strategy, values: &[Points], seed: u64) -> Game {
        let tables = tables(values);
        let player = strategy.player(&tables, Seed(seed));
        Game::play(tables.row().clone(), &player, &player)
    }

    #[test]
    fn greedy_against_itself_gives_the_known_answers() {
        for (values, scores) in [(&[4, 1, 2, 10][..], [12, 5]), (&[1, 2, 3, 4, 5, 6, 7], [16, 12])]
        {
            let end = against_itself(Strategy::Greedy, values, 0).position();
            assert_eq!(Seat::ALL.map(|seat| end.score(seat)), scores);
        }
    }

    #[test]
    fn lookahead_passes_over_a_bigger_card_that_opens_a_far_bigger_one() {
        let tables = tables(&[1, 2, 100, 4]);
        let whole = tables.row().whole();
        assert_eq!(
            End::ALL.map(|end| Strategy::Lookahead.score_move(&tables, whole, end)),
            [-3, -96]
        );
        assert_eq!(Strategy::Greedy.pick(&tables, whole, Seed(0)), End::Right);
    }

    #[test]
    fn parity_is_greedy_on_an_odd_number_of_cards() {
        let tables = tables(&[1, 2, 3, 100, 4]);
        assert_eq!(Strategy::Parity.choices(&tables, tables.row().whole()), [End::Right]);
    }

    fn worst_for_parity(tables: &Tables, position: Position) -> Margin {
        let Some(span) = position.remaining() else { return position.margin(Seat::First) };
        let first = position.turn() == Some(Seat::First);
        let ends = if first { Strategy::Parity.choices(tables, span) } else { &End::ALL };
        let after = |&end| worst_for_parity(tables, position.after(tables.row(), end).unwrap());
        ends.iter().map(after).min().unwrap()
    }

    #[test]
    fn parity_never_loses_an_even_row_and_wins_one_with_an_odd_total() {
        for count in [2, 4, 6, 8] {
            for code in 0..3_usize.pow(count) {
                let digit = |place| [-1, 2, 5][code / 3_usize.pow(place) % 3];
                let values: Vec<Points> = (0..count).map(digit).collect();
                let tables = tables(&values);
                let worst = worst_for_parity(&tables, Position::start(tables.row()));
                let floor = values.iter().sum::<Points>().rem_euclid(2);
                assert!(worst >= Margin(floor), "{values:?}");
            }
        }
    }

    #[test]
    fn the_random_opponent_repeats_with_its_seed_and_not_with_another() {
        let game = |seed| against_itself(Strategy::Random, &[1; 40], seed);
        assert_eq!(game(7), game(7));
        assert_ne!(game(7), game(8));
    }

    #[test]
    fn a_coin_wins_one_time_in_four_when_two_choices_must_both_be_right() {
        // The 1 must go first, and the 100 next.
        let tables = tables(&[1, 2, 100, 4]);
        let start = Position::start(tables.row());
        assert!(
            (Strategy::Random.win_chance(&tables, start, Seat::First) - 0.25).abs() < f64::EPSILON
        );
        assert!(Strategy::Greedy.fails(&tables, start, Seat::First));
        assert!(!Strategy::Parity.fails(&tables, start, Seat::First));
    }
}
