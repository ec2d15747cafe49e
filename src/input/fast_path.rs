//! The hot loop: plain numbers with one gap between them, read sixteen bytes at a time.
//!
//! A bitmap of each block shows where its numbers end, so no number waits for the length of the
//! one before. Each is then converted from the sixteen bytes that end with it.

use wide::bytemuck::cast;
use wide::{i16x8, u8x16, u16x8};

use super::separator::Separator;
use crate::game::{Card, Points};

const LANES: usize = 16;

/// How many bytes must come before the first gap. They may hold anything.
pub(super) const LOOKBEHIND: usize = LANES;

const BLOCK: usize = u64::BITS as usize;

/// A block with room on either side, so that no load from it needs a bounds check.
type Window = [u8; LOOKBEHIND + BLOCK + LANES];

/// A gap that can be recognised with one comparison.
#[derive(Clone, Copy)]
pub(super) struct FixedSeparator {
    bytes: u64,
    mask: u64,
    length: u8,
}

impl FixedSeparator {
    pub(super) fn new(gap: &Separator) -> Option<Self> {
        // `value` casts between lanes of different widths.
        let (bytes, length) = gap.spelling().filter(|_| cfg!(target_endian = "little"))?;
        Some(Self { bytes, mask: u64::MAX >> (64 - 8 * length), length })
    }

    #[inline]
    fn is_at(self, block: &[u8], offset: usize) -> bool {
        let word = block[offset..].first_chunk().copied().map(u64::from_le_bytes);
        word.is_some_and(|word| word & self.mask == self.bytes)
    }
}

/// Reads pairs of a gap and a number, each with another gap after it, until there are about
/// `enough` cards. Returns how many bytes they took. The first of `gaps` that fits is taken.
pub(super) fn read<const N: usize>(
    gaps: [FixedSeparator; N],
    text: &[u8],
    cards: &mut Vec<Card>,
    enough: usize,
) -> usize {
    // Most rows have no negative card, and not looking for a sign saves a quarter of the time.
    let unsigned = Pass::<N, false>(gaps).read(text, cards, enough);
    unsigned + Pass::<N, true>(gaps).read(&text[unsigned..], cards, enough)
}

/// Like [`read`], across lines that `wrap` parts, but stops only at the end of one.
pub(super) fn read_lines(
    [wrap, inline]: [FixedSeparator; 2],
    text: &[u8],
    cards: &mut Vec<Card>,
    enough: usize,
) -> usize {
    let length = read([wrap, inline], text, cards, enough);
    let taken = &text[LOOKBEHIND..][..length];
    let last_line = taken.iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let numbers = taken[last_line..].split(|byte| !byte.is_ascii_digit());
    cards.truncate(cards.len() - numbers.filter(|digits| !digits.is_empty()).count());
    taken[..last_line].iter().rposition(u8::is_ascii_digit).map_or(0, |last_digit| last_digit + 1)
}

#[derive(Clone, Copy)]
struct Pass<const N: usize, const SIGNED: bool>([FixedSeparator; N]);

impl<const N: usize, const SIGNED: bool> Pass<N, SIGNED> {
    #[inline(never)]
    fn read(self, text: &[u8], cards: &mut Vec<Card>, enough: usize) -> usize {
        let mut rest = text;
        while let Some(window) = rest.first_chunk()
            && cards.len() < enough
            && let length @ 1.. = self.read_block(window, cards)
        {
            rest = &rest[length..];
        }
        text.len() - rest.len()
    }

    #[inline]
    fn read_block(self, window: &Window, cards: &mut Vec<Card>) -> usize {
        let block = &window[LOOKBEHIND..];
        let Some(mut next) = self.past_gap(block, 0) else { return 0 };
        let others = non_digits(&block[..BLOCK]);
        let mut ends = others & (!others << 1);
        let mut length = 0;
        while ends != 0
            && let end = ends.trailing_zeros() as usize
            && let Some(after) = self.past_gap(block, end)
            && let Some(card) = Self::card(window, next, end)
        {
            cards.push(card);
            (length, next) = (end, after);
            ends &= ends - 1;
        }
        length
    }

    /// Where the gap at `offset` ends, if there is one.
    #[inline]
    fn past_gap(self, block: &[u8], offset: usize) -> Option<usize> {
        let gap = self.0.into_iter().find(|gap| gap.is_at(block, offset))?;
        Some(offset + usize::from(gap.length.min(8)))
    }

    /// The card from `sign` to `end`, which is where the next run of digits ends.
    #[inline]
    fn card(window: &Window, sign: usize, end: usize) -> Option<Card> {
        let block = &window[LOOKBEHIND..];
        let is_negative = SIGNED && block[sign] == b'-';
        let start = sign + usize::from(is_negative);
        let digits = end.wrapping_sub(start);
        // A leading zero may be the tail of `1,000`, which is for the slow path to judge.
        if !matches!((block[start], digits), (b'1'..=b'9', 1..LANES) | (b'0', 1)) {
            return None;
        }
        let magnitude = value(*window[end..].first_chunk()?, digits);
        Card::new(if is_negative { -magnitude } else { magnitude }).ok()
    }
}

/// A bit for each byte, the first lowest, that is set unless the byte is a digit.
#[inline]
fn non_digits(block: &[u8]) -> u64 {
    block.as_chunks().0.iter().rev().fold(0, |bits, &bytes| {
        let values = u8x16::from(bytes) ^ u8x16::splat(b'0');
        let top_bit_if_above_nine = values.saturating_add(u8x16::splat(0x80 - 10));
        bits << LANES | u64::from(top_bit_if_above_nine.to_bitmask())
    })
}

/// The value of the last `digits` bytes.
#[inline]
fn value(bytes: [u8; LANES], digits: usize) -> Points {
    /// Sixteen bytes of this, from `n` on, keep the value of the last `n` digits and nothing else.
    const MASKS: [[u8; LANES]; 2] = [[0; LANES], [0x0F; LANES]];
    /// Adds each even byte, times ten, into the odd byte after it.
    const TENS: u16 = 10 << 8 | 1;

    let mask = MASKS.as_flattened()[digits..].first_chunk().copied().unwrap_or_default();
    let ones: u16x8 = cast(u8x16::from(bytes) & u8x16::from(mask));
    // Neighbours join into numbers of two digits, then four, then eight.
    let twos: i16x8 = cast((ones * u16x8::splat(TENS)) >> 8_u32);
    let fours = twos.dot(cast([[100_i16, 1]; 4]));
    let fours = i16x8::from_i32x8_saturate(cast([fours; 2]));
    let [eights, _]: [Points; 2] = cast(fours.dot(cast([[10_000_i16, 1]; 4])));
    (eights & 0xFFFF_FFFF) * 100_000_000 + (eights >> 32)
}
