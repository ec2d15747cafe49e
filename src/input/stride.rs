//! The hot loop: plain numbers, all with one gap between them, read eight bytes at a time.

use super::gap::Gap;
use crate::game::{Card, Points};

/// The longest gap, a sign, two words of digits and a gap again, rounded up.
const WINDOW: usize = 40;

const fn every_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// A gap that can be recognised with one comparison.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    bytes: u64,
    mask: u64,
    length: usize,
}

impl Stride {
    pub(super) fn new(gap: &Gap) -> Option<Self> {
        let (bytes, length) = gap.spelling()?;
        Some(Self { bytes, mask: u64::MAX >> (64 - 8 * length), length })
    }

    /// Reads up to `room` pairs of a gap and a number from the front of `text`, each with another
    /// gap after it. Returns how many bytes they took.
    pub(super) fn read(self, text: &[u8], cards: &mut Vec<Card>, room: usize) -> usize {
        if !text.first_chunk().is_some_and(|window| self.is_at(window, 0)) {
            return 0;
        }
        let mut rest = text;
        for _ in 0..room {
            let Some((card, length)) = rest.first_chunk().and_then(|window| self.card(window))
            else {
                break;
            };
            cards.push(card);
            rest = &rest[length..];
        }
        text.len() - rest.len()
    }

    /// The card after the gap that opens `window`, and where it ends.
    #[inline]
    fn card(self, window: &[u8; WINDOW]) -> Option<(Card, usize)> {
        let gap = self.length.min(8);
        let is_negative = window[gap] == b'-';
        let start = gap + usize::from(is_negative);
        let (magnitude, digits) = number(window, start)?;
        // A leading zero may be the tail of `1,000`, which is for the slow path to judge.
        let is_padded = window[start] == b'0' && digits > 1;
        if is_padded || !self.is_at(window, start + digits) {
            return None;
        }
        let magnitude: Points = magnitude.cast_signed();
        let card = Card::new(if is_negative { -magnitude } else { magnitude }).ok()?;
        Some((card, start + digits))
    }

    #[inline]
    fn is_at(self, window: &[u8; WINDOW], offset: usize) -> bool {
        word(window, offset) & self.mask == self.bytes
    }
}

/// The value of the digits at `start`, up to 15 of them, and how many there are.
#[inline]
fn number(window: &[u8; WINDOW], start: usize) -> Option<(u64, usize)> {
    const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

    let (high, high_digits) = leading_digits(word(window, start));
    if high_digits < 8 {
        return (high_digits > 0).then_some((high, high_digits));
    }
    let (low, low_digits) = leading_digits(word(window, start + 8));
    Some((high * POWERS_OF_TEN.get(low_digits)? + low, 8 + low_digits))
}

#[inline]
fn word(window: &[u8; WINDOW], offset: usize) -> u64 {
    window[offset..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes))
}

/// The value of the ASCII digits that open `word`, and how many there are.
#[inline]
fn leading_digits(word: u64) -> (u64, usize) {
    let values = word ^ every_byte(b'0');
    // A byte's top bit ends up set if it is above 9. Carries only reach bytes after such a one.
    let others = (values.wrapping_add(every_byte(0x80 - 10)) | values) & every_byte(0x80);
    let count = others.trailing_zeros() / 8;
    // With the digits at the far end, zeros lead them; then neighbours join into 2, 4 and 8 digits.
    let ones = values.unbounded_shl(64 - 8 * count);
    let pairs = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, count as usize)
}
