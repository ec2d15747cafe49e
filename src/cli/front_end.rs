//! The flags that choose and configure a front end, resolved once against the settings.

use std::env;
use std::io::{self, IsTerminal};
use std::time::Duration;

use clap::Args;

use crate::ai::Seed;
use crate::archive::Profile;
use crate::cli::output::failure::Failure;
use crate::cli::output::warn;
use crate::cli::saved;
use crate::format::Settings;
use crate::messages::Message;
use crate::plain::Console;
use crate::state::{Glyphs, Preferences, Progress, Session};
use crate::store::Store;
use crate::terminal::{Capabilities, FullScreen};
use crate::tournament::BotGame;
use crate::tui::{Colours, Route, Themes};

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

/// The front end that the flags choose, with the player's settings laid under them.
pub(super) struct FrontEnd<'a> {
    args: &'a FrontEndArgs,
    settings: Settings,
    pub(super) store: Store,
    pub(super) preferences: Preferences,
    pub(super) bots: Option<BotGame>,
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
    pub(super) fn resolve(&self, coach: CoachArgs) -> Result<FrontEnd<'_>, Failure> {
        let store = saved::store()?;
        let flags = &self.display;
        let mut settings = Profile(&store).settings()?;
        let PredictionArgs { prediction, no_prediction } = coach.prediction;
        settings.pace = flags.pace.or(settings.pace);
        settings.tutor = switch(coach.tutor, coach.no_tutor).or(settings.tutor);
        settings.prediction = switch(prediction, no_prediction).or(settings.prediction);
        settings.mouse = switch(flags.mouse, flags.no_mouse).or(settings.mouse);
        settings.ascii = switch(flags.ascii, flags.no_ascii).or(settings.ascii);
        let mut preferences = settings.preferences();
        if preferences.glyphs == Glyphs::Automatic && !Capabilities::detect().unicode {
            preferences.glyphs = Glyphs::Ascii;
        }
        Ok(FrontEnd { args: self, settings, store, preferences, bots: None })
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
}

impl FrontEnd<'_> {
    pub(super) fn is_plain(&self) -> bool {
        self.args.is_plain()
    }

    /// Runs until the player leaves.
    pub(super) fn open(self, route: Route) -> Result<(), Failure> {
        if self.is_plain() { self.open_plain(route) } else { self.open_full_screen(route) }
    }

    fn session(&self, progress: Progress) -> Session {
        Session::new(self.preferences, progress, Profile(&self.store).has_played(), Seed::fresh())
    }

    fn open_plain(self, route: Route) -> Result<(), Failure> {
        let flags = &self.args.display;
        flags.check_plain_flags()?;
        // Only `--pace` itself makes text pause: the setting is meant for the full screen.
        let pace = Duration::from_millis(flags.pace.unwrap_or(0).into());
        let mut console =
            Console::new(self.session(saved::progress(&self.store)), self.store, pace);
        Ok(console.open(route).map_err(Failure::usage)??)
    }

    fn open_full_screen(self, route: Route) -> Result<(), Failure> {
        let terminal = Capabilities::detect();
        let themes = self.themes(terminal.colours())?;
        if !io::stdout().is_terminal() {
            return Err(Failure::Usage(Message::NeedsTerminal));
        }
        let (progress, notice) = match Profile(&self.store).progress() {
            Ok(progress) => (progress, None),
            Err(error) => (Progress::default(), Some(error.skipped())),
        };
        let full_screen = FullScreen {
            session: self.session(progress),
            store: self.store,
            themes,
            mouse: self.settings.mouse.unwrap_or(terminal.xterm_modes),
            notice,
            bots: self.bots,
        };
        let exit = full_screen.run(route).map_err(Failure::Other)?;
        if let Some(error) = &exit.unsaved {
            warn(&Message::WarnNotSaved { error: error.message().into() });
        }
        exit.reraise_signal();
        Ok(())
    }

    /// Only the full screen has a theme, so only it can be stopped by one that does not exist.
    fn themes(&self, colours: Colours) -> Result<Themes, Failure> {
        let profile = Profile(&self.store);
        let mut themes = Themes::new(profile.themes(), colours);
        let name = if let Some(name) = &self.args.display.theme {
            themes.check_name(name).map_err(Failure::Usage)?;
            name
        } else if colours == Colours::None {
            Themes::COLOURLESS
        } else if let Some(name) = &self.settings.theme {
            profile.check_theme_setting(|name| themes.check_name(name))?;
            name
        } else {
            Themes::DEFAULT
        };
        themes.select(name)?;
        Ok(themes)
    }
}
