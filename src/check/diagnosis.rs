//! Which explanations still fit a wrong program's answers.

use super::mistakes::{self, Mistake, Model};
use super::reading::{Answer, Reading, Words};
use crate::game::Points;

/// A mistake, made while printing certain values.
struct Theory {
    reading: Reading,
    mistake: Mistake,
    model: Model,
}

impl Theory {
    fn explains(&self, Answer { case, words }: &Answer) -> bool {
        self.model.scores(case).is_some_and(|scores| self.reading.matches(words, scores))
    }
}

/// Each answer rules out the explanations that would not have given it.
pub(super) struct Diagnosis {
    theories: Vec<Theory>,
    /// The readings under which every answer is right.
    right_for: Vec<Reading>,
    first_words: Words,
    is_constant: bool,
    /// A constant answer shows nothing until the rows have had different right answers.
    first_margin: Points,
    rows_differ: bool,
}

impl Diagnosis {
    /// Starts from a wrong answer, which rules out the most. `readings` are what the program is
    /// meant to print, and `others` what it may print instead.
    pub(super) fn new(wrong: &Answer, readings: &[Reading], others: &[Reading]) -> Self {
        let models = mistakes::models(wrong.case.problem);
        let theories = readings.iter().flat_map(|reading| {
            models.iter().map(|&(mistake, model)| Theory {
                reading: reading.clone(),
                mistake,
                model,
            })
        });
        let mut diagnosis = Self {
            theories: theories.collect(),
            right_for: others.to_vec(),
            first_words: wrong.words.clone(),
            is_constant: true,
            first_margin: wrong.case.scores().margin,
            rows_differ: false,
        };
        diagnosis.add(wrong);
        diagnosis
    }

    pub(super) fn add(&mut self, answer: &Answer) {
        self.theories.retain(|theory| theory.explains(answer));
        self.right_for.retain(|reading| answer.is_right(reading));
        self.is_constant &= answer.words == self.first_words;
        self.rows_differ |= answer.case.scores().margin != self.first_margin;
    }

    /// Whether more answers could still lead to an explanation.
    pub(super) fn is_open(&self) -> bool {
        self.is_constant || !self.theories.is_empty() || !self.right_for.is_empty()
    }

    /// Whether more answers are needed to tell two mistakes apart.
    pub(super) fn is_ambiguous(&self) -> bool {
        !self.is_constant && self.theories.windows(2).any(|pair| pair[0].mistake != pair[1].mistake)
    }

    pub(super) fn fits(&self, mistake: Mistake) -> bool {
        self.theories.iter().any(|theory| theory.mistake == mistake)
    }

    /// The theory, if all that are left are of one mistake.
    fn theory(&self) -> Option<&Theory> {
        self.theories.first().filter(|_| !self.is_constant && !self.is_ambiguous())
    }

    pub(super) fn mistake(&self) -> Option<Mistake> {
        if self.is_constant && self.rows_differ {
            return Some(Mistake::Constant);
        }
        self.theory().map(|theory| theory.mistake)
    }

    /// What the program prints, if it makes the mistake.
    pub(super) fn reading(&self) -> Option<&Reading> {
        self.theory().map(|theory| &theory.reading)
    }

    pub(super) fn right_for(&self) -> Option<&Reading> {
        self.right_for.first().filter(|_| !self.is_constant)
    }
}
