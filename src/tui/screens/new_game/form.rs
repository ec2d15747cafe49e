//! The new-game form: its fields, their values, and the game that they describe.

use tui_input::Input;

use crate::ai::{Player, Seed};
use crate::deal::{Deal, DealError, DealSpec, FirstMover, Level};
use crate::game::Seat;
use crate::input;
use crate::named::Named;
use crate::state::{GameState, Mode, Setup};
use crate::text::counted;
use crate::tui::action::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Mode,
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

/// What a field holds.
pub(super) enum FieldValue<'a> {
    Choice(&'static str),
    /// With what leaving it empty means.
    Text(&'a Input, &'static str),
}

/// A field, and what is wrong with it.
pub(super) type FieldError = (Field, String);

pub(super) struct Form {
    setup: Setup,
    level: Level,
    first: Option<FirstMover>,
    daily: bool,
    cards: Input,
    values: Input,
    seed: Input,
    row: Input,
}

impl Form {
    pub(super) fn new(level: Level, tutor: bool) -> Self {
        let [cards, values, seed, row] = Default::default();
        Self {
            setup: Setup::new(Mode::Play, tutor),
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

    /// The fields that bear on the game as it is described so far.
    pub(super) fn fields(&self) -> Vec<Field> {
        let (dealt, watch) = (!self.has_own_row(), self.setup.mode == Mode::Watch);
        let fields = [
            (Field::Mode, true),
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
        fields.into_iter().filter_map(|(field, bears)| bears.then_some(field)).collect()
    }

    /// A field's label and value, and a line about them.
    pub(super) fn describe(&self, field: Field) -> (&'static str, FieldValue<'_>, &'static str) {
        fn choice<'a>(
            label: &'static str,
            value: impl Named,
        ) -> (&'static str, FieldValue<'a>, &'static str) {
            (label, FieldValue::Choice(value.name()), value.about())
        }
        match (field, self.first) {
            (Field::Mode, _) => choice("Mode", self.setup.mode),
            (Field::Level, _) => choice("Level", self.level),
            (Field::Cards, _) => (
                "Cards",
                FieldValue::Text(&self.cards, "the usual"),
                "Type a number for a longer or a shorter row",
            ),
            (Field::Values, _) => {
                ("Values", FieldValue::Text(&self.values, "1..13"), "Type a range, such as -5..5")
            }
            (Field::First, Some(opener)) => choice("First move", opener),
            (Field::First, None) if self.has_own_row() => choice("First move", FirstMover::You),
            (Field::First, None) => {
                ("First move", FieldValue::Choice("either"), "The dealer picks your seat")
            }
            (Field::Opponent, _) if self.setup.mode == Mode::Watch => {
                choice("First AI", self.setup.opponent)
            }
            (Field::Opponent, _) => choice("Opponent", self.setup.opponent),
            (Field::Second, _) => choice("Second AI", self.setup.second),
            (Field::Daily, _) => (
                "Daily deal",
                FieldValue::Choice(if self.daily { "yes" } else { "no" }),
                "Today's deal, the same for all who make these choices",
            ),
            (Field::Seed, _) => (
                "Seed",
                FieldValue::Text(&self.seed, "any"),
                "Type a number: the same seed gives the same game",
            ),
            (Field::Row, _) => (
                "Your row",
                FieldValue::Text(&self.row, "none"),
                "Type or paste your own cards, such as 1,2,100,4",
            ),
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

    pub(super) fn change(&mut self, field: Field, step: Direction) {
        let watch = self.setup.mode == Mode::Watch;
        let players: Vec<_> = Player::ALL
            .iter()
            .copied()
            .filter(|&player| !watch || player != Player::Human)
            .collect();
        let openers = [None, Some(FirstMover::You), Some(FirstMover::Ai)];
        match field {
            Field::Mode => self.setup.mode = step.cycled(self.setup.mode, Mode::ALL),
            Field::Level => self.level = step.cycled(self.level, Level::ALL),
            Field::First if self.has_own_row() => {
                self.first =
                    Some(step.cycled(self.first.unwrap_or(FirstMover::You), FirstMover::ALL));
            }
            Field::First => self.first = step.cycled(self.first, &openers),
            Field::Opponent => self.setup.opponent = step.cycled(self.setup.opponent, &players),
            Field::Second => self.setup.second = step.cycled(self.setup.second, &players),
            Field::Daily => self.daily = !self.daily,
            Field::Cards | Field::Values | Field::Seed | Field::Row => {}
        }
        if self.setup.mode == Mode::Watch && self.setup.opponent == Player::Human {
            self.setup.opponent = Player::PERFECT;
        }
    }

    /// A text field's value, unless it is empty or has no bearing.
    fn parsed<T>(
        &self,
        field: Field,
        parse: impl Fn(&str) -> Result<T, String>,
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
        let row = self
            .parsed(Field::Row, |text| input::parse_row(text).map_err(|error| error.to_string()))?;
        Ok(row.map(|row| Deal::own(row, self.first().map_or(Seat::First, FirstMover::seat))))
    }

    /// `seed` is for when none is typed.
    fn spec(&self, seed: Seed) -> Result<DealSpec, FieldError> {
        let whole = |_| "expected a whole number, 0 or more".to_owned();
        Ok(DealSpec {
            level: self.level,
            seed: self.parsed(Field::Seed, |text| text.parse().map_err(whole))?.unwrap_or(seed),
            cards: self.parsed(Field::Cards, |text| text.trim().parse().map_err(whole))?,
            first: self.first(),
            values: self.parsed(Field::Values, str::parse)?,
        })
    }

    /// Finds whatever is wrong, without dealing. It says how a typed row was read.
    pub(super) fn check(&self) -> Result<Option<String>, FieldError> {
        let spec = self.spec(Seed::default())?;
        match self.own_deal()? {
            Some(deal) => Ok(Some(format!("Read as {}", counted(deal.row.count(), "card")))),
            None => spec.feasible().map(|()| None).map_err(refused),
        }
    }

    pub(super) fn start(
        &self,
        fresh: Seed,
        daily: impl FnOnce() -> Seed,
    ) -> Result<GameState, FieldError> {
        let spec = self.spec(if self.daily && !self.has_own_row() { daily() } else { fresh })?;
        let deal = self.own_deal()?.map_or_else(|| spec.deal().map_err(refused), Ok)?;
        Ok(self.setup.start(deal, spec.seed))
    }
}

fn refused(error: DealError) -> FieldError {
    (Field::Cards, error.to_string())
}
