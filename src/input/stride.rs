//! The hot loop: plain numbers with one gap between them, read sixteen bytes at a time.
//!
//! A bitmap of each block shows where its numbers end, so no number waits for the length of the
//! one before. Each is then converted from the sixteen bytes that end with it.

use wide::bytemuck::cast;
use wide::{i16x8, u8x16, u16x8};

use super::gap::Gap;
use crate::game::{Card, Points};

const LANES: usize = 16;

/// How many bytes must come before the first gap. They may hold anything.
pub(super) const LOOKBEHIND: usize = LANES;

const BLOCK: usize = u64::BITS as usize;

/// A block with room on either side, so that no load from it needs a bounds check.
type Window = [u8; LOOKBEHIND + BLOCK + LANES];

/// A gap that can be recognised with one comparison.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    bytes: u64,
    mask: u64,
    length: u8,
}

impl Stride {
    pub(super) fn new(gap: &Gap) -> Option<Self> {
        // `value` casts between lanes of different widths.
        let (bytes, length) = gap.spelling().filter(|_| cfg!(target_endian = "little"))?;
        Some(Self { bytes, mask: u64::MAX >> (64 - 8 * length), length })
    }

    /// Reads pairs of a gap and a number, each with another gap after it, until there are about
    /// `enough` cards. Returns how many bytes they took.
    pub(super) fn read(self, text: &[u8], cards: &mut Vec<Card>, enough: usize) -> usize {
        // Most rows have no negative card, and not looking for a sign saves a quarter of the time.
        let unsigned = self.read_blocks::<false>(text, cards, enough);
        unsigned + self.read_blocks::<true>(&text[unsigned..], cards, enough)
    }

    #[inline(never)]
    fn read_blocks<const SIGNED: bool>(
        self,
        text: &[u8],
        cards: &mut Vec<Card>,
        enough: usize,
    ) -> usize {
        let mut rest = text;
        while let Some(window) = rest.first_chunk()
            && cards.len() < enough
            && let length @ 1.. = self.read_block::<SIGNED>(window, cards)
        {
            rest = &rest[length..];
        }
        text.len() - rest.len()
    }

    #[inline]
    fn read_block<const SIGNED: bool>(self, window: &Window, cards: &mut Vec<Card>) -> usize {
        let block = &window[LOOKBEHIND..];
        if !self.is_at(block, 0) {
            return 0;
        }
        let others = non_digits(&block[..BLOCK]);
        let mut ends = others & (!others << 1);
        let mut gap = 0;
        while ends != 0 {
            let end = ends.trailing_zeros() as usize;
            let Some(card) = self.card::<SIGNED>(window, gap, end) else { break };
            cards.push(card);
            gap = end;
            ends &= ends - 1;
        }
        gap
    }

    /// The card between a gap and `end`, which is where the next run of digits ends.
    #[inline]
    fn card<const SIGNED: bool>(self, window: &Window, gap: usize, end: usize) -> Option<Card> {
        let block = &window[LOOKBEHIND..];
        let sign = gap + usize::from(self.length.min(8));
        let is_negative = SIGNED && block[sign] == b'-';
        let start = sign + usize::from(is_negative);
        let digits = end.wrapping_sub(start);
        // A leading zero may be the tail of `1,000`, which is for the slow path to judge.
        let is_plain = matches!((block[start], digits), (b'1'..=b'9', 1..LANES) | (b'0', 1));
        if !is_plain || !self.is_at(block, end) {
            return None;
        }
        let magnitude = value(*window[end..].first_chunk()?, digits);
        Card::new(if is_negative { -magnitude } else { magnitude }).ok()
    }

    #[inline]
    fn is_at(self, block: &[u8], offset: usize) -> bool {
        let word = block[offset..].first_chunk().copied().map(u64::from_le_bytes);
        word.is_some_and(|word| word & self.mask == self.bytes)
    }
}

/// A bit for each byte, the first lowest, that is set unless the byte is a digit.
#[inline]
fn non_digits(block: &[u8]) -> u64 {
    block.as_chunks().0.iter().rev().fold(0, |bits, &bytes| {
        let values = u8x16::new(bytes) ^ u8x16::splat(b'0');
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
    let ones: u16x8 = cast(u8x16::new(bytes) & u8x16::new(mask));
    // Neighbours join into numbers of two digits, then four, then eight.
    let twos: i16x8 = cast((ones * u16x8::splat(TENS)) >> 8_u32);
    let fours = twos.dot(cast([[100_i16, 1]; 4]));
    let fours = i16x8::from_i32x8_saturate(cast([fours; 2]));
    let [eights, _]: [Points; 2] = cast(fours.dot(cast([[10_000_i16, 1]; 4])));
    (eights & 0xFFFF_FFFF) * 100_000_000 + (eights >> 32)
}
