//! `--problem`: a judge's input, and exactly the output that the judge wants.

use std::io::{self, Read, Write};

use clap::Args;
use encoding_rs::UTF_8;

use crate::cli::args::parsers;
use crate::cli::args::row::RowArgs;
use crate::cli::output::failure::Failure;
use crate::judge::JudgeProblem;
use crate::solve::Method;

#[derive(Debug, Args)]
pub(super) struct JudgeArgs {
    /// Read a judge's input, and print exactly its output
    #[arg(long = "problem", value_name = "NAME", value_parser = parsers::judge_problem())]
    #[arg(conflicts_with_all = [
        "count", "each_line", "method", "trace", "compare", "moves", "explain", "table", "print",
        "json", "csv", "ring", "take", "against",
    ])]
    pub(super) judge: Option<JudgeProblem>,
}

pub(super) fn solve(judge: JudgeProblem, input: &RowArgs) -> Result<(), Failure> {
    let mut bytes = Vec::new();
    input.bytes()?.0.read_to_end(&mut bytes)?;
    let cases = judge.read(&UTF_8.decode(&bytes).0).map_err(|error| input.explain(error))?;

    let problem = judge.problem;
    let mut out = io::stdout().lock();
    for (number, cards) in (1..).zip(cases) {
        let run = problem.run(Method::fastest(problem.rules), &cards).map_err(Failure::usage)?;
        let values = judge.print.iter().map(|value| value.of(&run.solution, problem.rules));
        writeln!(out, "{}", judge.output.line(number, &Vec::from_iter(values).join(" ")))?;
    }
    Ok(())
}
