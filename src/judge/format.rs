//! How a judge writes its input, and how it wants the answers.

use crate::game::Row;
use crate::messages::spaced;

/// How many cards stand on a line of [`InputFormat::Wrapped`].
const WRAP: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputFormat {
    /// The count on one line, and the cards on the next.
    Counted,
    /// The count on one line, and the cards over several.
    Wrapped,
    /// One line such as `[1,5,2]`.
    List,
    /// Several counted cases of two lines each, and then `0`.
    Cases,
    /// Several counted cases of one line each, and then `0`.
    CaseLines,
}

impl InputFormat {
    pub(crate) const fn has_several_cases(self) -> bool {
        matches!(self, Self::Cases | Self::CaseLines)
    }

    pub(crate) fn write(self, rows: &[Row]) -> String {
        let mut text: String = rows.iter().map(|row| self.write_case(row)).collect();
        if self.has_several_cases() {
            text.push_str("0\n");
        }
        text
    }

    fn write_case(self, row: &Row) -> String {
        let count = row.count();
        match self {
            Self::Counted | Self::Cases => format!("{count}\n{}\n", spaced(row.cards())),
            Self::Wrapped => {
                let lines = Vec::from_iter(row.cards().chunks(WRAP).map(spaced));
                format!("{count}\n{}\n", lines.join("\n"))
            }
            Self::List => format!("[{row}]\n"),
            Self::CaseLines => format!("{count} {}\n", spaced(row.cards())),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OutputFormat {
    /// The values alone, separated by spaces.
    Values,
    /// The sentence of Two Ends.
    TwoEnds,
}

impl OutputFormat {
    /// The text before and after the values of a case. Cases are numbered from 1.
    fn frame(self, case: usize) -> (String, &'static str) {
        match self {
            Self::Values => (String::new(), ""),
            Self::TwoEnds => (
                format!("In game {case}, the greedy strategy might lose by as many as "),
                " points.",
            ),
        }
    }

    pub(crate) fn line(self, case: usize, values: &str) -> String {
        let (before, after) = self.frame(case);
        format!("{before}{values}{after}")
    }

    /// The values in a line, if it has the right form.
    pub(crate) fn values(self, case: usize, line: &str) -> Option<&str> {
        let (before, after) = self.frame(case);
        line.trim().strip_prefix(&before)?.strip_suffix(after)
    }
}
