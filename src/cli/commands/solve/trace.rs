//! `--trace`: the tree of a recursion's calls.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::game::End;
use crate::solve::{Call, Method};
use crate::state::CallTree;

pub(super) fn text(out: &mut impl Write, calls: &[Call], method: Method) -> io::Result<()> {
    let tree = CallTree::new(calls.to_vec(), method);
    writeln!(out, "\n{}", tree.legend())?;
    tree.lines().iter().try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out, "{}", tree.summary())
}

pub(super) fn json(calls: &[Call]) -> Vec<Value> {
    let describe = |call: &Call| {
        json!({
            "depth": call.depth,
            "function": call.function.letter(),
            "left": call.span.index(End::Left),
            "right": call.span.index(End::Right),
            "value": call.value,
            "repeated": call.is_repeat,
        })
    };
    calls.iter().map(describe).collect()
}
