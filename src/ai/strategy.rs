//! The ways an AI chooses its moves, and how each fares against perfect play.

use std::collections::HashMap;

use super::{Analysis, RngStream, Seed, SeededRng, Tables};
use crate::game::{End, Game, Margin, Outcome, Pick, Points, Position, Row, Rules, Seat, Span};

/// A built-in opponent. Each takes the left end on a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "app", derive(strum::IntoStaticStr, strum::VariantArray))]
#[cfg_attr(feature = "app", strum(serialize_all = "kebab-case"))]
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
    /// The rules of thumb, which can be foreseen and so exploited.
    pub(crate) const RULES: [Self; 3] = [Self::Greedy, Self::Lookahead, Self::Parity];

    /// This strategy as a player for [`Game::play`]. Only [`Strategy::Random`] uses the seed.
    ///
    /// # Panics
    /// The player panics if the game is on a longer row than that of `tables`.
    pub fn player(self, tables: &Tables, seed: Seed) -> impl Fn(&Game, Span) -> End {
        move |_, span| match self {
            Self::Perfect => tables.best_move(span),
            _ => self.without_tables(tables.row(), Rules::Plain, span, seed).end(),
        }
    }

    /// Whether it means anything under these rules. Taking several cards ruins the odd/even rule.
    pub fn suits(self, rules: Rules) -> bool {
        self != Self::Parity || !rules.takes_several()
    }

    /// Its move under any rules, unless the game is over. Only [`Strategy::Random`] uses the seed.
    pub fn pick(self, game: &Game, analysis: &Analysis, seed: Seed) -> Option<Pick> {
        let position = game.position();
        if self == Self::Perfect {
            return analysis.best_move(position);
        }
        Some(self.without_tables(game.row(), position.rules(), position.remaining()?, seed))
    }

    /// A random move depends only on the seed and the number of cards, so undoing, stepping back
    /// and resuming all replay the same game.
    fn without_tables(self, row: &Row, rules: Rules, span: Span, seed: Seed) -> Pick {
        if self != Self::Random {
            return self.by_rule(row, rules, span);
        }
        let moves = Vec::from_iter(rules.moves(span));
        let mut rng = SeededRng::new(seed, RngStream::Move, span.count() as u64);
        moves[rng.index(moves.len())]
    }

    pub(super) fn by_rule(self, row: &Row, rules: Rules, span: Span) -> Pick {
        rules.best_by(span, |pick| self.score(row, rules, span, pick))
    }

    /// How much a rule of thumb likes a move. To any other strategy all moves score the same.
    pub(crate) fn score(self, row: &Row, rules: Rules, span: Span, pick: Pick) -> Points {
        let points = pick.points(row, span);
        match (self, pick) {
            (Self::Perfect | Self::Random, _) => 0,
            (Self::Lookahead, Pick::Opening(index)) => {
                let next = row[(index + 1) % row.count()];
                let previous = row[(index + row.count() - 1) % row.count()];
                points - next.max(previous).value()
            }
            (Self::Lookahead, _) => {
                let biggest = |rest| rules.moves(rest).map(|reply| reply.points(row, rest)).max();
                points - pick.rest(span).and_then(biggest).unwrap_or(0)
            }
            (Self::Parity, _) if span.count().is_multiple_of(2) => {
                let [odd, even] = row.alternate_sums(span);
                let place = pick.indices(span).start - span.index(End::Left) + 1;
                if place % 2 == 1 { odd } else { even }
            }
            (Self::Greedy | Self::Parity, _) => points,
        }
    }

    /// The moves that this strategy could make: all those that tie for the best.
    pub(crate) fn choices(self, tables: &Tables, span: Span) -> impl Iterator<Item = Pick> + Clone {
        let score = move |pick| match self {
            Self::Perfect => tables.move_value(span, pick).0,
            _ => self.score(tables.row(), tables.rules(), span, pick),
        };
        let moves = tables.rules().moves(span);
        let best = moves.clone().map(score).max();
        moves.filter(move |&pick| Some(score(pick)) == best)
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

/// A strategy played out against every perfect reply.
struct WinChanceSearch<'a> {
    strategy: Strategy,
    seat: Seat,
    tables: &'a Tables,
    known: HashMap<(Span, bool, Margin), f64>,
}

impl WinChanceSearch<'_> {
    fn chance(&mut self, position: Position) -> f64 {
        // Perfect play never hands a win back.
        if self.tables.prediction(position, self.seat).outcome() != Outcome::Win {
            return 0.0;
        }
        let Some(span) = position.remaining() else { return 1.0 };
        let tables = self.tables;
        let seat = self.seat;
        let own_move = position.turn() == Some(seat);
        let mover = if own_move { self.strategy } else { Strategy::Perfect };
        let after = |search: &mut Self, pick| {
            position.after(tables.row(), pick).map_or(0.0, |next| search.chance(next))
        };
        let choices = mover.choices(tables, span);
        let count: u32 = choices.clone().map(|_| 1).sum();
        if count == 1 {
            return choices.map(|only| after(self, only)).sum();
        }

        // Lines can only meet again once they have forked, so only forks are remembered.
        let key = (span, own_move, position.margin(seat));
        if let Some(&chance) = self.known.get(&key) {
            return chance;
        }
        let chances = choices.map(|pick| after(self, pick));
        let chance = if own_move {
            chances.sum::<f64>() / f64::from(count)
        } else {
            chances.fold(0.0, f64::max)
        };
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
            End::ALL.map(|end| Strategy::Lookahead.score(
                tables.row(),
                Rules::Plain,
                whole,
                end.into()
            )),
            [-3, -96]
        );
        assert_eq!(Strategy::Greedy.by_rule(tables.row(), Rules::Plain, whole), End::Right.into());
    }

    #[test]
    fn parity_is_greedy_on_an_odd_number_of_cards() {
        let tables = tables(&[1, 2, 3, 100, 4]);
        assert!(Strategy::Parity.choices(&tables, tables.row().whole()).eq([End::Right.into()]));
    }

    fn worst_for_parity(tables: &Tables, position: Position) -> Margin {
        let Some(span) = position.remaining() else { return position.margin(Seat::First) };
        let first = position.turn() == Some(Seat::First);
        let mover = if first { Strategy::Parity } else { Strategy::Random };
        let after = |pick| worst_for_parity(tables, position.after(tables.row(), pick).unwrap());
        mover.choices(tables, span).map(after).min().unwrap()
    }

    #[test]
    fn parity_never_loses_an_even_row_and_wins_one_with_an_odd_total() {
        for count in [2, 4, 6, 8] {
            for code in 0..3_usize.pow(count) {
                let digit = |place| [-1, 2, 5][code / 3_usize.pow(place) % 3];
                let values: Vec<Points> = (0..count).map(digit).collect();
                let tables = tables(&values);
                let worst = worst_for_parity(&tables, Position::start(tables.row(), Rules::Plain));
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
        let start = Position::start(tables.row(), Rules::Plain);
        assert!(
            (Strategy::Random.win_chance(&tables, start, Seat::First) - 0.25).abs() < f64::EPSILON
        );
        assert!(Strategy::Greedy.fails(&tables, start, Seat::First));
        assert!(!Strategy::Parity.fails(&tables, start, Seat::First));
    }
}
