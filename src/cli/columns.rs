//! Small tables of ASCII text, aligned for reading.

use std::io::{self, Write};
use std::iter;
use std::time::Duration;

use crate::messages::Message;

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Right,
}

pub(super) fn milliseconds(time: Duration) -> String {
    format!("{:.3} ms", time.as_secs_f64() * 1e3)
}

pub(super) fn write<const N: usize>(
    out: &mut impl Write,
    headings: &[(Message, Align); N],
    lines: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let lines: Vec<_> =
        iter::once(headings.each_ref().map(|(name, _)| name.to_string())).chain(lines).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        lines.iter().map(|line| line[column].len()).max().unwrap_or(0)
    });
    for line in lines {
        let cells =
            line.iter().zip(widths).zip(headings).map(|((cell, width), (_, align))| match align {
                Align::Left => format!("{cell:<width$}"),
                Align::Right => format!("{cell:>width$}"),
            });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  "))?;
    }
    Ok(())
}
