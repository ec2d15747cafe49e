//! Links to the browser's page. What follows the `#` has the names of the command's flags, as in
//! `#mode=watch&level=hard&seed=7`.

use std::str::FromStr;

use jiff::civil::Date;

use crate::ai::{Player, Seed};
use crate::deal::{Deal, DealSpec, FirstMover, Level};
use crate::game::{Rules, Seat};
use crate::input::parse_row;
use crate::messages::{Message, choice, shortened};
use crate::state::{Dailies, Mode, Setup};
use crate::tui::Route;

const NAMES: [&str; 11] = [
    "mode", "row", "level", "seed", "cards", "values", "first", "opponent", "ring", "take", "date",
];

/// Where a link leads. `fresh` is the seed if it names none.
pub(crate) fn route(fragment: &str, fresh: Seed, today: Date) -> Result<Route, Message> {
    let mut fields = Fields(form_urlencoded::parse(fragment.as_bytes()).into_owned().collect());
    let route = match fields.remove("mode", |mode| Ok(mode.to_owned()))?.as_deref() {
        Some("daily") => {
            Route::Daily(fields.remove("date", |text| Dailies::parse_date(text, today))?)
        }
        Some("gauntlet") => Route::Gauntlet(fields.remove("seed", whole_number)?),
        Some(mode) => fields.game(choice(mode).map_err(|it| bad("mode", it))?, fresh)?,
        None => fields.game(Mode::Play, fresh)?,
    };
    match fields.0.first() {
        None => Ok(route),
        Some((name, _)) if NAMES.contains(&name.as_str()) => Err(bad(name, Message::LinkMisfit)),
        Some((name, _)) => Err(bad(name, Message::ExpectedOneOf { names: NAMES.join(", ") })),
    }
}

/// What the home screen says of a link that could not be opened.
pub(crate) fn refusal(problem: Message) -> Message {
    Message::BadLink { problem: problem.into() }
}

/// The names and values that have yet to be used. Any that is left over is a mistake.
struct Fields(Vec<(String, String)>);

impl Fields {
    /// Takes the field with this name out, if there is one, and parses its value.
    fn remove<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Result<Option<T>, Message> {
        let Some(place) = self.0.iter().position(|(given, _)| given == name) else {
            return Ok(None);
        };
        let (_, value) = self.0.remove(place);
        parse(&value).map(Some).map_err(|problem| bad(name, problem))
    }

    fn game(&mut self, mode: Mode, fresh: Seed) -> Result<Route, Message> {
        let usual = Setup::new(mode, true);
        let setup = self.remove("opponent", |names| with_players(usual, names))?.unwrap_or(usual);
        let rules = match self.remove("ring", |_| Ok(Rules::Ring))? {
            Some(ring) => ring,
            None => self.remove("take", |text| Ok(Rules::take(text.parse()?)))?.unwrap_or_default(),
        };
        setup.check(rules).map_err(|problem| bad("opponent", problem))?;
        let seed = self.remove("seed", whole_number)?.unwrap_or(fresh);
        let first = self.remove("first", choice::<FirstMover>)?;
        if let Some(row) = self.remove("row", parse_row)? {
            let seat = first.map_or(Seat::First, FirstMover::seat);
            return Ok(Route::Game(setup, Deal::own(row, rules, seat), seed));
        }
        let values = self.remove("values", |text| Ok(text.parse()?))?;
        let usual_level = if values.is_some() { Level::Random } else { Level::default() };
        let level = self.remove("level", choice)?.unwrap_or(usual_level);
        let cards = self.remove("cards", whole_number)?;
        let deal = Deal::from_spec(DealSpec { rules, level, seed, cards, first, values })?;
        Ok(Route::Game(setup, deal, seed))
    }
}

fn bad(name: &str, problem: Message) -> Message {
    Message::LinkPart { name: shortened(name, 20), problem: problem.into() }
}

fn whole_number<T: FromStr>(text: &str) -> Result<T, Message> {
    text.parse().map_err(|_| Message::ExpectedWholeNumber)
}

fn with_players(usual: Setup, names: &str) -> Result<Setup, Message> {
    let players = names.split(',').map(choice).collect::<Result<Vec<Player>, _>>()?;
    if usual.mode == Mode::Watch && players.contains(&Player::Human) {
        return Err(Message::LinkMisfit);
    }
    usual.with_players(&players)
}
