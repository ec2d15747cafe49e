//! What a check found, as text.

use std::io::{self, Write};

use crate::ai::{Table, Tables};
use crate::check::{
    Case, Check, Counterexample, Mistake, Probe, ProbeResult, Reading, Report, TINY, Verdict, Words,
};
use crate::cli::commands::solve::tables;
use crate::cli::output::failure::Failure;
use crate::deal::Flag;
use crate::game::{Card, Row, Rules};
use crate::judge::PrintValue;
use crate::messages::Message;
use crate::named::Named;
use crate::runner::{Cause, quote};

/// The tables of a longer row would not help anyone.
const LONGEST_TABLES: usize = 16;

/// Of a longer row, only the ends are shown.
const LONGEST_SHOWN: usize = 24;

pub(super) fn write(out: &mut impl Write, check: &Check, report: &Report) -> Result<(), Failure> {
    let reading = &report.reading;
    let has_guessed = match &report.verdict {
        Verdict::Passed(_) => check.guesses_output(),
        Verdict::Unproven(_) => false,
        Verdict::Failed(found) => check.guesses_output() && found.got.is_ok(),
    };
    if let Some(judge) = check.judge {
        writeln!(out, "{}", Message::CheckProblem { name: judge.name(), title: judge.title })?;
    } else if has_guessed {
        writeln!(out, "{}", Message::CheckInferred { value: reading.to_string() })?;
    }
    match &report.verdict {
        Verdict::Passed(probes) => write_pass(out, check, report.rows, probes)?,
        Verdict::Unproven(words) => writeln!(out, "{}", unproven(reading, words))?,
        Verdict::Failed(found) => match &found.got {
            Ok(words) => write_wrong_answer(out, reading, found, words)?,
            Err(cause) => write_no_answer(out, found, cause)?,
        },
    }
    Ok(())
}

pub(super) fn unproven(reading: &Reading, words: &Words) -> Message {
    Message::CheckUnproven { answer: words.to_string(), value: reading.to_string() }
}

fn write_pass(
    out: &mut impl Write,
    check: &Check,
    rows: usize,
    probes: &[ProbeResult],
) -> io::Result<()> {
    let count = check.limits.count;
    let values = check.limits.values;
    writeln!(out, "{}", Message::CheckPassed { rows })?;
    let lengths = if count.least == count.most {
        Message::Cards { count: count.most }
    } else {
        Message::CheckLengths { least: count.least, most: count.most }
    };
    let tried = Message::CheckTried {
        has_tiny: count.least <= TINY,
        random: check.random_rows,
        lengths: lengths.into(),
        low: values.least,
        high: values.most,
    };
    writeln!(out, "{tried}")?;
    if !probes.is_empty() {
        writeln!(out, "\n{}", Message::CheckBeyond)?;
    }
    probes.iter().try_for_each(|result| writeln!(out, "  {}", probe_line(result)))
}

fn probe_line(result: &ProbeResult) -> Message {
    let count = result.limits.count;
    let values = result.limits.values;
    let tried = Message::ProbeName { probe: result.probe.name(), count: count.most }.into();
    let Some(weakness) = &result.weakness else { return Message::ProbePassed { tried } };
    let reason = match (weakness.mistake, &weakness.cause) {
        (Some(mistake), _) => mistake.name(),
        (None, None) => "wrong",
        (None, Some(Cause::TimedOut(_))) => "timeout",
        (None, Some(Cause::Crashed(_))) => "crash",
        (None, Some(_)) => "no-answer",
    };
    let flag = match result.probe {
        Probe::NegativeCards | Probe::LargeCards => {
            format!("--values {}..{}", values.least, values.most)
        }
        Probe::LongRow => format!("--cards {}..{}", count.least, count.most),
    };
    Message::ProbeFailed { tried, reason, flag }
}

fn write_wrong_answer(
    out: &mut impl Write,
    reading: &Reading,
    found: &Counterexample,
    words: &Words,
) -> Result<(), Failure> {
    let case = &found.case;
    let got = words.to_string();
    let is_bare_answer = found.printed.stdout.trim() == got;
    let expected = reading.expected(case).to_string();
    writeln!(out, "{}", Message::CheckWrong { row: shown(&case.row), expected, got })?;

    let mut notes = Vec::new();
    if !is_bare_answer {
        notes.extend(quote(Message::ProgramStdout, &found.printed.stdout));
    }
    notes.extend(quote(Message::ProgramStderr, &found.printed.stderr));
    if let Some(other) = &found.right_for {
        notes.push(Message::CheckRightFor { other: other.to_string(), value: reading.to_string() });
    }
    if let Some(previous) = &found.only_after {
        notes.push(Message::CheckLeftover { previous: shown(previous) });
    } else if let Some(mistake) = found.mistake {
        notes.push(Message::CheckDiagnosis { mistake: mistake.name() });
    }
    notes.iter().try_for_each(|note| writeln!(out, "\n{note}"))?;

    write_tables(out, reading, case)?;
    if case.row.count() <= LONGEST_SHOWN {
        writeln!(out, "\n{}", Message::CheckPlay { command: play_command(case) })?;
    }
    Ok(())
}

/// The cause and the program's standard error follow, as the command's own error message.
fn write_no_answer(out: &mut impl Write, found: &Counterexample, cause: &Cause) -> io::Result<()> {
    let row = shown(&found.case.row);
    let count = found.case.row.count();
    let mut lines = vec![Message::CheckStopped { row }];
    lines.extend(quote(Message::ProgramStdout, &found.printed.stdout));
    if let Some(previous) = &found.only_after {
        lines.push(Message::CheckOnlyAfter { previous: shown(previous) });
    } else if found.mistake == Some(Mistake::NoMemo) {
        lines.push(Message::CheckNoMemo { count });
    } else if matches!(cause, Cause::TimedOut(_)) {
        lines.push(Message::CheckStuck { count });
    }
    writeln!(out, "{}", Message::Lines(lines))
}

fn write_tables(out: &mut impl Write, reading: &Reading, case: &Case) -> Result<(), Failure> {
    let rules = case.problem.rules;
    // A ring's tables are those of another row, and a known opponent's are not these.
    if case.row.count() > LONGEST_TABLES || rules == Rules::Ring || case.problem.against.is_some() {
        return Ok(());
    }
    let shown: &[Table] = match reading.0[..] {
        [PrintValue::Margin | PrintValue::FirstWins] => &[Table::Margin],
        _ => &[Table::Fmap, Table::Gmap],
    };
    Ok(tables::aligned(out, &Tables::try_new(&case.row, rules)?, shown)?)
}

fn play_command(case: &Case) -> String {
    let opponent = case.problem.against.map(|rule| Flag::new("opponent", rule.name()));
    let flags = [case.problem.rules.flag(), opponent];
    let mut words = vec![format!("cardrow play {}", case.row)];
    words.extend(flags.iter().flatten().map(Flag::to_string));
    words.join(" ")
}

fn shown(row: &Row) -> String {
    const EACH_END: usize = 6;

    let cards = row.cards();
    let count = row.count();
    if count <= LONGEST_SHOWN {
        return row.to_string();
    }
    let joined = |cards: &[Card]| Vec::from_iter(cards.iter().map(Card::to_string)).join(",");
    let start = joined(&cards[..EACH_END]);
    let end = joined(&cards[count - EACH_END..]);
    Message::CheckLongRow { start, end, count }.to_string()
}
