//! What lies between two tokens: spaces, commas, quotes, comments and line ends.

pub(super) const fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// What kind of separator a character is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CharClass {
    Space,
    LineEnd,
    /// A comma or its like, of which two enclose an empty cell.
    Separator,
    /// A quote or an invisible character. These wrap a number but never split one: `1'000` is not
    /// two cards.
    Wrapper,
}

impl CharClass {
    #[inline]
    pub(super) fn of(c: char) -> Option<Self> {
        match c {
            ',' | ';' | '|' | '，' | '、' | '；' => Some(Self::Separator),
            '"' | '\'' | '`' | '\\' | '“' | '”' | '‘' | '’' => Some(Self::Wrapper),
            _ if c.is_ascii_graphic() => None,
            _ if is_invisible(c) => Some(Self::Wrapper),
            _ if is_line_end(c) => Some(Self::LineEnd),
            _ => c.is_whitespace().then_some(Self::Space),
        }
    }
}

/// The thin spaces that mark thousands, zero-width characters, and DOS's end of file.
const fn is_invisible(c: char) -> bool {
    matches!(c, '\u{2009}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202F}' | '\u{2060}' | '\u{FEFF}' | '\x1A')
}

/// The kinds of separator on a line, by whether they could be part of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SeparatorKind {
    /// A comma and nothing else, which can also stand inside a number.
    Comma,
    /// A no-break space, which can mark thousands.
    NoBreakSpace,
    /// One space.
    Space,
    /// A comma with space beside it.
    SpacedComma,
    Other,
}

#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub(super) struct Separator {
    /// The gap's first bytes, the earliest lowest.
    head: u64,
    length: usize,
    separators: usize,
    pub(super) lines: usize,
    has_comma: bool,
    pub(super) has_wrapper: bool,
    pub(super) has_comment: bool,
    /// Whether it holds a line that stands for a cell with no value, as `""` or `,` does.
    pub(super) lacks_cell: bool,
    /// How many separators and quotes the latest line has had.
    marks_on_line: [usize; 2],
}

impl Separator {
    #[inline]
    pub(super) fn push(&mut self, c: char, class: CharClass) {
        for byte in c.encode_utf8(&mut [0; 4]).bytes() {
            if self.length < size_of::<u64>() {
                self.head |= u64::from(byte) << (8 * self.length);
            }
            self.length += 1;
        }
        self.separators += usize::from(class == CharClass::Separator);
        self.marks_on_line[0] += usize::from(class == CharClass::Separator);
        self.marks_on_line[1] += usize::from(matches!(c, '"' | '\'' | '“' | '”'));
        self.has_comma |= c == ',';
        self.has_wrapper |= class == CharClass::Wrapper;
    }

    /// `lines` is 0 for the second half of a CRLF.
    pub(super) fn end_line(&mut self, c: char, lines: usize, had_token: bool) {
        let [separators, quotes] = std::mem::take(&mut self.marks_on_line);
        self.lacks_cell |= !had_token && (separators > 0 || quotes == 2);
        self.lines += lines;
        self.push(c, CharClass::LineEnd);
    }

    /// Looks at the first eight bytes only.
    pub(super) fn contains(&self, byte: u8) -> bool {
        self.head.to_le_bytes().contains(&byte)
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.length == 0 && !self.has_comment
    }

    /// Whether a cell is missing here. Tabs with nothing else between them come from a spreadsheet.
    pub(super) fn has_empty_cell(&self) -> bool {
        let bytes = self.head.to_le_bytes();
        let only_tabs = || bytes.iter().take(self.length).all(|&byte| byte == b'\t');
        self.separators > 1 || (self.length > 1 && self.lines == 0 && only_tabs())
    }

    /// Whether this parts two lines by one LF or CRLF, with no quote or empty cell beside it.
    pub(super) fn is_plain_wrap(&self) -> bool {
        self.lines == 1 && self.contains(b'\n') && !self.has_wrapper && !self.has_empty_cell()
    }

    pub(super) fn kind(&self) -> SeparatorKind {
        match self.head.to_le_bytes() {
            [b',', 0, ..] => SeparatorKind::Comma,
            [b' ', 0, ..] => SeparatorKind::Space,
            [0xC2, 0xA0, 0, ..] => SeparatorKind::NoBreakSpace,
            _ if self.has_comma && !self.has_wrapper => SeparatorKind::SpacedComma,
            _ => SeparatorKind::Other,
        }
    }

    /// The gap's bytes, the earliest lowest, and their number, if it is a few ASCII characters.
    pub(super) fn spelling(&self) -> Option<(u64, u8)> {
        let length = u8::try_from(self.length).ok().filter(|length| (1..=8).contains(length))?;
        (!self.has_comment && self.head.to_le_bytes().is_ascii()).then_some((self.head, length))
    }
}
