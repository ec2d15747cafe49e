//! The Fluent files. A language's are parsed when its first message is worded.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Language;
use crate::named::Named;

type Bundle = FluentBundle<FluentResource>;

/// In the order of [`Language::ALL`].
static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] = [const { OnceLock::new() }; _];

pub(super) fn bundle(language: Language) -> &'static Bundle {
    let index = Language::ALL.iter().position(|&known| known == language).unwrap_or(0);
    BUNDLES[index].get_or_init(|| parse(language))
}

/// The tests check that every file parses, and that each language has each message once.
fn parse(language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(Vec::from_iter(language.name().parse()));
    // Terminals would draw the Unicode isolation marks that Fluent puts around each value.
    bundle.set_use_isolating(false);
    bundle.add_function("OUTCOME", outcome).ok();
    bundle.add_function("ABS", magnitude).ok();
    bundle.add_function("CAPITAL", capital).ok();
    for &file in language.files {
        let resource = FluentResource::try_new(file.into()).unwrap_or_else(|(parsed, _)| parsed);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

/// Which wording of a message is wanted. All but the first are attributes in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Usual,
    /// For `--plain`, where the usual wording names a key or is not ASCII.
    Plain,
    /// The line that explains a choice.
    About,
    /// A key's label in the footer.
    Label,
    /// The label, or else the usual wording, for when room is short.
    Short,
}

impl Form {
    /// The attributes to try, before the message's own value.
    pub(super) const fn attributes(self) -> &'static [&'static str] {
        match self {
            Self::Usual => &[],
            Self::Plain => &["plain"],
            Self::About => &["about"],
            Self::Label => &["label"],
            Self::Short => &["short", "label"],
        }
    }
}

/// The text of a message, or its id if the catalogue lacks it.
pub(super) fn format(id: &str, form: Form, arguments: &FluentArgs<'_>) -> String {
    let bundle = bundle(Language::current());
    let pattern = bundle.get_message(id).and_then(|message| {
        let attribute = form.attributes().iter().find_map(|name| message.get_attribute(name));
        attribute.map(|attribute| attribute.value()).or(message.value())
    });
    debug_assert!(pattern.is_some(), "{id} is not in the catalogue");
    let Some(pattern) = pattern else { return id.to_owned() };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}

/// `OUTCOME($margin)` is `win`, `loss` or `draw`.
fn outcome<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(margin)] if margin.starts_with('+') => "win".into(),
        [FluentValue::String(margin)] if margin.starts_with('-') => "loss".into(),
        _ => "draw".into(),
    }
}

/// `ABS($margin)` is the margin without its sign.
fn magnitude<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(margin)] => margin.trim_start_matches(['+', '-']).to_owned().into(),
        _ => FluentValue::Error,
    }
}

/// `CAPITAL($name)` is the name as it begins a sentence.
fn capital<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let [FluentValue::String(name)] = arguments else { return FluentValue::Error };
    let mut name = name.to_string();
    if let Some(initial) = name.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    name.into()
}
