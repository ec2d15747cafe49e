//! Bytes to text, and places in it. Nothing above this layer can tell where a read ended.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

use super::Result;
use crate::messages::{Message, shortened};

/// How many bytes of a line can always be seen ahead.
pub(super) const LOOKAHEAD: usize = 512;

#[derive(Default)]
pub(super) struct Source<'a> {
    /// `None` at the end, since a terminal would wait again if it were read past it.
    input: Option<(Box<dyn BufRead + 'a>, Decoder)>,
    pub(super) text: String,
    /// How much of `text` has been consumed.
    pub(super) offset: usize,
    /// Whether consumed text is kept, so that it can be read again.
    pub(super) keeps_text: bool,
}

impl<'a> Source<'a> {
    /// A byte-order mark may turn the decoder to UTF-16.
    pub(super) fn new(bytes: impl Read + 'a) -> Self {
        let reader = Box::new(BufReader::with_capacity(64 * 1024, bytes));
        Self { input: Some((reader, UTF_8.new_decoder())), keeps_text: true, ..Self::default() }
    }

    /// The text that is yet to be consumed, at least to `LOOKAHEAD` or the end of the line.
    pub(super) fn rest(&mut self) -> Result<&str> {
        while let Some((reader, decoder)) = &mut self.input
            && let rest = &self.text.as_bytes()[self.offset..]
            && (rest.len() < LOOKAHEAD && !rest.contains(&b'\n'))
        {
            if !self.keeps_text {
                self.text.drain(..std::mem::take(&mut self.offset));
            }
            let bytes = match reader.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(Message::InputUnreadable { cause: error.to_string() }),
                Ok(bytes) => bytes,
            };
            let is_last = bytes.is_empty();
            self.text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
            let (_, length, _) = decoder.decode_to_string(bytes, &mut self.text, is_last);
            reader.consume(length);
            self.input.take_if(|_| is_last);
        }
        Ok(&self.text[self.offset..])
    }
}

/// The start of `text`, up to the first character that ends it or lies `limit` bytes in.
pub(super) fn prefix(text: &str, limit: usize, is_end: impl Fn(char) -> bool) -> &str {
    let end = text.char_indices().find(|&(index, c)| index >= limit || is_end(c));
    end.map_or(text, |(index, _)| &text[..index])
}

/// A line and a column, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Location {
    pub(super) line: usize,
    pub(super) column: usize,
}

impl Message {
    pub(super) fn at(self, Location { line, column }: Location) -> Self {
        Self::InputErrorAt { line, column, problem: self.into() }
    }
}

/// A piece of the input that is short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    shortened(text, 24)
}
