//! Bytes to characters, with their place. Nothing above this layer can tell where a read ended.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Location, Result};
use super::fast_path::LOOKBEHIND;
use super::separator::is_line_end;
use crate::messages::Message;

/// Stands for a byte that is no part of a valid character.
pub(super) const INVALID: char = char::REPLACEMENT_CHARACTER;

const MOST_BYTES_WITHOUT_NUMBER: usize = 1 << 20;

pub(super) struct Source<'a> {
    reader: Box<dyn Read + 'a>,
    /// `buffer[start..end]` has been read but not consumed. `start` is at least `LOOKBEHIND`.
    buffer: Box<[u8]>,
    start: usize,
    end: usize,
    /// A terminal would wait again if it were read past its end.
    exhausted: bool,
    /// How many bytes have been read since the last number.
    read_in_vain: usize,
    place: Location,
    after_carriage_return: bool,
}

impl<'a> Source<'a> {
    const BUFFER_SIZE: usize = 64 * 1024;

    pub(super) fn new(bytes: impl Read + 'a) -> Self {
        // A byte-order mark chooses UTF-16. Anything else passes through as it is.
        let decoder =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Self {
            reader: Box::new(decoder),
            read_in_vain: 0,
            buffer: vec![0; LOOKBEHIND + Self::BUFFER_SIZE].into(),
            start: LOOKBEHIND,
            end: LOOKBEHIND,
            exhausted: false,
            place: Location { line: 1, column: 1 },
            after_carriage_return: false,
        }
    }

    /// Restarts the count of bytes without a number.
    pub(super) const fn found_number(&mut self) {
        self.read_in_vain = 0;
    }

    /// Where the next character lies.
    pub(super) const fn place(&self) -> Location {
        self.place
    }

    pub(super) fn peek(&mut self) -> Result<Option<char>> {
        self.peek_at(0)
    }

    /// The character that begins `offset` bytes ahead.
    #[inline]
    pub(super) fn peek_at(&mut self, offset: usize) -> Result<Option<char>> {
        match self.buffered().get(offset) {
            Some(&byte @ 1..0x80) => Ok(Some(byte.into())),
            _ => self.decode_at(offset),
        }
    }

    fn decode_at(&mut self, offset: usize) -> Result<Option<char>> {
        let Some(first) = self.byte_at(offset)? else { return Ok(None) };
        if first == 0 {
            return Err(Message::InputBinary.at(self.place));
        }
        let width = (first.leading_ones() as usize).clamp(1, 4);
        self.byte_at(offset + width - 1)?;
        let bytes = self.buffered().get(offset..offset + width);
        let text = bytes.and_then(|bytes| str::from_utf8(bytes).ok());
        Ok(Some(text.and_then(|text| text.chars().next()).unwrap_or(INVALID)))
    }

    /// Consumes `c`, which [`Self::peek`] has just returned.
    #[inline]
    pub(super) fn advance(&mut self, c: char) {
        let is_bad_byte = c == INVALID && !self.buffered().starts_with("\u{FFFD}".as_bytes());
        self.start += if is_bad_byte { 1 } else { c.len_utf8() };
        if !is_line_end(c) {
            self.place.column += 1;
        } else if !(c == '\n' && self.after_carriage_return) {
            self.place = Location { line: self.place.line + 1, column: 1 };
        }
        self.after_carriage_return = c == '\r';
    }

    /// Consumes up to `most` ASCII digits, as far as they have been read.
    pub(super) fn take_digits(&mut self, most: usize) -> &[u8] {
        let length = self.buffered().iter().take(most).take_while(|b| b.is_ascii_digit()).count();
        self.advance_ascii(length, 0);
        &self.buffer[self.start - length..self.start]
    }

    /// The next few characters, as far as the end of the line.
    pub(super) fn rest_of_line(&mut self) -> Result<String> {
        let mut text = String::new();
        while let Some(c) = self.peek_at(text.len())?.filter(|&c| !is_line_end(c) && c != INVALID)
            && text.len() < 40
        {
            text.push(c);
        }
        Ok(text)
    }

    /// The bytes that can be had without another read, after `LOOKBEHIND` stale ones.
    pub(super) fn padded(&self) -> &[u8] {
        &self.buffer[self.start - LOOKBEHIND..self.end]
    }

    #[inline]
    fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Consumes `length` buffered bytes, which are ASCII, end in a digit and hold `lines` line ends.
    pub(super) fn advance_ascii(&mut self, length: usize, lines: usize) {
        if lines == 0 {
            self.place.column += length;
        } else {
            let last_line = self.buffered()[..length].rsplit(|&b| is_line_end(b.into())).next();
            let column = 1 + last_line.map_or(0, <[u8]>::len);
            self.place = Location { line: self.place.line + lines, column };
        }
        self.start += length;
        self.after_carriage_return &= length == 0;
    }

    fn byte_at(&mut self, offset: usize) -> Result<Option<u8>> {
        while self.buffered().len() <= offset && !self.exhausted {
            self.buffer.copy_within(self.start..self.end, LOOKBEHIND);
            (self.start, self.end) = (LOOKBEHIND, LOOKBEHIND + self.end - self.start);
            match self.reader.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.exhausted = true,
                Ok(_) if self.read_in_vain > MOST_BYTES_WITHOUT_NUMBER => {
                    return Err(Message::InputTooMuchText.into());
                }
                Ok(length) => {
                    (self.end, self.read_in_vain) = (self.end + length, self.read_in_vain + length);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    return Err(Message::InputUnreadable { cause: error.to_string() }.into());
                }
            }
        }
        Ok(self.buffered().get(offset).copied())
    }
}
