//! Calls a solution's function on each line of cards. The solution is the module `solution`, with
//! a last line such as `entry!(Solution::stone_game);` added to it.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::{io, process, thread};

/// What a judge would declare. A solution's own declarations hide these.
mod prelude {
    pub(crate) use std::collections::*;

    pub(crate) struct Solution;
}

// Solutions kept in a crate of their own often have `use super::Solution`.
#[allow(unused_imports, reason = "only some solutions need them")]
use prelude::*;

macro_rules! entry {
    ($function:path) => {
        use crate::prelude::*;

        pub(crate) fn cardrow_answer(line: &str) -> String {
            crate::Function::answer(&$function, line)
        }
    };
}

mod solution;

/// A function that takes cards, with `Parameters` to tell its signatures apart.
trait Function<Parameters> {
    fn answer(&self, line: &str) -> String;
}

impl<F: Fn(Vec<C>) -> A, C: FromStr<Err: Debug>, A: Display> Function<Vec<C>> for F {
    fn answer(&self, line: &str) -> String {
        self(parse(line)).to_string()
    }
}

impl<F: Fn(&[C]) -> A, C: FromStr<Err: Debug>, A: Display> Function<&[C]> for F {
    fn answer(&self, line: &str) -> String {
        self(&parse(line)).to_string()
    }
}

/// Nowcoder's function also takes the count.
impl<F: Fn(Vec<C>, i32) -> A, C: FromStr<Err: Debug>, A: Display> Function<(Vec<C>, i32)> for F {
    fn answer(&self, line: &str) -> String {
        let cards = parse(line);
        let count = cards.len().try_into().expect("a row has at most 5,000 cards");
        self(cards, count).to_string()
    }
}

fn parse<C: FromStr<Err: Debug>>(line: &str) -> Vec<C> {
    line.split(' ').map(|word| word.parse().expect("a card does not fit its type")).collect()
}

fn main() -> io::Result<()> {
    let serve = || {
        for line in io::stdin().lines().map_while(Result::ok) {
            println!("\n{}\n<cardrow: end of answer>", solution::cardrow_answer(&line));
        }
    };
    // The stack is deep enough for any recursion.
    if thread::Builder::new().stack_size(256 << 20).spawn(serve)?.join().is_err() {
        process::exit(1);
    }
    Ok(())
}
