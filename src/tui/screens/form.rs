//! The new-game form: its fields, their values, and the game that they describe.

use tui_input::Input;

use crate::ai::{Player, Seed};
use crate::deal::{Deal, DealError, DealSpec, FirstMover, Level, Values};
use crate::game::{Limit, Rules, Seat};
use crate::input::parse_row;
use crate::messages::Message;
use crate::named::Named;
use crate::state::{Direction, Mode, Setup};
use crate::tui::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Mode,
    Rules,
    Level,
    Cards,
    Values,
    First,
    Opponent,
    Second,
    Daily,
    Seed,
    Row,
}

const RULES: [Rules; 5] = [
    Rules::Plain,
    Rules::Ring,
    Rules::take(Limit::TWO),
    Rules::take(Limit::THREE),
    Rules::take(Limit::ANY),
];

/// What a field holds. The message's `About` form is the line that explains it.
pub(super) enum FieldValue<'a> {
    Choice(Message),
    /// With what leaving it empty means.
    Text(&'a Input, Message),
}

/// A field, and what is wrong with it.
pub(super) type FieldError = (Field, Message);

pub(super) struct GameForm {
    setup: Setup,
    rules: Rules,
    level: Level,
    first: Option<FirstMover>,
    daily: bool,
    cards: Input,
    values: Input,
    seed: Input,
    row: Input,
}

impl GameForm {
    pub(super) fn new(level: Level, tutor: bool) -> Self {
        let [cards, values, seed, row] = Default::default();
        Self {
            setup: Setup::new(Mode::Play, tutor),
            rules: Rules::Plain,
            level,
            first: None,
            daily: false,
            cards,
            values,
            seed,
            row,
        }
    }

    fn has_own_row(&self) -> bool {
        !self.row.value().trim().is_empty()
    }

    /// The fields that apply to the game as it is described so far.
    pub(super) fn fields(&self) -> Vec<Field> {
        let dealt = !self.has_own_row();
        let watch = self.setup.mode == Mode::Watch;
        let fields = [
            (Field::Mode, true),
            (Field::Rules, true),
            (Field::Level, dealt),
            (Field::Cards, dealt),
            (Field::Values, dealt && self.level == Level::Random),
            (Field::First, self.setup.has_you()),
            (Field::Opponent, true),
            (Field::Second, watch),
            (Field::Daily, dealt),
            (Field::Seed, if dealt { !self.daily } else { self.setup.needs_seed() }),
            (Field::Row, true),
        ];
        fields.into_iter().filter_map(|(field, applies)| applies.then_some(field)).collect()
    }

    /// A field's label and value.
    pub(super) fn describe(&self, field: Field) -> (Message, FieldValue<'_>) {
        let Setup { mode, opponent, second, .. } = self.setup;
        let choice = FieldValue::Choice;
        let player = |player| choice(Message::PlayerName { player });
        match field {
            Field::Mode => (Message::FieldMode, choice(mode.label())),
            Field::Rules => (Message::FieldRules, choice(Message::RulesName { rules: self.rules })),
            Field::Level => (Message::FieldLevel, choice(Message::LevelName { level: self.level })),
            Field::Cards => {
                (Message::FieldCards, FieldValue::Text(&self.cards, Message::EmptyCards))
            }
            Field::Values => (
                Message::FieldValues,
                FieldValue::Text(
                    &self.values,
                    Message::EmptyValues { values: Values::usual(self.rules) },
                ),
            ),
            Field::First => {
                let first = self.first.or(self.has_own_row().then_some(FirstMover::You));
                let value =
                    first.map_or(Message::EitherSeat, |mover| Message::FirstMoverName { mover });
                (Message::FieldFirstMove, choice(value))
            }
            Field::Opponent if mode == Mode::Watch => (Message::FieldFirstAi, player(opponent)),
            Field::Opponent => (Message::FieldOpponent, player(opponent)),
            Field::Second => (Message::FieldSecondAi, player(second)),
            Field::Daily => (Message::FieldDaily, choice(Message::DailyChoice { on: self.daily })),
            Field::Seed => (Message::FieldSeed, FieldValue::Text(&self.seed, Message::EmptySeed)),
            Field::Row => (Message::FieldRow, FieldValue::Text(&self.row, Message::EmptyRow)),
        }
    }

    pub(super) const fn text(&mut self, field: Field) -> Option<&mut Input> {
        match field {
            Field::Cards => Some(&mut self.cards),
            Field::Values => Some(&mut self.values),
            Field::Seed => Some(&mut self.seed),
            Field::Row => Some(&mut self.row),
            _ => None,
        }
    }

    pub(super) fn change(&mut self, field: Field, direction: Direction) {
        let watch = self.setup.mode == Mode::Watch;
        let players: Vec<_> = Player::ALL
            .iter()
            .copied()
            .filter(|&player| !watch || player != Player::Human)
            .collect();
        let openers = [None, Some(FirstMover::You), Some(FirstMover::Ai)];
        match field {
            Field::Mode => self.setup.mode = direction.cycled(self.setup.mode, Mode::ALL),
            Field::Rules => self.rules = direction.cycled(self.rules, &RULES),
            Field::Level => self.level = direction.cycled(self.level, Level::ALL),
            Field::First if self.has_own_row() => {
                self.first =
                    Some(direction.cycled(self.first.unwrap_or(FirstMover::You), FirstMover::ALL));
            }
            Field::First => self.first = direction.cycled(self.first, &openers),
            Field::Opponent => {
                self.setup.opponent = direction.cycled(self.setup.opponent, &players);
            }
            Field::Second => self.setup.second = direction.cycled(self.setup.second, &players),
            Field::Daily => self.daily = !self.daily,
            Field::Cards | Field::Values | Field::Seed | Field::Row => {}
        }
        if self.setup.mode == Mode::Watch && self.setup.opponent == Player::Human {
            self.setup.opponent = Player::PERFECT;
        }
    }

    /// A text field's value, unless it is empty or does not apply.
    fn parsed<T>(
        &self,
        field: Field,
        parse: impl Fn(&str) -> Result<T, Message>,
    ) -> Result<Option<T>, FieldError> {
        match self.describe(field).1 {
            FieldValue::Text(input, _)
                if !input.value().trim().is_empty() && self.fields().contains(&field) =>
            {
                parse(input.value()).map(Some).map_err(|problem| (field, problem))
            }
            _ => Ok(None),
        }
    }

    fn first(&self) -> Option<FirstMover> {
        self.first.filter(|_| self.fields().contains(&Field::First))
    }

    fn own_deal(&self) -> Result<Option<Deal>, FieldError> {
        let row = self.parsed(Field::Row, parse_row)?;
        let seat = self.first().map_or(Seat::First, FirstMover::seat);
        Ok(row.map(|row| Deal::own(row, self.rules, seat)))
    }

    /// `seed` is for when none is typed.
    fn spec(&self, seed: Seed) -> Result<DealSpec, FieldError> {
        let whole = |_| Message::ExpectedWholeNumber;
        self.setup.check(self.rules).map_err(|problem| (Field::Opponent, problem))?;
        Ok(DealSpec {
            rules: self.rules,
            level: self.level,
            seed: self.parsed(Field::Seed, |text| text.parse().map_err(whole))?.unwrap_or(seed),
            cards: self.parsed(Field::Cards, |text| text.trim().parse().map_err(whole))?,
            first: self.first(),
            values: self.parsed(Field::Values, |text| Ok(text.parse()?))?,
        })
    }

    /// Finds whatever is wrong, without dealing. It says how a typed row was read.
    pub(super) fn check(&self) -> Result<Option<Message>, FieldError> {
        let spec = self.spec(Seed::default())?;
        match self.own_deal()? {
            Some(deal) => Ok(Some(Message::ReadAs { count: deal.row.count() })),
            None => spec.feasible().map(|()| None).map_err(refused),
        }
    }

    pub(super) fn start(
        &self,
        fresh: Seed,
        daily: impl FnOnce() -> Seed,
    ) -> Result<Route, FieldError> {
        let spec = self.spec(if self.daily && !self.has_own_row() { daily() } else { fresh })?;
        let deal = self.own_deal()?.map_or_else(|| Deal::from_spec(spec).map_err(refused), Ok)?;
        Ok(Route::Game(self.setup, deal, spec.seed))
    }
}

fn refused(error: DealError) -> FieldError {
    (Field::Cards, error.into())
}
