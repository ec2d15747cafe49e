//! The files of a saved game, and of a deal that was only seen. They hold no free text.

use std::ops::Not;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::json_file;
use crate::ai::Seed;
use crate::deal::{Deal, DealSpec, FirstMover, Origin};
use crate::game::{Game, Pick, Points, Row, Rules};
use crate::messages::{FileProblem, Message, choice};
use crate::named::Named;
use crate::state::{Attempt, Period, SavedGame};

const VERSION: u64 = 2;

/// What a file in the games' folder holds.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Contents {
    pub(crate) saved: SavedGame,
    pub(crate) period: Period,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The file says whether the game counts.
    Judged,
    /// Earlier releases left that to be worked out from the other files of the same deal.
    Unjudged,
    /// Earlier releases wrote the note of a seen deal as a game with no moves.
    Note,
}

/// The keys that a game and a note share.
#[derive(Serialize, Deserialize)]
struct DealFile {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    cards: Vec<Points>,
    first: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<DealField>,
    #[serde(default, skip_serializing_if = "Not::not")]
    swapped: bool,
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

#[derive(Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key")]
struct GameFile {
    #[serde(flatten)]
    deal: DealFile,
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
    started: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<Date>,
    /// Always written, so its absence marks a file as [`Kind::Unjudged`].
    win_lost: Option<bool>,
    #[serde(default, skip_serializing_if = "Not::not")]
    conceded: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    unaided_moves: String,
    #[serde(default, skip_serializing_if = "Not::not")]
    replay: bool,
    #[serde(default, skip_serializing)]
    seen: bool,
}

fn letters(moves: &[Pick]) -> String {
    moves.iter().map(Pick::to_string).collect()
}

pub(crate) fn write(saved: &SavedGame, period: Period) -> Result<String, FileProblem> {
    let attempt = &saved.attempt;
    let file = GameFile {
        deal: DealFile::new(&saved.deal),
        moves: letters(&saved.moves),
        opponent: saved.opponent.name().into(),
        opponent_seed: saved.opponent_seed.0,
        practice: saved.is_practice,
        assisted: attempt.is_helped(),
        given: saved.preset_moves,
        played: period.played,
        started: (period.started != period.played).then_some(period.started),
        day: period.day,
        win_lost: Some(*attempt == Attempt::WinLost || attempt.is_conceded()),
        conceded: attempt.is_conceded(),
        unaided_moves: match attempt {
            Attempt::HelpedAfterLoss { unaided_moves } => letters(unaided_moves),
            _ => String::new(),
        },
        replay: attempt.is_replay(),
        seen: false,
    };
    Ok(serde_json::to_string(&file)? + "\n")
}

pub(crate) fn read(text: &str) -> Result<Contents, FileProblem> {
    let file: GameFile = json_file::parse(text, VERSION)?;
    let period = Period {
        started: file.started.unwrap_or(file.played),
        played: file.played,
        day: file.day.or_else(|| file.likely_day()),
    };
    let kind = match file.win_lost {
        _ if file.seen => Kind::Note,
        None => Kind::Unjudged,
        Some(_) => Kind::Judged,
    };
    Ok(Contents { saved: file.game().map_err(FileProblem::damaged)?, period, kind })
}

pub(crate) fn write_note(deal: &Deal) -> Result<String, FileProblem> {
    Ok(serde_json::to_string(&DealFile::new(deal))? + "\n")
}

pub(crate) fn read_note(text: &str) -> Result<Deal, FileProblem> {
    json_file::parse::<DealFile>(text, VERSION)?.deal().map_err(FileProblem::damaged)
}

impl GameFile {
    /// A file with no `day` is taken to have been begun on its deal's day if, within an hour of
    /// its last move, it was that day anywhere. So the reader's time zone makes no difference.
    fn likely_day(&self) -> Option<Date> {
        let date = Seed(self.deal.deal.as_ref()?.seed).day()?;
        let in_zone = |hours| jiff::tz::offset(hours).to_datetime(self.played).date();
        (in_zone(-13)..=in_zone(14)).contains(&date).then_some(date)
    }

    fn game(&self) -> Result<SavedGame, Message> {
        let deal = self.deal.deal()?;
        let moves = legal_moves(&deal, &self.moves)?;
        if self.given > moves.len() {
            return Err(Message::FileTooManyGiven);
        }
        let opponent = choice(&self.opponent)?;
        let mut attempt = Attempt::against(opponent);
        if attempt.counts() && self.conceded {
            attempt = Attempt::GivenUp;
        } else if attempt.counts() && self.win_lost == Some(true) {
            attempt = Attempt::WinLost;
        }
        if self.assisted || self.practice {
            attempt.note_help(&legal_moves(&deal, &self.unaided_moves)?);
        }
        if self.replay {
            attempt.note_replay();
        }
        if !opponent.suits(deal.rules) {
            return Err(Message::ParityTakesOne);
        }
        Ok(SavedGame {
            deal,
            moves,
            preset_moves: self.given,
            opponent,
            opponent_seed: Seed(self.opponent_seed),
            is_practice: self.practice,
            attempt,
        })
    }
}

fn legal_moves(deal: &Deal, letters: &str) -> Result<Vec<Pick>, Message> {
    let moves = Pick::parse_all(letters).ok_or(Message::FileBadMoves)?;
    if moves.len() > deal.row.count() {
        return Err(Message::FileTooManyMoves);
    }
    Game::replay(deal.game(), moves.iter().copied()).map_err(|_| Message::FileBadMoves)?;
    Ok(moves)
}

impl DealFile {
    fn new(deal: &Deal) -> Self {
        let field = |spec: DealSpec| DealField {
            level: spec.level.name().into(),
            seed: spec.seed.0,
            cards: spec.cards,
            first: spec.first.map(|first| first.name().into()),
            values: spec.values.map(|values| values.to_string()),
        };
        Self {
            version: VERSION,
            rules: (deal.rules != Rules::Plain).then(|| deal.rules.to_string()),
            cards: deal.row.values().collect(),
            first: FirstMover::from(deal.seat).name().into(),
            deal: deal.spec().map(field),
            swapped: matches!(deal.origin, Origin::Swapped(_)),
        }
    }

    fn deal(&self) -> Result<Deal, Message> {
        let row = Row::from_values(self.cards.iter().copied())?;
        let rules = self.rules.as_deref().map_or(Ok(Rules::Plain), str::parse);
        let rules =
            rules.map_err(|_| Message::ExpectedOneOf { names: "ring, take N, take any".into() })?;
        if rules != Rules::Plain && self.version < 2 {
            return Err(Message::FileRulesNeedVersion);
        }
        let origin = match &self.deal {
            None => Origin::Own,
            Some(deal) if self.swapped => Origin::Swapped(deal.spec(rules)?),
            Some(deal) => Origin::Dealt(deal.spec(rules)?),
        };
        Ok(Deal { row, rules, seat: choice::<FirstMover>(&self.first)?.seat(), origin })
    }
}

impl DealField {
    fn spec(&self, rules: Rules) -> Result<DealSpec, Message> {
        Ok(DealSpec {
            rules,
            level: choice(&self.level)?,
            seed: Seed(self.seed),
            cards: self.cards,
            first: self.first.as_deref().map(choice).transpose()?,
            values: self.values.as_deref().map(str::parse).transpose()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::deal::Level;

    #[test]
    fn a_game_reads_back_as_it_was_written() {
        let mut spec = DealSpec::new(Level::Random, Seed(u64::MAX));
        spec.cards = Some(5);
        spec.values = "-9..9".parse().ok();
        let dealt = Deal::new(Level::Easy, Seed(1)).unwrap();
        let origins = [Deal::from_spec(spec).unwrap(), dealt.swapped(), dealt];
        let attempts = [
            Attempt::Unaided,
            Attempt::WinLost,
            Attempt::GivenUp,
            Attempt::HelpedAfterLoss { unaided_moves: Pick::parse_all("RL").unwrap() },
            Attempt::Helped,
            Attempt::Replay { helped: true },
            Attempt::Replay { helped: false },
        ];
        let period =
            Period { started: Timestamp::UNIX_EPOCH, played: Timestamp::MAX, day: Some(Date::MAX) };
        for (attempt, deal) in attempts.into_iter().zip(origins.into_iter().cycle()) {
            assert_eq!(read_note(&write_note(&deal).unwrap()).unwrap(), deal);
            let opponent_seed = Seed(u64::MAX);
            let saved =
                SavedGame { deal, opponent_seed, attempt, ..SavedGame::example(&[1], "LRR") };
            let text = write(&saved, period).unwrap();
            assert_eq!(read(&text).unwrap(), Contents { saved, period, kind: Kind::Judged });
        }
    }

    /// Reads a file, and checks that writing it again keeps all that it said.
    fn read_whole(text: &str) -> SavedGame {
        let Contents { saved, period, kind } = read(text).unwrap();
        assert_eq!(kind, Kind::Unjudged);
        let [old, new]: [Value; 2] =
            [text, &write(&saved, period).unwrap()].map(|text| serde_json::from_str(text).unwrap());
        for (key, value) in old.as_object().unwrap().iter().filter(|(key, _)| *key != "version") {
            assert_eq!(&new[key], value, "{key}");
        }
        saved
    }

    #[test]
    fn a_version_1_file_opens_whole() {
        let saved = read_whole(include_str!("../../tests/fixtures/game-v1.json"));
        assert_eq!(saved.deal.rules, Rules::Plain);
    }

    #[test]
    fn version_2_files_open_whole() {
        for (text, rules, margin) in [
            // The 9 and the 2 against the 7.
            (include_str!("../../tests/fixtures/game-v2-ring.json"), "ring", 4),
            // 4 and -10 against 7.
            (include_str!("../../tests/fixtures/game-v2-take.json"), "take any", -13),
        ] {
            let saved = read_whole(text);
            assert_eq!((&*saved.deal.rules.to_string(), saved.margin().0), (rules, margin));
            assert!(read(&text.replace("\"version\":2", "\"version\":1")).is_err());
        }
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        let entry = SavedGame::example(&[1, 5, 2], "LR").saved_at(0);
        let good = write(&entry.saved, entry.period).unwrap();
        for (from, to, cause) in [
            ("\"LR\"", "\"LRLR\"", "more moves than cards"),
            ("\"LR\"", "\"LX\"", "letters L and R"),
            ("\"LR\"", "\"L2\"", "legal"),
            ("\"LR\"", "\"@1\"", "legal"),
            ("[1,5,2]", "[]", "no cards"),
            ("[1,5,2]", "[1,5,2000000000000]", "too large"),
            ("\"version\":2", "\"version\":99", "newer"),
            ("\"version\":2,", "", "version"),
            ("perfect", "oracle", "one of perfect"),
        ] {
            let error = read(&good.replace(from, to)).unwrap_err().at("game".as_ref());
            assert!(error.message().to_string().contains(cause), "{error:?}");
        }
    }
}
