//! What a check found, as JSON.

use serde_json::{Value, json};

use crate::check::{Check, Mistake, ProbeResult, Reading, Report, Verdict, Words};
use crate::messages::{Language, Message};
use crate::named::Named;

/// `error` says why the program gave no answer, if it gave none.
pub(super) fn report(check: &Check, report: &Report, error: Option<&Message>) -> Value {
    let reading = &report.reading;
    let mut object = json!({
        "passed": matches!(report.verdict, Verdict::Passed(_)),
        "rows": report.rows,
        "print": reading.to_string(),
    });
    if let Some(judge) = check.judge {
        object["problem"] = judge.name().into();
    }
    if let Some(error) = error {
        object["error"] = english(error);
    }
    match &report.verdict {
        Verdict::Passed(probes) => object["beyond"] = probes.iter().map(probe).collect(),
        Verdict::Unproven(words) => {
            object["error"] = english(&super::report::unproven(reading, words));
        }
        Verdict::Failed(found) => {
            object["cards"] = found.case.row.values().collect();
            object["expected"] = answer(reading, &reading.expected(&found.case));
            object["got"] = found.got.as_ref().map_or(Value::Null, |words| answer(reading, words));
            object["diagnosis"] = found.mistake.map(Mistake::name).into();
            object["right_for"] = found.right_for.as_ref().map(Reading::to_string).into();
        }
    }
    object
}

pub(super) fn not_compiled(errors: &Message) -> Value {
    json!({ "passed": false, "rows": 0, "error": english(errors) })
}

fn english(message: &Message) -> Value {
    Language::ENGLISH.scope(|| message.to_string()).into()
}

/// A lone value stands by itself, and words that make no sense stay text.
fn answer(reading: &Reading, words: &Words) -> Value {
    match reading.parse(words).as_deref() {
        Some([value]) => json!(value),
        Some(values) => json!(values),
        None => words.to_string().into(),
    }
}

fn probe(result: &ProbeResult) -> Value {
    let mut object = json!({ "tried": result.probe.name(), "passed": result.weakness.is_none() });
    if let Some(weakness) = &result.weakness {
        object["cards"] = weakness.row.values().collect();
        object["diagnosis"] = weakness.mistake.map(Mistake::name).into();
    }
    object
}
