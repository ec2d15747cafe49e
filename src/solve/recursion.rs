//! The recursion for any limit on a move, with or without a memo, and with or without a record of the calls.

use std::thread;

use crate::game::{End, Margin, Pick, Points, Row, Rules, Span};
use crate::memory::{self, OutOfMemory};

/// The recursion goes several calls deeper for each card, and a main thread may have only 1 MiB.
const STACK_SIZE: usize = 16 << 20;

/// Up to this many cards any stack will do, and a thread would take longer than the work.
const SHALLOW: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Function {
    /// The best total of the player about to move.
    F,
    /// The total of the other player.
    G,
    /// The margin of the player about to move.
    D,
}

impl Function {
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::F => 'f',
            Self::G => 'g',
            Self::D => 'd',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    /// 0 for the call on the whole row.
    pub(crate) depth: usize,
    pub(crate) function: Function,
    pub(crate) span: Span,
    pub(crate) value: Points,
    /// Whether the same call was made before.
    pub(crate) is_repeat: bool,
}

pub(super) struct Recursion<'a> {
    row: &'a Row,
    limit: usize,
    /// Indexed by a span's right end and then by its left. Empty without a memo. In the plain game
    /// a span's length decides whose turn it is, so `f` and `g` share a cell. With `--take` a span
    /// has two cells.
    known: Vec<Vec<Option<Points>>>,
    pub(super) steps: u64,
    /// Every call in the order that it began, if they are recorded.
    pub(super) calls: Option<Vec<Call>>,
}

impl<'a> Recursion<'a> {
    pub(super) fn new(row: &'a Row, rules: Rules, has_memo: bool) -> Result<Self, OutOfMemory> {
        let cells_per_span = if rules.limit() == 1 { 1 } else { 2 };
        let mut known = Vec::new();
        if has_memo {
            for spans in 1..=row.count() {
                known.push(memory::try_filled(None, spans * cells_per_span)?);
            }
        }
        Ok(Self { row, limit: rules.limit(), known, steps: 0, calls: None })
    }

    /// The first player's best move and margin, from one call of `f` or `d` on the whole row.
    pub(super) fn solve(&mut self, root: Function) -> Result<(Pick, Margin), OutOfMemory> {
        let whole = self.row.whole();
        let is_deep = self.row.count() > SHALLOW;
        let mut best = (End::Left.into(), 0);
        let mut work = || {
            self.call(root, whole, 0, |this| {
                best = this.best_move(root, whole, 0);
                best.1
            });
        };
        if is_deep {
            thread::scope(|scope| {
                let thread = thread::Builder::new().stack_size(STACK_SIZE);
                thread.spawn_scoped(scope, work).map(drop).map_err(|_| OutOfMemory)
            })?;
        } else {
            work();
        }
        let (pick, value) = best;
        let others =
            if root == Function::F { self.row.total(0..self.row.count()) - value } else { 0 };
        Ok((pick, Margin(value - others)))
    }

    /// With no card left there is nothing to get, and no call is made. So `g` of a single card is
    /// 0: the mover takes it, and returning its value would count it for both players.
    #[inline]
    fn value(&mut self, function: Function, span: Option<Span>, depth: usize) -> Points {
        span.map_or(0, |span| self.evaluate(function, span, depth))
    }

    fn evaluate(&mut self, function: Function, span: Span, depth: usize) -> Points {
        self.call(function, span, depth, |this| match (function, span.count()) {
            (Function::G, 1) => 0,
            (_, 1) => this.row.at(span, End::Left).value(),
            (Function::G, _) => -this.best_move(function, span, depth).1,
            (_, _) => this.best_move(function, span, depth).1,
        })
    }

    /// The mover's best move, with its value to the mover. For `g` that is minus the other's total.
    #[inline]
    fn best_move(&mut self, function: Function, span: Span, depth: usize) -> (Pick, Points) {
        let mut best = (End::Left.into(), Points::MIN);
        for end in End::ALL {
            for count in 1..=self.limit.min(span.count()) {
                let pick = Pick::Cards(end, count);
                let points = pick.points(self.row, span);
                let rest = pick.rest(span);
                let value = match function {
                    Function::F => points + self.value(Function::G, rest, depth + 1),
                    Function::G => -self.value(Function::F, rest, depth + 1),
                    Function::D => points - self.value(Function::D, rest, depth + 1),
                };
                if value > best.1 {
                    best = (pick, value);
                }
            }
        }
        best
    }

    /// Counts and records a call, and does its `work` unless the memo has the answer.
    #[inline]
    fn call(
        &mut self,
        function: Function,
        span: Span,
        depth: usize,
        work: impl FnOnce(&mut Self) -> Points,
    ) -> Points {
        self.steps += 1;
        let [left, right] = End::ALL.map(|end| span.index(end));
        let cell =
            if self.limit == 1 { left } else { 2 * left + usize::from(function == Function::G) };
        let index = self.calls.as_mut().map(|calls| {
            calls.push(Call { depth, function, span, value: 0, is_repeat: false });
            calls.len() - 1
        });
        let known = self.known.get(right).and_then(|line| line[cell]);
        let value = known.unwrap_or_else(|| work(self));
        if let Some(line) = self.known.get_mut(right) {
            line[cell] = Some(value);
        }
        if let Some((calls, index)) = self.calls.as_mut().zip(index) {
            calls[index].value = value;
        }
        value
    }
}
