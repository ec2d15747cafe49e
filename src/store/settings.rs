//! The optional settings file.

use toml::de::DeValue;

use super::disk::{self, FileError, Lock};
use super::{Store, toml_entries};
use crate::deal::Level;
use crate::named::Named;

/// The defaults that a player has chosen. Flags win over them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) level: Option<Level>,
    /// The AI's pause in milliseconds.
    pub(crate) pace: Option<u16>,
    pub(crate) theme: Option<String>,
    pub(crate) tutor: Option<bool>,
    pub(crate) mouse: Option<bool>,
    pub(crate) ascii: Option<bool>,
}

impl Settings {
    /// The longest pause, in milliseconds.
    pub(crate) const SLOWEST_PACE: u16 = 60_000;

    fn set(&mut self, key: &str, value: &DeValue<'_>) -> Result<(), String> {
        let text = || value.as_str().ok_or("expected text in quotes");
        let switch = || value.as_bool().ok_or("expected true or false");
        match key {
            "level" => self.level = Some(Level::from_name(text()?)?),
            "pace" => {
                let number = value
                    .as_integer()
                    .and_then(|n| u16::from_str_radix(n.as_str(), n.radix()).ok());
                let pace = number.filter(|&pace| pace <= Self::SLOWEST_PACE);
                self.pace = Some(pace.ok_or("expected milliseconds, from 0 to 60000")?);
            }
            "theme" => self.theme = Some(text()?.to_owned()),
            "tutor" => self.tutor = Some(switch()?),
            "mouse" => self.mouse = Some(switch()?),
            "ascii" => self.ascii = Some(switch()?),
            _ => {
                return Err(
                    "no such setting; there are level, pace, theme, tutor, mouse and ascii".into(),
                );
            }
        }
        Ok(())
    }
}

impl Store {
    /// `check_theme` says what is wrong with a theme's name, which only a front end knows.
    pub(crate) fn settings(
        &self,
        check_theme: impl Fn(&str) -> Result<(), String>,
    ) -> Result<Settings, FileError> {
        let path = self.settings_file();
        let text = disk::read_if_there(&path)?.unwrap_or_default();
        let mut settings = Settings::default();
        toml_entries(&path, &text, |key, value, _| {
            settings.set(key, value)?;
            value.as_str().filter(|_| key == "theme").map_or(Ok(()), &check_theme)
        })?;
        Ok(settings)
    }

    /// Makes a theme the default, and leaves the rest of the file as its owner wrote it.
    pub(crate) fn keep_theme(&self, name: &str) -> Result<(), FileError> {
        let (lock, path) = (Lock::acquire(&self.config)?, self.settings_file());
        let mut text = disk::read_if_there(&path)?.unwrap_or_default();
        let mut old_value = None;
        toml_entries(&path, &text, |key, _, place| {
            old_value = old_value.take().or((key == "theme").then_some(place));
            Ok(())
        })?;
        // A JSON string is also a TOML one.
        let quoted = serde_json::Value::from(name).to_string();
        match old_value {
            Some(place) => text.replace_range(place, &quoted),
            None => text.insert_str(0, &format!("theme = {quoted}\n")),
        }
        lock.write(&path, &text)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn read(text: &str) -> Result<Settings, FileError> {
        let (store, _folder) = Store::temporary();
        fs::write(store.settings_file(), text).unwrap();
        store.settings(|name| if name == "plaid" { Err("no such theme".into()) } else { Ok(()) })
    }

    #[test]
    fn every_setting_is_read() {
        let text = "\u{feff}level = 'hard'\r\npace = 1_000\ntheme = \"felt\"\ntutor = false\nmouse = false\nascii = true";
        let expected = Settings {
            level: Some(Level::Hard),
            pace: Some(1_000),
            theme: Some("felt".into()),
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
            ("theme = \"plaid\"", "theme"),
            ("colour = true", "colour"),
            ("tutor = false", "tutor"),
        ] {
            let message = read(&format!("# mine\ntutor = true\n{line}\n")).unwrap_err().to_string();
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
        assert!(store.keep_theme("felt").unwrap_err().to_string().contains("read-only"));
    }

    #[test]
    fn keeping_a_theme_changes_nothing_else() {
        let (store, _folder) = Store::temporary();
        fs::write(store.settings_file(), "# mine\npace = 0 # quick\n").unwrap();
        for name in ["felt", "mono"] {
            store.keep_theme(name).unwrap();
            let text = fs::read_to_string(store.settings_file()).unwrap();
            assert_eq!(text, format!("theme = \"{name}\"\n# mine\npace = 0 # quick\n"));
        }
    }
}
