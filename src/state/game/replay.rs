//! How to start the same game again: as a command, or as a link.

use crate::ai::Player;
use crate::deal::{FirstMover, Origin};
use crate::game::Seat;
use crate::messages::Message;
use crate::named::Named;
use crate::state::{GameState, Mode};

/// A row of one's own that is longer than this gets no command or link.
const LONGEST_ROW: usize = 100;

pub(crate) struct Replay {
    mode: Mode,
    /// The player's own row, with commas.
    row: Option<String>,
    /// As on the command line: `--ring --level hard --seed 7`.
    flags: Vec<String>,
}

impl Replay {
    /// `None` for a game with a bot in it, or on a long row of one's own.
    pub(crate) fn of(game: &GameState, mode: Mode) -> Option<Self> {
        let mut replay = Self { mode, row: None, flags: Vec::new() };
        if game.has_bot() {
            return None;
        } else if let Origin::Dealt(spec) = game.deal().origin {
            replay.flags.push(spec.flags());
        } else if game.row().count() > LONGEST_ROW {
            return None;
        } else {
            replay.row = Some(game.deal().row.to_string());
            replay.flags.extend(game.rules().flag());
            if game.you() == Some(Seat::Second) {
                replay.flags.push(format!("--first {}", FirstMover::Ai.name()));
            }
            if Seat::ALL.into_iter().any(|seat| game.player(seat) == Player::RANDOM) {
                replay.flags.push(format!("--seed {}", game.seed()));
            }
        }
        let opponents = match mode {
            Mode::Watch => Seat::ALL.map(|seat| game.player(seat)).to_vec(),
            Mode::Play | Mode::Practice => vec![game.opponent()],
        };
        if opponents.iter().any(|&player| player != Player::PERFECT) {
            let names = Vec::from_iter(opponents.iter().map(|player| player.name()));
            replay.flags.push(format!("--opponent {}", names.join(",")));
        }
        Some(replay)
    }

    pub(crate) fn command(self) -> Message {
        let command = format!("cardrow {}", self.mode.name());
        let words = Vec::from_iter([command].into_iter().chain(self.row).chain(self.flags));
        Message::ReplayCommand { command: words.join(" ") }
    }

    /// What follows the `#` of a link: `mode=watch&level=hard&seed=7`.
    pub(crate) fn fragment(self) -> String {
        let mut parts = Vec::new();
        if self.mode != Mode::Play {
            parts.push(format!("mode={}", self.mode.name()));
        }
        parts.extend(self.row.map(|row| format!("row={row}")));
        let flags = self.flags.join(" ");
        parts.extend(flags.split("--").skip(1).map(|flag| flag.trim().replace(' ', "=")));
        parts.join("&")
    }
}
