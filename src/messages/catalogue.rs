//! The Fluent files. Parsing them whole would add a third to the launch time, so each entry is
//! parsed when it is first used.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use memchr::memmem;

use super::Language;
use crate::named::Named;

/// An entry runs from its id to the next line that begins with one. English stands in for any
/// that a language lacks. Few are ever looked up, so an index would cost more than it saves.
fn source(language: Language, id: &str) -> Option<&'static str> {
    let start = format!("\n{id} =");
    let finder = memmem::Finder::new(&start);
    let mut files = language.1.iter().chain(Language::ENGLISH.1);
    let rest = files.find_map(|file| Some(&file[finder.find(file.as_bytes())? + 1..]))?;
    let mut lines = rest.match_indices('\n').map(|(newline, _)| newline + 1);
    let next = lines.find(|&line| rest[line..].starts_with(|c: char| c.is_ascii_alphabetic()));
    Some(&rest[..next.unwrap_or(rest.len())])
}

struct Catalogue {
    language: Language,
    /// The entries that have been parsed so far.
    bundle: FluentBundle<FluentResource>,
}

thread_local! {
    static CATALOGUES: RefCell<HashMap<&'static str, Catalogue>> = RefCell::default();
}

impl Catalogue {
    fn with_current<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        let language = Language::current();
        CATALOGUES.with_borrow_mut(|all| {
            work(all.entry(language.name()).or_insert_with(|| Self::new(language)))
        })
    }

    fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(Vec::from_iter(language.name().parse()));
        // Terminals would draw the Unicode isolation marks that Fluent puts around each value.
        bundle.set_use_isolating(false);
        bundle.add_function("OUTCOME", outcome).ok();
        bundle.add_function("ABS", magnitude).ok();
        bundle.add_function("CAPITAL", capital).ok();
        Self { language, bundle }
    }

    /// Adds an entry and those that it refers to, unless they are there already.
    fn load(&mut self, id: &str) {
        if !self.bundle.has_message(id)
            && let Some(source) = source(self.language, id)
            && let Ok(resource) = FluentResource::try_new(source.into())
        {
            self.bundle.add_resource_overriding(resource);
            // A reference to another entry is a placeable that begins with its id.
            let is_id = |text: &&str| text.starts_with(|c: char| c.is_ascii_alphabetic());
            for placeable in source.split("{ ").skip(1).filter(is_id) {
                self.load(placeable.split([' ', '.']).next().unwrap_or_default());
            }
        }
    }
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
    Catalogue::with_current(|catalogue| {
        catalogue.load(id);
        let bundle = &catalogue.bundle;
        let pattern = bundle.get_message(id).and_then(|message| {
            let attribute = form.attributes().iter().find_map(|name| message.get_attribute(name));
            attribute.map(|attribute| attribute.value()).or(message.value())
        });
        let mut errors = Vec::new();
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), Into::into)
    })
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
    name.get_mut(..1).map(str::make_ascii_uppercase);
    name.into()
}

/// The variables that a message uses, in any of its forms.
pub(crate) fn variables(id: &str) -> BTreeSet<&'static str> {
    References::of(id, Language::current()).variables
}

/// All that a message refers to, directly or through other messages.
#[derive(Default)]
pub(super) struct References {
    pub(super) variables: BTreeSet<&'static str>,
    pub(super) messages: BTreeSet<&'static str>,
}

impl References {
    pub(super) fn of(id: &str, language: Language) -> Self {
        let mut references = Self::default();
        let parsed = source(language, id)
            .and_then(|source| fluent_syntax::parser::parse_runtime(source).ok());
        if let Some(Entry::Message(message)) =
            parsed.as_ref().and_then(|parsed| parsed.body.first())
        {
            let attributes = message.attributes.iter().map(|attribute| &attribute.value);
            message.value.iter().chain(attributes).for_each(|form| references.pattern(form));
        }
        for inner in references.messages.clone().into_iter().map(|id| Self::of(id, language)) {
            references.variables.extend(inner.variables);
            references.messages.extend(inner.messages);
        }
        references
    }

    fn pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.inline(inline);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.inline(selector);
                    for variant in variants {
                        self.pattern(&variant.value);
                    }
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn inline(&mut self, expression: &InlineExpression<&'static str>) {
        match expression {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::MessageReference { id, .. } => _ = self.messages.insert(id.name),
            _ => {}
        }
    }
}
