//! What can be typed at the prompt.

use std::io::{self, BufRead, Read};

use crate::game::End;

/// No word is longer, so the rest of such a line is dropped unread.
const LONGEST_LINE: u64 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keyword {
    Take(End),
    Hint,
    Undo,
    Row,
    Help,
    Quit,
    Yes,
    No,
}

/// Each word with its spellings and, unless it only answers the tutor, its line of help.
const KEYWORDS: [(Keyword, &[&str], Option<&str>); 9] = [
    (Keyword::Take(End::Left), &["left", "l"], Some("take the leftmost card")),
    (Keyword::Take(End::Right), &["right", "r"], Some("take the rightmost card")),
    (Keyword::Hint, &["hint", "t"], Some("show where each end leads (assisted)")),
    (Keyword::Undo, &["undo", "u"], Some("take back your move and the reply (assisted)")),
    (Keyword::Row, &["row"], Some("list every card that is left")),
    (Keyword::Help, &["help", "?"], Some("show this list")),
    (Keyword::Quit, &["quit", "q"], Some("save and leave")),
    (Keyword::Yes, &["yes", "y"], None),
    (Keyword::No, &["no", "n"], None),
];

impl Keyword {
    /// The word on the next line, if it is one. The end of the input is a `Quit`.
    pub(super) fn read(input: &mut impl BufRead) -> io::Result<Option<Self>> {
        let mut line = Vec::new();
        let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        if length == 0 {
            return Ok(Some(Self::Quit));
        }
        if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            return input.skip_until(b'\n').map(|_| None);
        }
        let typed =
            String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_lowercase();
        Ok(KEYWORDS
            .iter()
            .find(|(_, spellings, _)| spellings.contains(&&*typed))
            .map(|entry| entry.0))
    }

    pub(super) fn help() -> impl Iterator<Item = String> {
        let rules = "Take turns taking the card at either end of the row. The higher total wins.";
        let words = KEYWORDS.iter().filter_map(|(_, spellings, help)| {
            Some(format!("{}: {}", spellings.join(" or "), (*help)?))
        });
        [rules.to_owned()].into_iter().chain(words)
    }
}
