//! Small tables of text, aligned for reading.

use std::io::{self, Write};
use std::iter;
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use crate::messages::Message;

#[derive(Clone, Copy)]
pub(in crate::cli) enum Align {
    Left,
    Right,
}

pub(in crate::cli) fn milliseconds(time: Duration) -> String {
    format!("{:.3} ms", time.as_secs_f64() * 1e3)
}

pub(in crate::cli) fn write<const N: usize>(
    out: &mut impl Write,
    headings: &[(Message, Align); N],
    lines: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let names = headings.each_ref().map(|(name, _)| name.to_string());
    let lines = Vec::from_iter(iter::once(names).chain(lines).map(Vec::from));
    write_lines(out, &headings.each_ref().map(|&(_, align)| align), &lines)
}

/// Each line has a cell for each of `aligns`.
pub(in crate::cli) fn write_lines(
    out: &mut impl Write,
    aligns: &[Align],
    lines: &[Vec<String>],
) -> io::Result<()> {
    let widest = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..aligns.len()).map(widest));
    for line in lines {
        let cells = line.iter().zip(&widths).zip(aligns).map(|((cell, width), align)| {
            let gap = " ".repeat(width - cell.width());
            match align {
                Align::Left => format!("{cell}{gap}"),
                Align::Right => gap + cell,
            }
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  "))?;
    }
    Ok(())
}
