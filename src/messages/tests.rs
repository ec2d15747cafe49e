//! The catalogue against the code.

use std::collections::{BTreeSet, HashMap};

use fluent_syntax::ast::{self, Entry};

use super::list::SIGNATURES;
use super::references::References;
use super::{Form, Language, Message, Name, variables};
use crate::game::Margin;
use crate::named::Named;

fn entries(language: Language) -> Vec<ast::Message<&'static str>> {
    let parse = |&file: &&'static str| {
        fluent_syntax::parser::parse(file).map_err(|(_, errors)| errors).unwrap()
    };
    let message = |entry| if let Entry::Message(message) = entry { Some(message) } else { None };
    language.files.iter().flat_map(|file| parse(file).body).filter_map(message).collect()
}

#[test]
fn each_language_has_each_message_once_and_nothing_unused() {
    let english = entries(Language::ENGLISH);
    // The lessons' own tests account for their English text.
    let lessons = english.iter().map(|entry| entry.id.name).filter(|id| id.starts_with("lesson-"));
    let ids = Vec::from_iter(SIGNATURES.iter().map(|&(id, _)| id).chain(lessons));
    for &language in Language::ALL {
        let mut used = BTreeSet::from_iter(
            ids.iter()
                .flat_map(|&id| References::of(id, language).messages.into_iter().chain([id])),
        );
        for entry in entries(language) {
            assert!(used.remove(entry.id.name), "{} is unused or defined twice", entry.id.name);
        }
        assert!(used.is_empty(), "not in {}: {used:?}", language.name());
    }
}

#[test]
fn a_translation_has_the_forms_of_the_english_and_no_other_variables() {
    let forms = |entry: &ast::Message<&'static str>| {
        BTreeSet::from_iter(entry.attributes.iter().map(|form| form.id.name))
    };
    let english = HashMap::<_, _>::from_iter(
        entries(Language::ENGLISH).iter().map(|entry| (entry.id.name, forms(entry))),
    );
    for &language in Language::ALL {
        for entry in entries(language) {
            let id = entry.id.name;
            let Some(expected) = english
                .get(id)
                .filter(|_| id.starts_with(char::is_uppercase) || id.starts_with("lesson-"))
            else {
                continue;
            };
            assert!(References::of(id, language).variables.is_subset(&variables(id)), "{id}");
            assert!(
                expected.iter().all(|form| *form == "short" || forms(&entry).contains(form)),
                "{id}"
            );
        }
    }
}

#[test]
fn each_message_uses_exactly_its_fields() {
    for &(id, fields) in SIGNATURES {
        assert_eq!(variables(id), fields.iter().copied().collect(), "{id}");
    }
}

#[test]
fn every_attribute_is_a_known_form() {
    let forms = [Form::Plain, Form::About, Form::Label, Form::Short];
    for attribute in
        Language::ALL.iter().copied().flat_map(entries).flat_map(|entry| entry.attributes)
    {
        let name = attribute.id.name;
        assert!(forms.iter().any(|form| form.attributes().contains(&name)), "{name}");
    }
}

#[test]
fn a_number_too_large_for_a_double_is_exact() {
    let result = Margin(-9_007_199_254_740_993);
    assert_eq!(Message::Ends { result }.to_string(), "lose by 9007199254740993");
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
