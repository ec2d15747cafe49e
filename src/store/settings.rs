//! The optional settings file.

use toml_edit::Item;

use super::lock::Lock;
use super::{FileError, Store, TextFile, disk, toml_entries};
use crate::deal::Level;
use crate::messages::{Language, Message};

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
            "level" => self.level = Some(disk::choice(text()?)?),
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
            "lang" => self.language = Some(disk::choice(text()?)?),
            _ => return Err(Message::UnknownSetting),
        }
        Ok(())
    }
}

impl Store {
    pub(crate) fn settings(&self) -> Result<Settings, FileError> {
        let mut settings = Settings::default();
        self.each_setting(|key, value| settings.set(key, value))?;
        Ok(settings)
    }

    /// Checks the name of the theme in the settings, and reports a mistake with its line.
    pub(crate) fn check_theme_setting(
        &self,
        check: impl Fn(&str) -> Result<(), Message>,
    ) -> Result<(), FileError> {
        self.each_setting(|key, value| {
            value.as_str().filter(|_| key == "theme").map_or(Ok(()), &check)
        })
    }

    fn each_setting(
        &self,
        accept: impl FnMut(&str, &Item) -> Result<(), Message>,
    ) -> Result<(), FileError> {
        let path = self.settings_file();
        let Some(file) = disk::if_there(TextFile::read(&path))? else { return Ok(()) };
        toml_entries(&path, &file.text, accept).map(drop)
    }

    /// Changes one setting, and leaves the rest of the file as its owner wrote it.
    pub(crate) fn set_setting(&self, key: &str, value: &toml_edit::Value) -> Result<(), FileError> {
        let (lock, path) = (Lock::acquire(&self.config)?, self.settings_file());
        let mut file = disk::if_there(TextFile::read(&path))?.unwrap_or_default();
        let old = toml_entries(&path, &file.text, |_, _| Ok(()))?.get(key).and_then(Item::span);
        match old {
            Some(span) => file.text.replace_range(span, &value.to_string()),
            None => file.push_line(&format!("{key} = {value}")),
        }
        lock.write(&path, &file.encode())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn read(text: &str) -> Result<Settings, FileError> {
        let (store, _folder) = Store::temporary();
        fs::write(store.settings_file(), text).unwrap();
        store.settings()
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
    fn a_read_only_file_is_not_replaced() {
        let (store, _folder) = Store::temporary();
        let mut permissions =
            fs::File::create(store.settings_file()).unwrap().metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(store.settings_file(), permissions).unwrap();
        assert!(
            store
                .set_setting("theme", &"felt".into())
                .unwrap_err()
                .message()
                .to_string()
                .contains("read-only")
        );
    }

    #[test]
    fn keeping_a_theme_changes_no_other_byte_in_any_encoding() {
        type Encode = fn(&str) -> Vec<u8>;
        let encodings: [Encode; 7] = [
            |text| text.into(),
            |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
            |text| [b"# \xc9\xe8\xd6\xc3 \x01\xff\n", text.as_bytes()].concat(),
            |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for encode in encodings {
            let (store, _folder) = Store::temporary();
            fs::write(store.settings_file(), encode("# 设置\npace = 0 # quick")).unwrap();
            for name in ["felt", "海"] {
                store.set_setting("theme", &name.into()).unwrap();
                let expected = encode(&format!("# 设置\npace = 0 # quick\ntheme = \"{name}\"\n"));
                assert_eq!(fs::read(store.settings_file()).unwrap(), expected);
                assert_eq!(store.settings().unwrap().theme.unwrap(), name);
            }
        }
    }
}
