//! What every command's output has in common.

pub(super) mod columns;
pub(super) mod failure;
pub(super) mod progress;

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::messages::{Language, Message};

/// JSON itself escapes only the ASCII controls, and a file's name may hold others.
struct InertJson;

impl Formatter for InertJson {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7f) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|character| match character {
            _ if character == '\'' || character.escape_debug().len() == 1 => {
                write!(out, "{character}")
            }
            _ => (character.encode_utf16(&mut [0; 2]).iter())
                .try_for_each(|unit| write!(out, "\\u{unit:04x}")),
        })
    }
}

/// Writes one line of JSON.
pub(in crate::cli) fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, InertJson))?;
    writeln!(out)
}

/// Writes a message to standard error.
pub(in crate::cli) fn warn(message: &Message) {
    Language::write_error(format_args!("cardrow: {message}"));
}
