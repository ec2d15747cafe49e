//! Folding a row into a valley, after Tomasz Idziaszek's work on the coins-in-a-row game.
//!
//! Take neighbours x, m, y where m is at least as big as both. Whoever takes x or y loses m and is
//! then right to take the third, so the three act as one card worth x - m + y. When no such peak is
//! left, the row falls and then rises, and there the bigger end is always a best move.

use std::collections::TryReserveError;
use std::hint::select_unpredictable;
use std::iter;

use crate::game::{End, Points};

/// The one card that three neighbours amount to, if the middle one is a peak.
#[inline]
pub(crate) const fn fold_peak(x: Points, m: Points, y: Points) -> Option<Points> {
    if m >= x && m >= y { Some(x - m + y) } else { None }
}

/// An odd run of cards that has been folded into one.
pub(super) trait Piece: Copy {
    fn card(value: Points) -> Self;
    fn value(self) -> Points;
    /// The piece worth `value` that takes the place of `parts`.
    fn joining(parts: [Self; 3], value: Points) -> Self;

    #[inline]
    fn fold(x: Self, m: Self, y: Self) -> Option<Self> {
        fold_peak(x.value(), m.value(), y.value()).map(|value| Self::joining([x, m, y], value))
    }
}

/// The value alone is enough for the margin.
impl Piece for Points {
    fn card(value: Points) -> Self {
        value
    }

    fn value(self) -> Points {
        self
    }

    fn joining(_: [Self; 3], value: Points) -> Self {
        value
    }
}

/// Pieces with no peak among them. No value overflows, as each is a signed sum of distinct cards.
#[derive(Clone, Debug)]
pub(super) struct Valley<P>(Vec<P>);

impl<P: Piece> Valley<P> {
    pub(super) const fn new() -> Self {
        Self(Vec::new())
    }

    #[cfg(feature = "app")]
    pub(super) const fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn try_reserve(&mut self, pieces: usize) -> Result<(), TryReserveError> {
        self.0.try_reserve(pieces)
    }

    pub(super) fn into_pieces(self) -> Vec<P> {
        self.0
    }

    /// Adds pieces on the right. They are stored before they are folded, so give a few thousand at
    /// a time.
    pub(super) fn extend(&mut self, pieces: impl Iterator<Item = P>) {
        let mut settled = self.0.len();
        self.0.extend(pieces);
        // In a random row a processor cannot predict which cards are peaks. Folds may come in any
        // order, so a few branch-free sweeps, over the odd and the even places in turn, make most.
        for offset in [0, 1, 0, 1] {
            let freed = self.0.get_mut(settled + offset..).map_or(0, sweep);
            self.0.truncate(self.0.len() - freed);
        }
        let unsettled = settled..self.0.len();
        for next in unsettled {
            let (rest, piece) = fold_onto_right(&self.0[..settled], self.0[next]);
            settled = rest.len() + 1;
            self.0[settled - 1] = piece;
        }
        self.0.truncate(settled);
    }

    /// A best game on the valley with one more piece at `end`: the pieces in the order they are
    /// taken. Nothing is copied, for a valley can be as long as its row.
    pub(super) fn play_with(&self, end: End, piece: P) -> impl Iterator<Item = (End, P)> {
        let (left, middle, right) = match end {
            End::Left => {
                let (piece, rest) = fold_onto_left(piece, &self.0);
                (Some(piece), rest, None)
            }
            End::Right => {
                let (rest, piece) = fold_onto_right(&self.0, piece);
                (None, rest, Some(piece))
            }
        };
        take_bigger_ends(left.into_iter().chain(middle.iter().copied()).chain(right))
    }
}

/// Folds the peaks at odd places, moving the rest left. Returns how many places that frees.
fn sweep<P: Piece>(pieces: &mut [P]) -> usize {
    let Some(mut x) = pieces.first().copied() else { return 0 };
    let mut kept = 0;
    let mut next = 1;
    while let Some(&[m, y]) = pieces[next..].first_chunk() {
        pieces[kept..kept + 2].copy_from_slice(&[x, m]);
        let is_peak = m.value() >= x.value().max(y.value());
        let folded = P::joining([x, m, y], x.value() - m.value() + y.value());
        x = select_unpredictable(is_peak, folded, y);
        kept += select_unpredictable(is_peak, 0, 2);
        next += 2;
    }
    pieces[kept] = x;
    pieces.copy_within(next.., kept + 1);
    next - (kept + 1)
}

#[inline]
fn fold_onto_right<P: Piece>(mut valley: &[P], mut y: P) -> (&[P], P) {
    while let [rest @ .., x, m] = valley
        && let Some(folded) = P::fold(*x, *m, y)
    {
        valley = rest;
        y = folded;
    }
    (valley, y)
}

fn fold_onto_left<P: Piece>(mut x: P, mut valley: &[P]) -> (P, &[P]) {
    while let [m, y, rest @ ..] = valley
        && let Some(folded) = P::fold(x, *m, *y)
    {
        x = folded;
        valley = rest;
    }
    (x, valley)
}

pub(super) fn take_bigger_ends<P: Piece>(
    mut inner: impl DoubleEndedIterator<Item = P>,
) -> impl Iterator<Item = (End, P)> {
    let mut left = inner.next();
    let mut right = inner.next_back();
    iter::from_fn(move || {
        Some(if left.map(P::value) >= right.map(P::value) {
            (End::Left, std::mem::replace(&mut left, inner.next())?)
        } else {
            (End::Right, std::mem::replace(&mut right, inner.next_back())?)
        })
    })
}
