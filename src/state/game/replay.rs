//! How to start the same game again: as a command, or as a link.

use crate::ai::Player;
use crate::deal::{FirstMover, Flag, Origin};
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
    flags: Vec<Flag>,
}

impl Replay {
    /// `None` for a game with a bot in it, or on a long row of one's own.
    pub(crate) fn of(game: &GameState, mode: Mode) -> Option<Self> {
        let mut replay = Self { mode, row: None, flags: Vec::new() };
        if game.has_bot() {
            return None;
        } else if let Origin::Dealt(spec) = game.deal().origin {
            replay.flags = spec.flags();
        } else if game.row().count() > LONGEST_ROW {
            return None;
        } else {
            replay.row = Some(game.deal().row.to_string());
            replay.flags.extend(game.rules().flag());
            if game.you() == Some(Seat::Second) {
                replay.flags.push(Flag::new("first", FirstMover::Ai.name()));
            }
            if Seat::ALL.into_iter().any(|seat| game.player(seat) == Player::RANDOM) {
                replay.flags.push(Flag::new("seed", game.seed()));
            }
        }
        let opponents = match mode {
            Mode::Watch => Seat::ALL.map(|seat| game.player(seat)).to_vec(),
            Mode::Play | Mode::Practice => vec![game.opponent()],
        };
        if opponents.iter().any(|&player| player != Player::PERFECT) {
            let names = Vec::from_iter(opponents.iter().map(|player| player.name()));
            replay.flags.push(Flag::new("opponent", names.join(",")));
        }
        Some(replay)
    }

    pub(crate) fn command(self) -> Message {
        let mut words = vec![format!("cardrow {}", self.mode.name())];
        words.extend(self.row);
        words.extend(self.flags.iter().map(Flag::to_string));
        Message::ReplayCommand { command: words.join(" ") }
    }

    /// What follows the `#` of a link: `mode=watch&level=hard&seed=7`.
    pub(crate) fn fragment(self) -> String {
        let mut parts = Vec::new();
        if self.mode != Mode::Play {
            parts.push(format!("mode={}", self.mode.name()));
        }
        parts.extend(self.row.map(|row| format!("row={row}")));
        parts.extend(self.flags.iter().map(Flag::in_link));
        parts.join("&")
    }
}
