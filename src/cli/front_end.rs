//! The flags that choose and configure a front end, resolved once against the settings.

use std::env;
use std::io::{self, IsTerminal};
use std::time::Duration;

use clap::Args;

use super::failure::Failure;
use super::output::warn;
use super::saved;
use crate::messages::Message;
use crate::plain::Console;
use crate::state::PlayState;
use crate::store::{Saver, Settings, Store};
use crate::terminal::{self, BotMoves, Capabilities, Colours};
use crate::tui::{self, Glyphs, Preferences, Route, Themes};

#[derive(Debug, Default, Args)]
#[command(next_help_heading = "Display")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
struct DisplayArgs {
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

#[derive(Debug, Default, Args)]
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
pub(super) struct CoachArgs {
    /// In practice, do not ask before a move that throws away a win or a draw
    #[arg(long, overrides_with = "tutor")]
    no_tutor: bool,

    /// Keep the tutor on, whatever the settings
    #[arg(long)]
    tutor: bool,

    #[command(flatten)]
    prediction: PredictionArgs,
}

#[derive(Clone, Copy, Debug, Default, Args)]
#[command(next_help_heading = "Display")]
pub(super) struct PredictionArgs {
    /// Hide the prediction, par and the cost of moves until the game ends
    #[arg(long, overrides_with = "prediction")]
    no_prediction: bool,

    /// Show them, whatever the settings, and when two people play
    #[arg(long)]
    prediction: bool,
}

impl From<PredictionArgs> for CoachArgs {
    fn from(prediction: PredictionArgs) -> Self {
        Self { prediction, ..Self::default() }
    }
}

impl CoachArgs {
    /// For a game that is not practice, and so has no tutor to turn on.
    pub(super) fn refuse_tutor(self) -> Result<(), Failure> {
        if self.tutor { Err(Failure::Usage(Message::TutorOutsidePractice)) } else { Ok(()) }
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
    /// The theme that a flag or a lack of colour chooses.
    theme_override: Option<String>,
    theme_setting: Option<String>,
}

impl DisplayArgs {
    /// Text is already ASCII and leaves the mouse alone, but it cannot do the opposite.
    fn check_plain_flags(&self) -> Result<(), Failure> {
        let flags = [
            ("--theme", self.theme.is_some()),
            ("--mouse", self.mouse),
            ("--no-ascii", self.no_ascii),
        ];
        match flags.into_iter().find(|&(_, given)| given) {
            Some((flag, _)) => Err(Failure::Usage(Message::FlagNeedsFullScreen { flag })),
            None => Ok(()),
        }
    }
}

impl FrontEndArgs {
    pub(super) fn profile(&self, coach: CoachArgs) -> Result<Profile, Failure> {
        let (store, flags) = (saved::store()?, &self.display);
        let (settings, terminal) = (store.settings()?, Capabilities::detect());
        let preferences = Preferences {
            level: settings.level.unwrap_or_default(),
            home_level: None,
            pace: flags.pace.or(settings.pace).map(|pace| Duration::from_millis(pace.into())),
            tutor: switch(coach.tutor, coach.no_tutor).or(settings.tutor).unwrap_or(true),
            prediction: switch(coach.prediction.prediction, coach.prediction.no_prediction)
                .or(settings.prediction),
            mouse: switch(flags.mouse, flags.no_mouse)
                .or(settings.mouse)
                .unwrap_or(terminal.xterm_modes),
            glyphs: match switch(flags.ascii, flags.no_ascii).or(settings.ascii) {
                Some(false) => Glyphs::Unicode,
                None if terminal.unicode => Glyphs::Automatic,
                Some(true) | None => Glyphs::Ascii,
            },
        };
        let colourless = (terminal.colours == Colours::None).then(|| Themes::COLOURLESS.into());
        let theme_override = flags.theme.clone().or(colourless);
        Ok(Profile { store, preferences, theme_override, theme_setting: settings.theme })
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
                return Err(Failure::Usage(Message::PaceInReport));
            }
        }
        Ok(prints)
    }

    /// Only `--pace` itself makes text pause: the setting is meant for the full screen.
    pub(super) fn console(&self, saver: Saver) -> Result<Console, Failure> {
        self.display.check_plain_flags()?;
        Ok(Console::new(saver, Duration::from_millis(self.display.pace.unwrap_or(0).into())))
    }
}

impl Profile {
    /// A game set up for plain text.
    pub(super) fn plain_game(&self, state: PlayState) -> PlayState {
        let shown = self.preferences.prediction.unwrap_or(true);
        state
            .with_prediction(shown)
            .with_practice_hints(self.store.progress().unwrap_or_default().hints)
            .for_newcomer(self.store.is_new())
            .asking_before_help(io::stdin().is_terminal())
    }

    /// Only the full screen has a theme, so only it can be stopped by one that does not exist.
    fn themes(&self) -> Result<Themes, Failure> {
        let check = |name: &str| tui::check_theme_name(name, &self.store);
        match (&self.theme_override, &self.theme_setting) {
            (Some(name), _) => check(name).map_err(Failure::Usage)?,
            // The file is read again only to find the line of the mistake.
            (None, Some(name)) if check(name).is_err() => self.store.check_theme_setting(check)?,
            (None, _) => {}
        }
        let name = self.theme_override.as_deref().or(self.theme_setting.as_deref());
        Ok(Themes::starting_with(
            name.unwrap_or(Themes::DEFAULT),
            &self.store,
            Capabilities::detect().colours,
        )?)
    }

    /// Runs the full-screen front end.
    pub(super) fn open(self, start: Route) -> Result<(), Failure> {
        self.open_with_bots(start, None)
    }

    pub(super) fn open_with_bots(
        self,
        start: Route,
        moves: Option<BotMoves>,
    ) -> Result<(), Failure> {
        let themes = self.themes()?;
        if !io::stdout().is_terminal() || is_dumb() {
            return Err(Failure::Usage(Message::NeedsTerminal));
        }
        let exit = terminal::run(start, self.preferences, themes, self.store, moves)
            .map_err(Failure::Other)?;
        if let Some(error) = &exit.unsaved {
            warn(&Message::WarnNotSaved { error: error.message().into() });
        }
        exit.reraise_signal();
        Ok(())
    }
}
