//! The Fluent files, which are parsed on first use.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

pub(super) const FILES: [&str; 6] = [
    include_str!("../../assets/messages/en/game.ftl"),
    include_str!("../../assets/messages/en/screens.ftl"),
    include_str!("../../assets/messages/en/lessons.ftl"),
    include_str!("../../assets/messages/en/plain.ftl"),
    include_str!("../../assets/messages/en/commands.ftl"),
    include_str!("../../assets/messages/en/errors.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(Vec::from_iter("en".parse()));
    // Terminals would draw the Unicode isolation marks that Fluent puts around each value.
    bundle.set_use_isolating(false);
    bundle.add_function("OUTCOME", outcome).ok();
    bundle.add_function("ABS", magnitude).ok();
    for file in FILES {
        // The tests check the syntax. Here a faulty entry would only be left out.
        let resource = FluentResource::try_new(file.into()).unwrap_or_else(|(parsed, _)| parsed);
        bundle.add_resource_overriding(resource);
    }
    bundle
});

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
    let pattern = BUNDLE.get_message(id).and_then(|message| {
        let attribute = form.attributes().iter().find_map(|name| message.get_attribute(name));
        attribute.map(|attribute| attribute.value()).or(message.value())
    });
    let mut errors = Vec::new();
    let text = pattern.map(|pattern| BUNDLE.format_pattern(pattern, Some(arguments), &mut errors));
    debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
    text.map_or_else(|| id.to_owned(), Into::into)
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

/// The variables that a message uses, in any of its forms.
pub(crate) fn variables(id: &str) -> BTreeSet<&'static str> {
    References::of(id).variables
}

/// All that a message refers to, directly or through other messages.
#[derive(Default)]
pub(super) struct References {
    pub(super) variables: BTreeSet<&'static str>,
    pub(super) messages: BTreeSet<&'static str>,
}

impl References {
    pub(super) fn of(id: &str) -> Self {
        let mut references = Self::default();
        if let Some(message) = BUNDLE.get_message(id) {
            let attributes = message.attributes().map(|attribute| attribute.value());
            message.value().into_iter().chain(attributes).for_each(|form| references.pattern(form));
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
            InlineExpression::MessageReference { id, .. } => {
                let inner = Self::of(id.name);
                self.variables.extend(inner.variables);
                self.messages.extend(inner.messages.into_iter().chain([id.name]));
            }
            _ => {}
        }
    }
}
