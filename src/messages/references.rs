//! The variables and the other messages that a message refers to.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::{Language, catalogue};

/// The variables that a message uses, in any of its forms.
pub(crate) fn variables(id: &str) -> BTreeSet<&'static str> {
    References::of(id, Language::current()).variables
}

/// All that a message refers to, directly or through other messages.
pub(super) struct References {
    language: Language,
    pub(super) variables: BTreeSet<&'static str>,
    pub(super) messages: BTreeSet<&'static str>,
}

impl References {
    pub(super) fn of(id: &str, language: Language) -> Self {
        let mut references =
            Self { language, variables: BTreeSet::new(), messages: BTreeSet::new() };
        references.visit_message(id);
        references
    }

    fn visit_message(&mut self, id: &str) {
        let Some(message) = catalogue::bundle(self.language).get_message(id) else { return };
        let attributes = message.attributes().map(|attribute| attribute.value());
        for pattern in message.value().into_iter().chain(attributes) {
            self.visit_pattern(pattern);
        }
    }

    fn visit_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(inline) => self.visit_inline(inline),
                Expression::Select { selector, variants } => {
                    self.visit_inline(selector);
                    for variant in variants {
                        self.visit_pattern(&variant.value);
                    }
                }
            }
        }
    }

    fn visit_inline(&mut self, expression: &InlineExpression<&'static str>) {
        match expression {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name);
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                for argument in &arguments.positional {
                    self.visit_inline(argument);
                }
            }
            InlineExpression::MessageReference { id, .. } => {
                let is_new = self.messages.insert(id.name);
                if is_new {
                    self.visit_message(id.name);
                }
            }
            _ => {}
        }
    }
}
