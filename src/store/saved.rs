//! A saved game, and its file format.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::disk::{self, FileProblem};
use crate::ai::{Player, Seed};
use crate::deal::{self, Deal, DealSpec, FirstMover, Origin};
use crate::game::{End, Game, GameOver, Margin, Points, Row, Seat};
use crate::named;

const VERSION: u64 = 1;

/// All that a game needs to be resumed or reviewed. Its moves are known to be legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub(crate) deal: Deal,
    pub(crate) moves: Vec<End>,
    pub(crate) options: GameOptions,
    pub(crate) played: Timestamp,
}

/// The conditions that a game is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameOptions {
    #[serde(with = "named")]
    pub(crate) opponent: Player,
    /// Decides a random opponent's moves.
    #[serde(default)]
    pub(crate) opponent_seed: Seed,
    #[serde(default)]
    pub(crate) practice: bool,
    #[serde(default)]
    pub(crate) assisted: bool,
    /// The opening moves that were already made when a person took over.
    #[serde(default, rename = "given")]
    pub(crate) preset_moves: usize,
}

/// Format version 1, as `docs/files.md` describes it. It holds no free text.
#[derive(Serialize, Deserialize)]
struct GameFile {
    version: u64,
    cards: Vec<Points>,
    first: FirstMover,
    moves: String,
    #[serde(flatten)]
    options: GameOptions,
    #[serde(default)]
    played: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<DealSpec>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    swapped: bool,
}

impl SavedGame {
    pub(crate) fn is_finished(&self) -> bool {
        self.moves.len() == self.deal.row.count()
    }

    /// The seat whose side results are told from: yours, or the first if two people played.
    pub(crate) fn side(&self) -> Seat {
        if self.options.opponent == Player::Human { Seat::First } else { self.deal.seat }
    }

    /// The margin so far.
    pub(crate) fn margin(&self) -> Margin {
        self.game().position().margin(self.side())
    }

    pub(crate) fn par(&self) -> Margin {
        deal::par(&self.deal.row, self.side())
    }

    pub(crate) fn game(&self) -> Game {
        let row = || self.deal.row.clone();
        Game::replay(row(), self.moves.iter().copied()).unwrap_or_else(|GameOver| Game::new(row()))
    }

    pub(super) fn to_json(&self) -> Result<String, FileProblem> {
        let file = GameFile {
            version: VERSION,
            cards: self.deal.row.values().collect(),
            first: self.deal.seat.into(),
            moves: self.moves.iter().map(|end| end.letter()).collect(),
            options: self.options,
            played: self.played,
            deal: self.deal.spec(),
            swapped: matches!(self.deal.origin, Origin::Swapped(_)),
        };
        Ok(serde_json::to_string(&file).map_err(std::io::Error::from)? + "\n")
    }

    pub(super) fn from_json(text: &str) -> Result<Self, FileProblem> {
        let file: GameFile = disk::parse_versioned(text, VERSION)?;
        let row = Row::from_values(file.cards).map_err(FileProblem::damaged)?;
        let moves: Vec<_> = (file.moves.chars().map(End::from_letter).collect::<Option<_>>())
            .ok_or_else(|| FileProblem::damaged("its moves must be the letters L and R"))?;
        if moves.len() > row.count() {
            return Err(FileProblem::damaged(GameOver));
        }
        if file.options.preset_moves > moves.len() {
            return Err(FileProblem::damaged("more moves are given than were made"));
        }
        let origin = match file.deal {
            None => Origin::Own,
            Some(spec) if file.swapped => Origin::Swapped(spec),
            Some(spec) => Origin::Dealt(spec),
        };
        let deal = Deal { row, seat: file.first.seat(), origin };
        Ok(Self { deal, moves, options: file.options, played: file.played })
    }
}

#[cfg(test)]
impl SavedGame {
    /// An unassisted game from the first seat against the perfect AI.
    pub(crate) fn example(values: &[Points], moves: &str) -> Self {
        Self {
            deal: Deal::own(Row::from_values(values.iter().copied()).unwrap(), Seat::First),
            moves: moves.chars().filter_map(End::from_letter).collect(),
            options: GameOptions {
                opponent: Player::PERFECT,
                opponent_seed: Seed(0),
                practice: false,
                assisted: false,
                preset_moves: 0,
            },
            played: Timestamp::UNIX_EPOCH,
        }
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
        let dealt = DealSpec::new(Level::Easy, Seed(1)).deal().unwrap();
        for deal in [spec.deal().unwrap(), dealt.swapped(), dealt] {
            let mut saved =
                SavedGame { deal, played: Timestamp::MAX, ..SavedGame::example(&[1], "LRR") };
            saved.options.opponent_seed = Seed(u64::MAX);
            assert_eq!(SavedGame::from_json(&saved.to_json().unwrap()).unwrap(), saved);
        }
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        let good = SavedGame::example(&[1, 5, 2], "LR").to_json().unwrap();
        for (from, to, cause) in [
            ("\"LR\"", "\"LRLR\"", "more moves than cards"),
            ("\"LR\"", "\"LX\"", "letters L and R"),
            ("[1,5,2]", "[]", "no cards"),
            ("[1,5,2]", "[1,5,2000000000000]", "too large"),
            ("\"version\":1", "\"version\":2", "newer"),
            ("\"version\":1,", "", "version"),
            ("perfect", "oracle", "one of perfect"),
        ] {
            let problem = SavedGame::from_json(&good.replace(from, to)).unwrap_err();
            assert!(problem.to_string().contains(cause), "{problem}");
        }
    }
}
