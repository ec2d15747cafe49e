//! The file format of a saved game, as `docs/files.md` describes it. It holds no free text.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::disk;
use super::error::FileProblem;
use crate::ai::Seed;
use crate::deal::{Deal, DealSpec, FirstMover, Origin};
use crate::game::{Pick, Points, Row, Rules};
use crate::messages::Message;
use crate::named::Named;
use crate::state::{GameOptions, Period, SavedGame};

/// The version for a game under other rules. A plain game is written as version 1, which every
/// release can read.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key")]
struct GameFile {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    cards: Vec<Points>,
    first: String,
    moves: String,
    opponent: String,
    #[serde(default)]
    opponent_seed: u64,
    #[serde(default)]
    practice: bool,
    #[serde(default)]
    assisted: bool,
    #[serde(default)]
    given: usize,
    #[serde(default)]
    played: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<DealField>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    swapped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    started: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<Date>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    conceded: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    replay: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    seen: bool,
}

#[derive(Serialize, Deserialize)]
struct DealField {
    level: String,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    cards: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<String>,
}

pub(super) fn to_json(
    saved: &SavedGame,
    Period { started, played }: Period,
) -> Result<String, FileProblem> {
    let SavedGame { deal, moves, options } = saved;
    let deal_field = |spec: DealSpec| DealField {
        level: spec.level.name().into(),
        seed: spec.seed.0,
        cards: spec.cards,
        first: spec.first.map(|first| first.name().into()),
        values: spec.values.map(|values| values.to_string()),
    };
    let rules = (deal.rules != Rules::Plain).then(|| deal.rules.to_string());
    let file = GameFile {
        version: if rules.is_some() { VERSION } else { 1 },
        rules,
        cards: deal.row.values().collect(),
        first: FirstMover::from(deal.seat).name().into(),
        moves: moves.iter().map(Pick::to_string).collect(),
        opponent: options.opponent.name().into(),
        opponent_seed: options.opponent_seed.0,
        practice: options.practice,
        assisted: options.assisted,
        given: options.preset_moves,
        played,
        deal: deal.spec().map(deal_field),
        swapped: matches!(deal.origin, Origin::Swapped(_)),
        started: (started != played).then_some(started),
        day: options.day,
        conceded: options.conceded,
        replay: options.replay,
        seen: options.only_seen,
    };
    Ok(serde_json::to_string(&file)? + "\n")
}

pub(super) fn from_json(text: &str) -> Result<(SavedGame, Period), FileProblem> {
    let file = disk::parse_versioned(text, VERSION, |file: &GameFile| file.version)?;
    let period = Period { started: file.started.unwrap_or(file.played), played: file.played };
    Ok((file.game().map_err(FileProblem::damaged)?, period))
}

impl GameFile {
    /// A file with no `day` is taken to have been begun on its deal's day if, within an hour of
    /// its last move, it was that day anywhere. So the reader's time zone makes no difference.
    fn likely_day(&self) -> Option<Date> {
        let date = Seed(self.deal.as_ref()?.seed).day()?;
        let in_zone = |hours| jiff::tz::offset(hours).to_datetime(self.played).date();
        (in_zone(-13)..=in_zone(14)).contains(&date).then_some(date)
    }

    fn game(&self) -> Result<SavedGame, Message> {
        let row = Row::from_values(self.cards.iter().copied())?;
        let rules = self.rules.as_deref().map_or(Ok(Rules::Plain), str::parse);
        let rules =
            rules.map_err(|_| Message::ExpectedOneOf { names: "ring, take N, take any".into() })?;
        let moves = Pick::parse_all(&self.moves).ok_or(Message::FileBadMoves)?;
        if moves.len() > row.count() {
            return Err(Message::FileTooManyMoves);
        } else if self.given > moves.len() {
            return Err(Message::FileTooManyGiven);
        } else if rules != Rules::Plain && self.version < VERSION {
            return Err(Message::FileRulesNeedVersion);
        }
        let origin = match &self.deal {
            None => Origin::Own,
            Some(deal) if self.swapped => Origin::Swapped(deal.spec(rules)?),
            Some(deal) => Origin::Dealt(deal.spec(rules)?),
        };
        let options = GameOptions {
            opponent: disk::choice(&self.opponent)?,
            opponent_seed: Seed(self.opponent_seed),
            practice: self.practice,
            assisted: self.assisted,
            preset_moves: self.given,
            conceded: self.conceded,
            replay: self.replay,
            only_seen: self.seen,
            day: self.day.or_else(|| self.likely_day()),
        };
        let seat = disk::choice::<FirstMover>(&self.first)?.seat();
        let deal = Deal { row, rules, seat, origin };
        deal.game().after(&moves).ok_or(Message::FileBadMoves)?;
        if !options.opponent.suits(rules) {
            return Err(Message::ParityTakesOne);
        }
        Ok(SavedGame { deal, moves, options })
    }
}

impl DealField {
    fn spec(&self, rules: Rules) -> Result<DealSpec, Message> {
        Ok(DealSpec {
            rules,
            level: disk::choice(&self.level)?,
            seed: Seed(self.seed),
            cards: self.cards,
            first: self.first.as_deref().map(disk::choice).transpose()?,
            values: self.values.as_deref().map(str::parse).transpose()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::Level;

    #[test]
    fn a_game_reads_back_as_it_was_written() {
        let mut spec = DealSpec::new(Level::Random, Seed(u64::MAX));
        (spec.cards, spec.values) = (Some(5), "-9..9".parse().ok());
        let dealt = Deal::new(Level::Easy, Seed(1)).unwrap();
        for deal in [Deal::from_spec(spec).unwrap(), dealt.swapped(), dealt] {
            let mut saved = SavedGame { deal, ..SavedGame::example(&[1], "LRR") };
            saved.options.opponent_seed = Seed(u64::MAX);
            (saved.options.conceded, saved.options.replay, saved.options.day) =
                (true, true, Some(Date::MAX));
            let period = Period { started: Timestamp::UNIX_EPOCH, played: Timestamp::MAX };
            let text = to_json(&saved, period).unwrap();
            assert_eq!(from_json(&text).unwrap(), (saved, period));
        }
    }

    #[test]
    fn a_version_1_file_is_written_back_byte_for_byte() {
        let text = include_str!("../../tests/fixtures/game-v1.json");
        let (saved, played) = from_json(text).unwrap();
        assert_eq!(to_json(&saved, played).unwrap(), text);
    }

    #[test]
    fn version_2_files_are_written_back_byte_for_byte() {
        for (text, rules, margin) in [
            // The 9 and the 2 against the 7.
            (include_str!("../../tests/fixtures/game-v2-ring.json"), "ring", 4),
            // 4 and -10 against 7.
            (include_str!("../../tests/fixtures/game-v2-take.json"), "take any", -13),
        ] {
            let (saved, played) = from_json(text).unwrap();
            assert_eq!((&*saved.deal.rules.to_string(), saved.margin().0), (rules, margin));
            assert_eq!(to_json(&saved, played).unwrap(), text);
            assert!(from_json(&text.replace("\"version\":2", "\"version\":1")).is_err());
        }
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        let good =
            to_json(&SavedGame::example(&[1, 5, 2], "LR"), Period::at(Timestamp::UNIX_EPOCH))
                .unwrap();
        for (from, to, cause) in [
            ("\"LR\"", "\"LRLR\"", "more moves than cards"),
            ("\"LR\"", "\"LX\"", "letters L and R"),
            ("\"LR\"", "\"L2\"", "legal"),
            ("\"LR\"", "\"@1\"", "legal"),
            ("[1,5,2]", "[]", "no cards"),
            ("[1,5,2]", "[1,5,2000000000000]", "too large"),
            ("\"version\":1", "\"version\":99", "newer"),
            ("\"version\":1,", "", "version"),
            ("perfect", "oracle", "one of perfect"),
        ] {
            let error = from_json(&good.replace(from, to)).unwrap_err().at("game".as_ref());
            assert!(error.message().to_string().contains(cause), "{error:?}");
        }
    }
}
