//! The hot loop: plain numbers with one gap between them, read 64 bytes at a time.
//!
//! A bitmap of each block shows where its numbers end, so no number waits for the length of the
//! one before. Each is then converted from the sixteen bytes that end with it.

use wide::bytemuck::cast;
use wide::{i16x8, u8x16, u8x64, u16x8};

use super::gap::is_wrapper;
use crate::game::{Card, Points};

const LANES: usize = 16;
const BLOCK: usize = u64::BITS as usize;

/// A block with room on either side, so that no load from it needs a bounds check.
type Window = [u8; LANES + BLOCK + LANES];

/// Reads plain numbers with `gap` before and after each, or whole lines of them with `wrap`
/// between, and returns how many bytes they took. It may stop anywhere, so it reads only what the
/// lexer would accept: a line with one kind of gap is never ambiguous, unless it has quotes.
pub(super) fn read(text: &str, offset: usize, gaps: [&str; 2], cards: &mut Vec<Card>) -> usize {
    let [gap, wrap] = gaps;
    let Some(inline) = FixedGap::new(gap).filter(|_| offset >= LANES) else { return 0 };
    let text = &text.as_bytes()[offset - LANES..];
    let may_wrap = wrap != gap && !wrap.contains(is_wrapper) && !gap.contains(is_wrapper);
    // Most rows have no negative card, and not looking for a sign saves a fifth of the time.
    let is_signed = cards.iter().rev().take(2).any(|card| card.value() < 0);
    let read_blocks = if is_signed { read_blocks::<true> } else { read_blocks::<false> };
    let mut length = 0;
    if let Some(wrap) = FixedGap::new(wrap).filter(|_| may_wrap) {
        let taken = &text[LANES..][..read_blocks([wrap, inline], text, cards)];
        // The last line may go on in another way, so it is put back.
        let (lines, last) = taken.split_at(memchr::memrchr(b'\n', taken).unwrap_or(0));
        let numbers = last.split(|byte| !byte.is_ascii_digit());
        cards.truncate(cards.len() - numbers.filter(|digits| !digits.is_empty()).count());
        length = lines.iter().rposition(u8::is_ascii_digit).map_or(0, |digit| digit + 1);
    }
    length + read_blocks([inline; 2], &text[length..], cards)
}

/// A gap that can be recognised with one comparison.
#[derive(Clone, Copy)]
struct FixedGap {
    bytes: u64,
    mask: u64,
    length: u8,
}

impl FixedGap {
    /// Lines are counted by their LF, and `value` casts between lanes of different widths.
    fn new(gap: &str) -> Option<Self> {
        let length = u8::try_from(gap.len()).ok().filter(|length| (1..=8).contains(length))?;
        let has_bare_cr = gap.split('\r').skip(1).any(|after| !after.starts_with('\n'));
        let bytes = gap.bytes().rev().fold(0, |bytes, byte| bytes << 8 | u64::from(byte));
        let fixed = Self { bytes, mask: u64::MAX >> (64 - 8 * length), length };
        (gap.is_ascii() && !has_bare_cr && cfg!(target_endian = "little")).then_some(fixed)
    }
}

/// Where the first of these gaps that lies at `offset` ends. A loop over them is a third slower.
#[inline]
fn past_gap(gaps: [FixedGap; 2], block: &[u8], offset: usize) -> Option<usize> {
    let word = u64::from_le_bytes(*block[offset..].first_chunk()?);
    let past = |gap: FixedGap| (word & gap.mask == gap.bytes).then_some(gap.length.min(8));
    Some(offset + usize::from(past(gaps[0]).or_else(|| past(gaps[1]))?))
}

fn read_blocks<const SIGNED: bool>(gaps: [FixedGap; 2], text: &[u8], out: &mut Vec<Card>) -> usize {
    let mut rest = text;
    while let Some::<&Window>(window) = rest.first_chunk()
        && let Some(mut next) = past_gap(gaps, &window[LANES..], 0)
    {
        let digits = (u8x64::from(&window[LANES..][..BLOCK]) - b'0').simd_le(9).to_bitmask();
        let (mut ends, mut length) = (!digits & (digits << 1), 0);
        while ends != 0
            && let end = ends.trailing_zeros() as usize
            && let Some(after) = past_gap(gaps, &window[LANES..], end)
            && let Some(card) = card::<SIGNED>(window, next, end)
        {
            out.push(card);
            (length, next, ends) = (end, after, ends & (ends - 1));
        }
        rest = if length > 0 { &rest[length..] } else { break };
    }
    text.len() - rest.len()
}

/// The card from `sign` to `end`, which is where the next run of digits ends.
#[inline]
fn card<const SIGNED: bool>(window: &Window, sign: usize, end: usize) -> Option<Card> {
    let is_negative = SIGNED && window[LANES + sign] == b'-';
    let start = sign + usize::from(is_negative);
    let digits = end.wrapping_sub(start);
    // A leading zero may be the tail of `1,000`, which is for the lexer to judge.
    if !matches!((window[LANES + start], digits), (b'1'..=b'9', 1..LANES) | (b'0', 1)) {
        return None;
    }
    let magnitude = value(*window[end..].first_chunk()?, digits);
    Card::new(if is_negative { -magnitude } else { magnitude }).ok()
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
