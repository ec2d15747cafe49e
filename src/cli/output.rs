//! What every command's output has in common.

use std::io::{self, Write};

use crate::messages::Message;

/// Writes one line of JSON.
pub(super) fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Writes a message to standard error. Unlike `eprintln!`, it survives a terminal that has gone.
pub(super) fn warn(message: &Message) {
    writeln!(io::stderr(), "cardrow: {message}").ok();
}
