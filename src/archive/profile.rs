//! A player's progress, settings and themes.

use std::path::PathBuf;

use super::storage::{self, Folder, Storage};
use crate::format::{LARGEST_FILE, Settings, progress_file};
use crate::messages::FileError;
use crate::state::{Progress, ProgressEvent, RunLog};

const PROGRESS: &str = "progress.json";
const SETTINGS: &str = "settings.toml";

#[derive(Clone, Copy)]
pub(crate) struct Profile<'a>(pub(crate) &'a dyn Storage);

/// One of the player's own themes. A faulty one is reported only when it is chosen.
#[derive(Debug)]
pub(crate) struct ThemeFile {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    pub(crate) text: Result<String, FileError>,
}

impl Profile<'_> {
    pub(crate) fn has_played(self) -> bool {
        self.0.has(Folder::Games)
    }

    pub(crate) fn progress(self) -> Result<Progress, FileError> {
        storage::or_default(storage::parse(self.0, Folder::Data, PROGRESS, progress_file::read))
    }

    pub(super) fn add_progress(self, event: ProgressEvent) -> Result<(), FileError> {
        self.change_progress(|progress| _ = progress.apply(event))
    }

    /// Returns the run that is now kept. That is another window's, if it has a step that this lacks.
    pub(super) fn save_run(self, log: &RunLog) -> Result<RunLog, FileError> {
        self.change_progress(|progress| match progress.run(log.chosen_seed()) {
            Some(kept) if !log.follows(kept) => kept.clone(),
            _ => {
                progress.keep_run(log.clone());
                log.clone()
            }
        })
    }

    /// Reads, changes and writes the progress under one lock. A file that cannot be read is left
    /// as it is.
    fn change_progress<T>(self, change: impl FnOnce(&mut Progress) -> T) -> Result<T, FileError> {
        let writer = self.0.lock(Folder::Data)?;
        let mut progress = self.progress()?;
        let answer = change(&mut progress);
        let text = progress_file::write(progress);
        writer.write(PROGRESS, &text.map_err(|it| it.at(&self.0.path(Folder::Data, PROGRESS)))?)?;
        Ok(answer)
    }

    pub(crate) fn settings(self) -> Result<Settings, FileError> {
        storage::or_default(storage::parse(self.0, Folder::Config, SETTINGS, Settings::read))
    }

    /// Checks the name of the theme in the settings, and reports a mistake with its line.
    #[cfg(feature = "cli")]
    pub(crate) fn check_theme_setting(
        self,
        check: impl Fn(&str) -> Result<(), crate::messages::Message>,
    ) -> Result<(), FileError> {
        storage::parse(self.0, Folder::Config, SETTINGS, |text| Settings::check_theme(text, check))
    }

    pub(super) fn set_setting(self, key: &str, value: &str) -> Result<(), FileError> {
        let writer = self.0.lock(Folder::Config)?;
        let file = storage::or_default(self.0.read(Folder::Config, SETTINGS, LARGEST_FILE))?;
        let text = Settings::edited(file, key, value);
        writer.write(SETTINGS, &text.map_err(|it| it.at(&self.0.path(Folder::Config, SETTINGS)))?)
    }

    /// In the order of their names.
    pub(crate) fn themes(self) -> Vec<ThemeFile> {
        let mut files = self.0.list(Folder::Themes).unwrap_or_default();
        files.sort();
        let theme = |file: &str| {
            Some(ThemeFile {
                name: file.strip_suffix(".toml")?.to_owned(),
                path: self.0.path(Folder::Themes, file),
                text: storage::parse(self.0, Folder::Themes, file, |text| Ok(text.to_owned())),
            })
        };
        files.iter().filter_map(|file| theme(file)).collect()
    }
}
