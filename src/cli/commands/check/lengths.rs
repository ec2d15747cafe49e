//! The value of `check --cards`.

use std::str::FromStr;

use crate::game::Row;
use crate::judge::Bounds;
use crate::messages::Message;

#[derive(Clone, Copy, Debug)]
pub(super) struct Lengths {
    pub(super) count: Bounds<usize>,
    /// How short a failing row may be made. A range is a limit that a program may rely on, but a
    /// single number only asks for rows of that size.
    pub(super) shortest: usize,
}

impl Default for Lengths {
    fn default() -> Self {
        Self { count: Bounds::new(1, 12), shortest: 1 }
    }
}

impl FromStr for Lengths {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let parse = |text: &str| {
            let count = text.trim_start_matches('=').trim().parse().ok();
            count.filter(|count| (1..=Row::MAX_CARDS).contains(count)).ok_or(Message::LengthsSyntax)
        };
        let Some((least, most)) = text.split_once("..") else {
            let count = parse(text)?;
            return Ok(Self { count: Bounds::new(count, count), shortest: 1 });
        };
        let least = parse(least)?;
        let most = parse(most)?;
        if least > most {
            return Err(Message::LengthsSyntax);
        }
        Ok(Self { count: Bounds::new(least, most), shortest: least })
    }
}
