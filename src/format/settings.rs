//! The optional settings file.

use std::time::Duration;

use toml_edit::Item;

use super::toml_file;
use crate::deal::Level;
use crate::messages::{FileProblem, Language, Message, choice};
use crate::state::{Glyphs, Preferences};

/// The defaults that a player has chosen. Flags win over them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) level: Option<Level>,
    /// The AI's pause in milliseconds.
    pub(crate) pace: Option<u16>,
    pub(crate) theme: Option<String>,
    pub(crate) tutor: Option<bool>,
    pub(crate) prediction: Option<bool>,
    pub(crate) mouse: Option<bool>,
    pub(crate) ascii: Option<bool>,
    pub(crate) language: Option<Language>,
}

impl Settings {
    /// The longest pause, in milliseconds.
    pub(crate) const SLOWEST_PACE: u16 = 60_000;

    fn set(&mut self, key: &str, value: &Item) -> Result<(), Message> {
        let text = || value.as_str().ok_or(Message::ExpectedText);
        let switch = || value.as_bool().ok_or(Message::ExpectedBoolean);
        match key {
            "level" => self.level = Some(choice(text()?)?),
            "pace" => {
                let number = value.as_integer().and_then(|number| number.try_into().ok());
                let pace = number.filter(|&pace| pace <= Self::SLOWEST_PACE);
                self.pace = Some(pace.ok_or(Message::ExpectedPace)?);
            }
            "theme" => self.theme = Some(text()?.to_owned()),
            "tutor" => self.tutor = Some(switch()?),
            "prediction" => self.prediction = Some(switch()?),
            "mouse" => self.mouse = Some(switch()?),
            "ascii" => self.ascii = Some(switch()?),
            "lang" => self.language = Some(choice(text()?)?),
            _ => return Err(Message::UnknownSetting),
        }
        Ok(())
    }

    /// The preferences that these settings give, before any flag or terminal has had its say.
    pub(crate) fn preferences(&self) -> Preferences {
        Preferences {
            level: self.level.unwrap_or_default(),
            home_level: None,
            pace: self.pace.map(|pace| Duration::from_millis(pace.into())),
            tutor: self.tutor.unwrap_or(true),
            prediction: self.prediction,
            asks_first: true,
            glyphs: match self.ascii {
                Some(true) => Glyphs::Ascii,
                Some(false) => Glyphs::Unicode,
                None => Glyphs::Automatic,
            },
        }
    }

    pub(crate) fn read(text: &str) -> Result<Self, FileProblem> {
        let mut settings = Self::default();
        toml_file::entries(text, |key, value| settings.set(key, value))?;
        Ok(settings)
    }

    /// Checks the name of the theme in the settings, and reports a mistake with its line.
    #[cfg(feature = "cli")]
    pub(crate) fn check_theme(
        text: &str,
        check: impl Fn(&str) -> Result<(), Message>,
    ) -> Result<(), FileProblem> {
        let check_entry = |key: &str, value: &Item| match value.as_str() {
            Some(name) if key == "theme" => check(name),
            _ => Ok(()),
        };
        toml_file::entries(text, check_entry).map(drop)
    }

    /// A file with one setting changed, and every other byte as its owner wrote it. That is only
    /// possible if the file is UTF-8.
    pub(crate) fn edited(file: Vec<u8>, key: &str, value: &str) -> Result<String, FileProblem> {
        let mut text = String::from_utf8(file).map_err(|_| Message::FileNotUtf8)?;
        let value = toml_edit::Value::from(value).to_string();
        let old = toml_file::entries(&text, |_, _| Ok(()))?.get(key).and_then(Item::span);
        if let Some(span) = old {
            text.replace_range(span, &value);
        } else {
            let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
            if !text.is_empty() && !text.ends_with('\n') {
                text.push_str(line_end);
            }
            text.extend([key, " = ", &value, line_end]);
        }
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::decode;
    use crate::messages::FileError;

    fn read(text: &str) -> Result<Settings, FileError> {
        Settings::read(&decode(text.as_bytes())).map_err(|it| it.at("settings.toml".as_ref()))
    }

    #[test]
    fn every_setting_is_read() {
        let text = "\u{feff}level = 'hard'\r\npace = 1_000\ntheme = \"felt\"\ntutor = false\nmouse = false\nascii = true\nprediction = false\nlang = 'en'";
        let expected = Settings {
            language: Some(Language::ENGLISH),
            level: Some(Level::Hard),
            pace: Some(1_000),
            theme: Some("felt".into()),
            prediction: Some(false),
            tutor: Some(false),
            mouse: Some(false),
            ascii: Some(true),
        };
        assert_eq!(read(text).unwrap(), expected);
    }

    #[test]
    fn a_version_1_file_opens_whole() {
        let expected = Settings {
            level: Some(Level::Hard),
            pace: Some(1_000),
            theme: Some("sea".into()),
            prediction: None,
            language: None,
            tutor: Some(false),
            mouse: Some(false),
            ascii: Some(true),
        };
        assert_eq!(read(include_str!("../../tests/fixtures/settings-v1.toml")).unwrap(), expected);
    }

    #[test]
    fn a_mistake_is_named_by_file_line_and_key() {
        for (line, key) in [
            ("level = \"tough\"", "level"),
            ("level = hard", "level"),
            ("pace = -1", "pace"),
            ("pace = 60001", "pace"),
            ("mouse = \"no\"", "mouse"),
            ("colour = true", "colour"),
            ("tutor = false", "tutor"),
        ] {
            let message =
                read(&format!("# mine\ntutor = true\n{line}\n")).unwrap_err().message().to_string();
            assert!(message.contains(&format!("settings.toml: line 3: `{key}`: ")), "{message}");
        }
    }

    #[test]
    fn keeping_a_theme_changes_no_other_byte() {
        let forms: [fn(&str) -> String; 2] =
            [str::to_owned, |text| format!("\u{feff}{}", text.replace('\n', "\r\n"))];
        for form in forms {
            let mut text = form("# 设置\npace = 0 # quick");
            for name in ["felt", "海"] {
                text = Settings::edited(text.into(), "theme", name).unwrap();
                assert_eq!(text, form(&format!("# 设置\npace = 0 # quick\ntheme = \"{name}\"\n")));
            }
        }
    }

    #[test]
    fn a_file_that_is_not_utf8_is_read_but_not_rewritten() {
        let utf16 = Vec::from_iter("\u{feff}pace = 7".encode_utf16().flat_map(u16::to_le_bytes));
        let gbk_comment = b"# \xc9\xe8\xd6\xc3\npace = 7".to_vec();
        for file in [utf16, gbk_comment] {
            assert_eq!(Settings::read(&decode(&file)).unwrap().pace, Some(7));
            assert!(Settings::edited(file, "theme", "felt").is_err());
        }
    }
}
