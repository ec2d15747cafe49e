//! Bytes to text, with one spelling for each digit, mark and line end.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

use super::numeral::LONGEST_WORD;
use super::scanner::{is_bracket, is_gap};
use super::span::{Place, Refusal};
use crate::messages::Message;

/// A text of up to this many bytes is looked at whole.
pub(super) const HEAD: usize = 1 << 20;

/// How many bytes are read at a time.
const CHUNK: usize = 1 << 16;

pub(super) struct Source<'a> {
    /// `None` at the end, since a terminal would wait again if it were read past it.
    bytes: Option<Box<dyn BufRead + 'a>>,
    decoder: Decoder,
    /// The latest chunk as it was decoded.
    chunk: String,
    follows_cr: bool,
    text: String,
    /// How much of `text` has been consumed, and where that leaves the reader.
    consumed: usize,
    place: Place,
}

impl<'a> Source<'a> {
    pub(super) fn new(bytes: impl Read + 'a) -> Self {
        Self {
            bytes: Some(Box::new(BufReader::with_capacity(CHUNK, bytes))),
            // This decoder follows a byte-order mark, and so reads UTF-16 too.
            decoder: UTF_8.new_decoder(),
            chunk: String::new(),
            follows_cr: false,
            text: String::new(),
            consumed: 0,
            place: Place::START,
        }
    }

    /// Reads a little more than `HEAD`, and returns whether the text has ended within it.
    pub(super) fn read_head(&mut self) -> Result<bool, Message> {
        while self.text.len() <= HEAD && self.read_more()? {}
        match self.text.find('\0') {
            Some(offset) => Err(self.locate(Refusal { offset, problem: Message::InputBinary })),
            None => Ok(self.bytes.is_none()),
        }
    }

    /// The start of `rest`, up to a chunk long and cut between two words. It is empty at the end.
    pub(super) fn piece(&mut self) -> Result<&str, Message> {
        while self.rest().len() <= LONGEST_WORD && self.read_more()? {}
        let rest = self.rest();
        if self.bytes.is_none() && rest.len() <= CHUNK {
            return Ok(rest);
        }
        let piece = rest.get(..CHUNK).unwrap_or(rest);
        let whole_words = piece.trim_end_matches(|c| !is_gap(c) && !is_bracket(c));
        // A word that fills the piece is too long for a card, so it may be cut.
        Ok(if whole_words.is_empty() { piece } else { whole_words })
    }

    /// Adds a chunk to `rest`, or returns `false` if there is none left.
    fn read_more(&mut self) -> Result<bool, Message> {
        let Some(reader) = &mut self.bytes else { return Ok(false) };
        let bytes = match reader.fill_buf() {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            Err(error) => return Err(Message::InputUnreadable { cause: error.to_string() }),
        };
        let is_last = bytes.is_empty();
        self.chunk.clear();
        self.chunk.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let (_, length, _) = self.decoder.decode_to_string(bytes, &mut self.chunk, is_last);
        reader.consume(length);
        if is_last {
            self.bytes = None;
        }
        self.append_chunk();
        Ok(true)
    }

    /// What has been read and not yet consumed.
    pub(super) fn rest(&self) -> &str {
        &self.text[self.consumed..]
    }

    pub(super) fn consume(&mut self, length: usize) {
        self.place = self.place.after(&self.rest()[..length]);
        self.consumed += length;
    }

    /// Where `rest` begins.
    pub(super) const fn place(&self) -> Place {
        self.place
    }

    /// The message for a refusal of `rest`.
    pub(super) fn locate(&self, refusal: Refusal) -> Message {
        self.place.locate(self.rest(), refusal)
    }

    fn append_chunk(&mut self) {
        self.text.drain(..self.consumed);
        self.consumed = 0;
        let has_cr = self.follows_cr || memchr::memchr(b'\r', self.chunk.as_bytes()).is_some();
        if self.chunk.is_ascii() && !has_cr {
            self.text.push_str(&self.chunk);
            return;
        }
        for c in self.chunk.chars() {
            if !(c == '\n' && self.follows_cr) {
                self.text.push(ascii_twin(c));
            }
            self.follows_cr = c == '\r';
        }
    }
}

/// The ASCII character that `c` stands for, or `c` itself.
fn ascii_twin(c: char) -> char {
    /// How far the full-width forms lie from ASCII.
    const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;

    match c {
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH).unwrap_or(c),
        '\r' => '\n',
        '\u{3000}' => ' ',
        '−' | '–' => '-',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => c,
    }
}
