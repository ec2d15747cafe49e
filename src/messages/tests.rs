//! The catalogue against the code.

use std::collections::BTreeSet;

use fluent_syntax::ast::{self, Entry};

use super::catalogue::{FILES, References, SOURCES};
use super::list::SIGNATURES;
use super::{Form, Message, Name, variables};
use crate::game::Margin;

fn entries() -> Vec<ast::Message<&'static str>> {
    let parse = |file| fluent_syntax::parser::parse(file).map_err(|(_, errors)| errors).unwrap();
    let message = |entry| if let Entry::Message(message) = entry { Some(message) } else { None };
    FILES.into_iter().flat_map(|file| parse(file).body).filter_map(message).collect()
}

#[test]
fn the_catalogue_has_each_message_once_and_nothing_unused() {
    let mut used = BTreeSet::new();
    for &(id, _) in SIGNATURES {
        used.extend(References::of(id).messages.into_iter().chain([id]));
    }
    // The lessons' own tests account for their text.
    for entry in entries().iter().filter(|entry| !entry.id.name.starts_with("lesson-")) {
        assert!(used.remove(entry.id.name), "{} is unused or defined twice", entry.id.name);
    }
    assert!(used.is_empty(), "not in the catalogue: {used:?}");
}

#[test]
fn each_message_uses_exactly_its_fields() {
    for &(id, fields) in SIGNATURES {
        assert!(SOURCES.contains_key(id), "{id}");
        assert_eq!(variables(id), fields.iter().copied().collect(), "{id}");
    }
}

#[test]
fn every_attribute_is_a_known_form() {
    let forms = [Form::Plain, Form::About, Form::Label, Form::Short];
    for attribute in entries().iter().flat_map(|entry| &entry.attributes) {
        let name = attribute.id.name;
        assert!(forms.iter().any(|form| form.attributes().contains(&name)), "{name}");
    }
}

#[test]
fn a_number_too_large_for_a_double_is_exact() {
    let result = Margin(-9_007_199_254_740_993);
    assert_eq!(Message::Hint { result, best: false }.to_string(), "lose by 9007199254740993");
}

#[test]
fn a_count_selects_its_plural_and_a_name_its_verb() {
    let cards = [1, 2].map(|count| Message::Cards { count }.to_string());
    assert_eq!(cards, ["1 card", "2 cards"]);
    let wins = [Name::You, Name::Ai].map(|who| Message::Won { who, high: 3, low: 2 }.to_string());
    assert_eq!(wins, ["You win 3 to 2", "AI wins 3 to 2"]);
}

#[test]
fn control_characters_in_any_text_are_escaped() {
    let message = Message::ThemeChosen { name: "a\x1b[2J\u{9b}\u{202e}".into() };
    assert_eq!(message.to_string(), r"Theme: a\u{1b}[2J\u{9b}\u{202e}");
}
