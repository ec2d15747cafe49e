//! A theme: a style for each role that text can have.

use std::ops::Index;

use ratatui::style::{Color, Modifier, Style};

use super::toml_file;
use crate::messages::{FileProblem, Message, shortened};
use crate::named::Named;

/// What a piece of text is for. Its name is its key in a theme file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Role {
    Base,
    Muted,
    Strong,
    Accent,
    Selected,
    You,
    Rival,
    Good,
    Bad,
    Card,
    /// A card that can be taken now.
    Open,
    /// The border of such a card.
    Rim,
    RedSuit,
    /// A card that has been taken.
    YourCard,
    RivalCard,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Theme([Style; Role::ALL.len()]);

impl Theme {
    #[cfg(test)]
    pub(crate) const fn styles(&self) -> &[Style] {
        &self.0
    }

    /// This theme with the roles that a file sets.
    pub(crate) fn overlaid(mut self, text: &str) -> Result<Self, FileProblem> {
        let file = toml_file::entries(text, |key, value| {
            let role = Role::ALL.iter().find(|role| role.name() == key);
            let &role = role.ok_or_else(|| Message::UnknownRole { names: Role::names() })?;
            self.0[role as usize] = style(value.as_str().ok_or(Message::ExpectedStyle)?)?;
            Ok(())
        })?;
        // A side's cards follow its colour, unless the file gives them their own.
        for (side, card) in [(Role::You, Role::YourCard), (Role::Rival, Role::RivalCard)] {
            if file.contains_key(side.name()) && !file.contains_key(card.name()) {
                self.0[card as usize] = self[side];
            }
        }
        Ok(self)
    }
}

impl Index<Role> for Theme {
    type Output = Style;

    fn index(&self, role: Role) -> &Style {
        &self.0[role as usize]
    }
}

/// Reads a style such as `bold cyan on black`.
fn style(text: &str) -> Result<Style, Message> {
    let colour = |word: &str| {
        word.parse::<Color>().map_err(|_| Message::UnknownColour { word: shortened(word, 40) })
    };
    let mut style = Style::new();
    let mut words = text.split_whitespace();
    while let Some(word) = words.next() {
        style = match word {
            "bold" => style.add_modifier(Modifier::BOLD),
            "dim" => style.add_modifier(Modifier::DIM),
            "italic" => style.add_modifier(Modifier::ITALIC),
            "underline" => style.add_modifier(Modifier::UNDERLINED),
            "reverse" => style.add_modifier(Modifier::REVERSED),
            "on" => style.bg(colour(words.next().unwrap_or(word))?),
            _ => style.fg(colour(word)?),
        };
    }
    Ok(style)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_1_file_opens_whole() {
        let text = include_str!("../../tests/fixtures/theme-v1.toml");
        let theme = Theme::default().overlaid(text).unwrap();
        let plain = Style::new();
        for (role, style) in [
            (Role::Base, plain.white().bg(Color::Rgb(0x10, 0x20, 0x30))),
            (Role::Muted, plain.dim()),
            (Role::Strong, plain.bold().fg(Color::Indexed(231))),
            (Role::Accent, plain.underlined().light_cyan()),
            (Role::Selected, plain.reversed()),
            (Role::You, plain.italic().green()),
            (Role::Rival, plain.fg(Color::Rgb(0xff, 0x80, 0))),
            (Role::Good, plain.bold().dim().fg(Color::Indexed(46))),
            (Role::Bad, plain.on_red()),
            (Role::Card, plain.black().on_white()),
            (Role::Open, plain.fg(Color::Indexed(16)).bg(Color::Indexed(229))),
            (Role::Rim, plain.dark_gray()),
            (Role::RedSuit, plain),
            (Role::YourCard, plain.italic().green()),
        ] {
            assert_eq!(theme[role], style, "{role:?}");
        }
    }
}
