//! Keys from input methods and layouts other than English.

/// The Russian layout, and the English keys in the same places.
const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбю";
const ENGLISH: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";

/// The key that was pressed, as a binding names it: in English, and without Caps Lock.
pub(super) fn command_key(character: char) -> char {
    let lower = match character {
        '\u{3000}' => ' ',
        '【' => '[',
        '】' => ']',
        _ => half_width(character).to_lowercase().next().unwrap_or(character),
    };
    let mut places = RUSSIAN.chars().zip(ENGLISH.chars());
    places.find(|&(russian, _)| russian == lower).map_or(lower, |(_, english)| english)
}

/// What a key puts in a text field. Full-width digits and the minus become ASCII. Other punctuation
/// is left alone, since a row reads `，` and `,` differently.
pub(super) fn typed_character(character: char) -> char {
    match half_width(character) {
        narrow @ ('0'..='9' | '-') => narrow,
        _ => character,
    }
}

/// The ASCII form of a full-width character, which Unicode places at a fixed distance from it.
fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ => character,
    }
}
