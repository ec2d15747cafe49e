//! UTF-16, as Windows tools write it, turned into UTF-8 on the fly.

use std::io::{self, Read};

pub(super) struct Utf16<R> {
    inner: R,
    unit: fn([u8; 2]) -> u16,
    /// Bytes that do not yet make a whole character.
    raw: Vec<u8>,
    decoded: io::Cursor<String>,
}

impl<R: Read> Utf16<R> {
    /// `unit` joins two bytes in the order that the byte-order mark gave.
    pub(super) fn new(inner: R, unit: fn([u8; 2]) -> u16) -> Self {
        Self { inner, unit, raw: Vec::new(), decoded: io::Cursor::default() }
    }

    /// Decodes one more read's worth. Returns `false` at the end of the input.
    fn decode(&mut self) -> io::Result<bool> {
        let mut chunk = [0; 8192];
        let length = self.inner.read(&mut chunk)?;
        if length == 0 {
            let cut_short = !std::mem::take(&mut self.raw).is_empty();
            if cut_short {
                self.decoded = io::Cursor::new(char::REPLACEMENT_CHARACTER.into());
            }
            return Ok(cut_short);
        }
        self.raw.extend_from_slice(&chunk[..length]);
        let mut units: Vec<u16> = self.raw.as_chunks().0.iter().copied().map(self.unit).collect();
        units.pop_if(|high_surrogate| (0xD800..0xDC00).contains(high_surrogate));
        self.raw.drain(..units.len() * 2);
        self.decoded = io::Cursor::new(String::from_utf16_lossy(&units));
        Ok(true)
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.decoded.read(buffer)?;
            if length > 0 || buffer.is_empty() || !self.decode()? {
                return Ok(length);
            }
        }
    }
}
