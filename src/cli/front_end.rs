//! The flags that choose and configure a front end, resolved once against the settings.

use std::env;
use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::Context;
use clap::Args;

use super::failure::{Failure, warn};
use crate::plain::Console;
use crate::state::GameState;
use crate::store::{SaveFile, Settings, Store};
use crate::tui::{self, Preferences, StartScreen, Themes};

#[derive(Debug, Args)]
#[command(next_help_heading = "Display")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct DisplayArgs {
    /// The AI's pause in milliseconds; 0 also turns motion off
    #[arg(long, value_name = "MS")]
    #[arg(value_parser = clap::value_parser!(u16).range(..=i64::from(Settings::SLOWEST_PACE)))]
    pace: Option<u16>,

    /// default, felt, high-contrast, monochrome, or one of your own
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,

    /// Draw with ASCII only, as in a locale that is not UTF-8
    #[arg(long, overrides_with = "no_ascii")]
    ascii: bool,

    /// Draw with Unicode, whatever the locale and the settings
    #[arg(long)]
    no_ascii: bool,

    /// Leave the mouse to the terminal, so that text can be selected
    #[arg(long, overrides_with = "mouse")]
    no_mouse: bool,

    /// Use the mouse, whatever the settings
    #[arg(long)]
    mouse: bool,
}

/// For the commands that also work without the full screen.
#[derive(Debug, Args)]
#[command(next_help_heading = "Display")]
pub(super) struct FrontEndArgs {
    /// Go line by line, with no escape codes: for screen readers, pipes and dumb terminals
    #[arg(long)]
    plain: bool,

    #[command(flatten)]
    display: DisplayArgs,
}

#[derive(Clone, Copy, Debug, Default, Args)]
#[command(next_help_heading = "Display")]
pub(super) struct TutorArgs {
    /// In practice, do not ask before a move that throws away a win or a draw
    #[arg(long, overrides_with = "tutor")]
    no_tutor: bool,

    /// Keep the tutor on, whatever the settings
    #[arg(long)]
    tutor: bool,
}

impl TutorArgs {
    /// For a game that is not practice, and so has no tutor to turn on.
    pub(super) fn refuse_flag(self) -> Result<(), Failure> {
        if self.tutor {
            Err(Failure::usage("--tutor is for practice, and this game is not"))
        } else {
            Ok(())
        }
    }
}

/// What a pair of opposite flags asks for, if either is given.
fn switch(on: bool, off: bool) -> Option<bool> {
    (on || off).then_some(on)
}

fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// A player's files, and their settings with the flags laid over them.
pub(super) struct Profile {
    pub(super) store: Store,
    pub(super) preferences: Preferences,
    theme: String,
}

impl DisplayArgs {
    pub(super) fn profile(&self, tutor: TutorArgs) -> Result<Profile, Failure> {
        let store = Store::locate().map_err(anyhow::Error::from)?;
        let check = |name: &str| tui::check_theme_name(name, &store);
        let no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let chosen = self.theme.as_deref().or(no_colour.then_some(Themes::COLOURLESS));
        chosen.map_or(Ok(()), check).map_err(Failure::usage)?;
        // A theme that is overruled need not exist.
        let settings = store.settings(|name| if chosen.is_some() { Ok(()) } else { check(name) });
        let settings = settings.map_err(Failure::usage)?;
        let theme = chosen.or(settings.theme.as_deref()).unwrap_or(Themes::DEFAULT).to_owned();
        let preferences = Preferences {
            level: settings.level.unwrap_or_default(),
            pace: self.pace.or(settings.pace).map(|pace| Duration::from_millis(pace.into())),
            tutor: switch(tutor.tutor, tutor.no_tutor).or(settings.tutor).unwrap_or(true),
            mouse: switch(self.mouse, self.no_mouse).or(settings.mouse).unwrap_or(true),
            ascii: switch(self.ascii, self.no_ascii)
                .or(settings.ascii)
                .unwrap_or_else(|| !tui::shows_unicode()),
        };
        Ok(Profile { store, preferences, theme })
    }

    /// Text is already ASCII and leaves the mouse alone, but it cannot do the opposite.
    fn check_plain_flags(&self) -> Result<(), Failure> {
        let flags = [
            ("--theme", self.theme.is_some()),
            ("--mouse", self.mouse),
            ("--no-ascii", self.no_ascii),
        ];
        match flags.into_iter().find(|&(_, given)| given) {
            Some((flag, _)) => Err(Failure::usage(format!(
                "{flag} needs the full screen, and this output is plain text"
            ))),
            None => Ok(()),
        }
    }
}

impl FrontEndArgs {
    pub(super) fn profile(&self, tutor: TutorArgs) -> Result<Profile, Failure> {
        self.display.profile(tutor)
    }

    /// Whether a game goes line by line.
    pub(super) fn is_plain(&self) -> bool {
        self.plain || is_dumb()
    }

    /// Whether a report is printed instead of shown. `json` is the command's own flag.
    pub(super) fn prints(&self, json: bool) -> Result<bool, Failure> {
        let prints = json || self.is_plain() || !io::stdout().is_terminal();
        if prints {
            self.display.check_plain_flags()?;
            if self.display.pace.is_some() {
                return Err(Failure::usage("--pace has nothing to slow down in a printed report"));
            }
        }
        Ok(prints)
    }

    /// Only `--pace` itself makes text pause: the setting is meant for the full screen.
    pub(super) fn play_plain(&self, state: GameState, save_file: SaveFile) -> Result<(), Failure> {
        self.display.check_plain_flags()?;
        let pace = Duration::from_millis(self.display.pace.unwrap_or(0).into());
        let mut console = Console {
            input: io::stdin().lock(),
            output: io::stdout().lock(),
            errors: io::stderr(),
            pace,
        };
        Ok(console.run(state, save_file)?)
    }
}

impl Profile {
    /// Runs the full-screen front end.
    pub(super) fn open(self, opening: StartScreen) -> Result<(), Failure> {
        if !io::stdout().is_terminal() || is_dumb() {
            return Err(Failure::usage(
                "this needs a full-screen terminal; `cardrow play --plain` goes line by line \
                 without one",
            ));
        }
        let themes = Themes::starting_with(&self.theme, &self.store).map_err(Failure::usage)?;
        let exit = tui::run(opening, self.preferences, themes, self.store)
            .context("cannot use the terminal")?;
        if let Some(error) = &exit.unsaved {
            warn(format!("not saved: {error}"));
        }
        exit.reraise_signal();
        Ok(())
    }
}
