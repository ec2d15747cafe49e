//! A few rows beyond those that were asked for, which a program that has passed may yet meet.

use super::Stage;
use super::diagnosis::Diagnosis;
use super::examiner::Examiner;
use super::failure::is_timeout;
use super::mistakes::Mistake;
use super::reading::{Answer, Reading};
use super::rows::{Dealer, Planned, SHORT, Style};
use crate::game::Row;
use crate::judge::{Bounds, Limits};
use crate::runner::Cause;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Probe {
    NegativeCards,
    LargeCards,
    LongRow,
}

pub(crate) struct ProbeResult {
    pub(crate) probe: Probe,
    /// The rows that were tried.
    pub(crate) limits: Limits,
    /// `None` if every answer was right.
    pub(crate) weakness: Option<Weakness>,
}

pub(crate) struct Weakness {
    pub(crate) row: Row,
    /// Why there was no answer, or `None` if there was a wrong one.
    pub(crate) cause: Option<Cause>,
    pub(crate) mistake: Option<Mistake>,
}

impl Probe {
    const ALL: [Self; 3] = [Self::NegativeCards, Self::LargeCards, Self::LongRow];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::NegativeCards => "negative-cards",
            Self::LargeCards => "large-cards",
            Self::LongRow => "long-row",
        }
    }

    /// Its rows, unless those that were `asked` for already went as far.
    fn limits(self, asked: Limits) -> Option<Limits> {
        // It takes five large cards for a player's total to overflow.
        let short =
            Bounds::new(asked.count.least.clamp(5, SHORT), asked.count.most.clamp(5, SHORT));
        let (is_new, count, values) = match self {
            Self::NegativeCards => (asked.values.least >= 0, short, Bounds::new(-100, 50)),
            Self::LargeCards => {
                let large = Bounds::new(500_000_000, 1_000_000_000);
                (asked.values.most < large.most, short, large)
            }
            Self::LongRow => (asked.count.most < 199, Bounds::new(199, 200), asked.values),
        };
        is_new.then_some(Limits::new(count, values))
    }

    const fn runs(self) -> usize {
        match self {
            Self::NegativeCards | Self::LargeCards => 10,
            Self::LongRow => 2,
        }
    }

    /// The mistake that its rows are meant to bring out.
    const fn usual_mistake(self) -> Mistake {
        match self {
            Self::NegativeCards => Mistake::BestFromZero,
            Self::LargeCards => Mistake::Overflow,
            Self::LongRow => Mistake::NoMemo,
        }
    }
}

impl Examiner<'_> {
    /// `fitting` are the readings under which the program has passed.
    pub(super) fn probe(&mut self, fitting: &[Reading]) -> Vec<ProbeResult> {
        let run = |probe: Probe| {
            let limits = probe.limits(self.check.limits)?;
            self.run_probe(probe, limits, fitting)
        };
        Probe::ALL.into_iter().filter_map(run).collect()
    }

    /// `None` if the rows are too long to solve under these rules.
    fn run_probe(
        &mut self,
        probe: Probe,
        limits: Limits,
        fitting: &[Reading],
    ) -> Option<ProbeResult> {
        let mut dealer = Dealer::new(limits, self.check.problem, self.check.seed);
        let mut answers = Vec::new();
        let mut fault = None;
        for count in (limits.count.least..=limits.count.most).cycle().take(probe.runs()) {
            let case = self.case(dealer.deal(Planned::Random(count, Style::Spread))).ok()?;
            let result = self.ask(Stage::Probing, &case);
            let lacks_memo = probe == Probe::LongRow && is_timeout(&result);
            match result {
                Ok(answer) => answers.push(answer),
                Err(error) => {
                    let mistake = lacks_memo.then_some(Mistake::NoMemo);
                    fault = Some(Weakness { row: case.row, cause: Some(error.cause), mistake });
                    break;
                }
            }
        }
        let weakness = wrong_answer(probe, &answers, fitting).or(fault);
        Some(ProbeResult { probe, limits, weakness })
    }
}

fn wrong_answer(probe: Probe, answers: &[Answer], fitting: &[Reading]) -> Option<Weakness> {
    let wrong = answers.iter().find(|answer| !answer.is_right_for_any(fitting))?;
    let mut diagnosis = Diagnosis::new(wrong, fitting, &[]);
    for answer in answers {
        diagnosis.add(answer);
    }
    let mistake = Some(probe.usual_mistake()).filter(|&mistake| diagnosis.fits(mistake));
    Some(Weakness { row: wrong.case.row.clone(), cause: None, mistake })
}
