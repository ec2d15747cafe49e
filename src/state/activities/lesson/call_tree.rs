//! The calls that a recursive method makes on a row, and what is said about them.

use crate::game::End;
use crate::messages::Message;
use crate::solve::{Call, Function, Method};

#[derive(Debug)]
pub(crate) struct CallTree {
    /// In the order that they began, so each is followed by those that it made.
    calls: Vec<Call>,
    has_memo: bool,
}

impl CallTree {
    pub(crate) fn new(calls: Vec<Call>, method: Method) -> Self {
        Self { calls, has_memo: method.recursion().is_some_and(|(_, has_memo)| has_memo) }
    }

    pub(crate) fn calls(&self) -> &[Call] {
        &self.calls
    }

    pub(crate) const fn has_memo(&self) -> bool {
        self.has_memo
    }

    pub(crate) fn legend(&self) -> Message {
        let is_margin = self.calls.first().is_some_and(|root| root.function == Function::D);
        Message::TraceLegend { is_margin }
    }

    pub(crate) fn summary(&self) -> Message {
        let repeats = self.calls.iter().filter(|call| call.is_repeat).count();
        let count =
            Message::TraceCount { count: self.calls.len(), repeats, has_memo: self.has_memo };
        Message::Lines(vec![count, Message::TraceHowCounted])
    }

    /// A line for each call, indented under the one that made it.
    pub(crate) fn lines(&self) -> Vec<Message> {
        let line = |(call, branch): (&Call, String)| {
            let [left, right] = End::ALL.map(|end| call.span.index(end));
            let text =
                format!("{branch}{}({left},{right}) = {}", call.function.letter(), call.value);
            Message::TraceCall { text, is_repeat: call.is_repeat, has_memo: self.has_memo }
        };
        self.calls.iter().zip(Self::branches(&self.calls, |call| call.depth)).map(line).collect()
    }

    /// What goes before each call to draw a tree, for calls in the order that they began.
    pub(crate) fn branches<T>(
        calls: &[T],
        depth_of: fn(&T) -> usize,
    ) -> impl Iterator<Item = String> {
        let mut stems = Vec::new();
        calls.iter().map(depth_of).enumerate().map(move |(index, depth)| {
            let next = calls[index + 1..].iter().map(depth_of).find(|&later| later <= depth);
            let (branch, stem) = match next {
                _ if depth == 0 => ("", ""),
                Some(next) if next == depth => ("|- ", "|  "),
                _ => ("`- ", "   "),
            };
            stems.truncate(depth);
            let start = stems.concat() + branch;
            stems.push(stem);
            start
        })
    }
}
