//! The vector loop: plain numbers with the same gap between them, read 64 bytes at a time.
//!
//! A bitmap of each block shows where its numbers end, so no number waits for the length of the
//! one before. Each is then converted from the sixteen bytes that end with it. The loop may stop
//! anywhere, and the scanner reads whatever it leaves.

use wide::bytemuck::cast;
use wide::{i16x8, u8x16, u8x64, u16x8};

use crate::game::{Card, Points};

const LANES: usize = 16;
const BLOCK: usize = u64::BITS as usize;

/// A block with room on either side, so that no load from it needs a bounds check.
type Window = [u8; LANES + BLOCK + LANES];

/// Reads plain numbers from `offset` on, each with `gap` before and after it. Returns how many
/// bytes lie between `offset` and the end of the last one.
pub(super) fn read(text: &str, offset: usize, gap: &str, cards: &mut Vec<Card>) -> usize {
    let (Some(gap), Some(start)) = (FixedGap::new(gap), offset.checked_sub(LANES)) else {
        return 0;
    };
    let text = &text.as_bytes()[start..];
    let mut rest = text;
    while let Some(window) = rest.first_chunk() {
        match read_block(window, gap, cards) {
            0 => break,
            length => rest = &rest[length..],
        }
    }
    text.len() - rest.len()
}

/// A gap of up to eight bytes, which one comparison can recognise.
#[derive(Clone, Copy)]
struct FixedGap {
    bytes: u64,
    mask: u64,
    length: u8,
}

impl FixedGap {
    fn new(gap: &str) -> Option<Self> {
        let length = u8::try_from(gap.len()).ok().filter(|length| (1..=8).contains(length))?;
        let bytes = gap.bytes().rev().fold(0, |bytes, byte| bytes << 8 | u64::from(byte));
        let mask = u64::MAX >> (64 - 8 * length);
        // `value` casts between lanes of different widths.
        cfg!(target_endian = "little").then_some(Self { bytes, mask, length })
    }

    /// Where this gap ends, if it lies at `offset` in the block.
    #[inline]
    fn end(self, window: &Window, offset: usize) -> Option<usize> {
        let word = u64::from_le_bytes(*window[LANES + offset..].first_chunk()?);
        (word & self.mask == self.bytes).then_some(offset + usize::from(self.length))
    }
}

/// Returns where in the block its last card ends.
#[inline]
fn read_block(window: &Window, gap: FixedGap, cards: &mut Vec<Card>) -> usize {
    let Some(mut start) = gap.end(window, 0) else { return 0 };
    let digits = (u8x64::from(&window[LANES..][..BLOCK]) - b'0').simd_le(9).to_bitmask();
    let mut ends = !digits & (digits << 1);
    let mut length = 0;
    while ends != 0 {
        let end = ends.trailing_zeros() as usize;
        let Some(next) = gap.end(window, end) else { break };
        let Some(card) = card(window, start, end) else { break };
        cards.push(card);
        length = end;
        start = next;
        ends &= ends - 1;
    }
    length
}

/// The card from `start` to `end`, which is where the next run of digits ends.
#[inline]
fn card(window: &Window, start: usize, end: usize) -> Option<Card> {
    let is_negative = window[LANES + start] == b'-';
    let first_digit = start + usize::from(is_negative);
    let digits = end.wrapping_sub(first_digit);
    // A leading zero may be the tail of `1,000`, which is for the scanner to judge.
    if !matches!((window[LANES + first_digit], digits), (b'1'..=b'9', 1..LANES) | (b'0', 1)) {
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
