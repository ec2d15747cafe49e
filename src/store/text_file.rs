//! Text that a person's editor has saved, in whatever encoding it likes.

use std::path::Path;

use super::{FileError, disk};

/// A byte that is not text is kept as the private-use character this far above it.
const STRAY_BYTES: u32 = 0x10_ff00;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Encoding {
    #[default]
    Utf8,
    Utf16Le,
    Utf16Be,
}

/// A file as text, which can be changed and written back with every other byte as it was.
#[derive(Debug, Default)]
pub(crate) struct TextFile {
    pub(crate) text: String,
    encoding: Encoding,
    has_byte_order_mark: bool,
}

impl TextFile {
    pub(crate) fn read(path: &Path) -> Result<Self, FileError> {
        disk::read_bytes(path).map(|bytes| Self::decode(&bytes))
    }

    /// Without a byte-order mark, UTF-16 shows in the zero bytes of its first characters.
    fn decode(bytes: &[u8]) -> Self {
        let utf16 = |decoder: &'static encoding_rs::Encoding| {
            decoder.decode_without_bom_handling(bytes).0.into_owned()
        };
        let (encoding, text) = match bytes {
            [0xff, 0xfe, ..] | [1..=0xff, 0, _, 0, ..] => {
                (Encoding::Utf16Le, utf16(encoding_rs::UTF_16LE))
            }
            [0xfe, 0xff, ..] | [0, 1..=0xff, 0, ..] => {
                (Encoding::Utf16Be, utf16(encoding_rs::UTF_16BE))
            }
            _ => (Encoding::Utf8, with_stray_bytes(bytes)),
        };
        match text.strip_prefix('\u{feff}') {
            Some(rest) => Self { text: rest.into(), encoding, has_byte_order_mark: true },
            None => Self { text, encoding, has_byte_order_mark: false },
        }
    }

    pub(super) fn encode(&self) -> Vec<u8> {
        let mark = if self.has_byte_order_mark { "\u{feff}" } else { "" };
        let text = [mark, &self.text].concat();
        let utf8 = |character: char| match u32::from(character).checked_sub(STRAY_BYTES) {
            Some(byte) => vec![byte.to_le_bytes()[0]],
            None => character.to_string().into_bytes(),
        };
        match self.encoding {
            Encoding::Utf8 => text.chars().flat_map(utf8).collect(),
            Encoding::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }

    /// Adds a line at the end, with the line ending that the file already uses.
    pub(super) fn push_line(&mut self, line: &str) {
        let ending = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push_str(ending);
        }
        self.text.extend([line, ending]);
    }
}

/// TOML allows no control characters even in a comment, so they count as stray bytes too.
fn with_stray_bytes(bytes: &[u8]) -> String {
    let stray = |byte: u32| char::from_u32(STRAY_BYTES + byte);
    let checked = |character: char| match character {
        '\t' | '\r' | '\n' => Some(character),
        _ if character.is_ascii_control() => stray(character.into()),
        _ => Some(character),
    };
    let characters = bytes.utf8_chunks().flat_map(|chunk| {
        let invalid = chunk.invalid().iter().map(|&byte| stray(byte.into()));
        chunk.valid().chars().map(checked).chain(invalid)
    });
    characters.flatten().collect()
}
