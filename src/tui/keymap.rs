//! Commands: one list feeds the keys, the footer and the help.

use crossterm::event::KeyCode;

use super::action::{Action, Direction};

/// An action, or a pair of opposite ones, with its keys and its words.
#[derive(Clone, Copy, Debug)]
pub(super) struct Binding {
    /// A key for each action in turn, then any further such sets.
    keys: &'static [KeyCode],
    pub(super) actions: &'static [Action],
    /// For the footer, which drops all but the first word when it is short of room.
    pub(super) label: Option<&'static str>,
    pub(super) help: &'static str,
}

impl Binding {
    pub(super) const fn new(
        keys: &'static [KeyCode],
        actions: &'static [Action],
        help: &'static str,
    ) -> Self {
        Self { keys, actions, label: None, help }
    }

    /// The same command, shown in the footer too.
    pub(super) const fn labelled(self, label: &'static str) -> Self {
        Self { label: Some(label), ..self }
    }

    pub(super) const fn unlabelled(self) -> Self {
        Self { label: None, ..self }
    }
}

pub(super) const SELECT: Binding = Binding::new(
    &[KeyCode::Up, KeyCode::Down, KeyCode::Char('k'), KeyCode::Char('j')],
    &[Action::Select(Direction::Back), Action::Select(Direction::Forward)],
    "move up or down",
)
.labelled("choose");
pub(super) const BACK: Binding = Binding::new(&[KeyCode::Esc], &[Action::Back], "go back");
pub(super) const HELP: Binding =
    Binding::new(&[KeyCode::Char('?'), KeyCode::F(1)], &[Action::Help], "show or hide this help")
        .labelled("help");
pub(super) const QUIT: Binding =
    Binding::new(&[KeyCode::Char('q')], &[Action::Quit], "quit, as Ctrl-C does").labelled("quit");
pub(super) const THEME: Binding =
    Binding::new(&[KeyCode::Char('c')], &[Action::NextTheme], "change the colour theme");

/// A command with the keys that it has to itself.
#[derive(Debug)]
pub(super) struct ActiveBinding {
    pub(super) command: Binding,
    sets: Vec<&'static [KeyCode]>,
}

impl ActiveBinding {
    /// Each set of keys as it is written: `←/→`, `h/l`.
    pub(super) fn names(&self) -> impl Iterator<Item = String> {
        self.sets.iter().map(|set| match set {
            [first, _, .., last] => format!("{}-{}", name(*first), name(*last)),
            _ => set.iter().map(|&key| name(key)).collect::<Vec<_>>().join("/"),
        })
    }
}

/// The commands in force at one moment.
#[derive(Debug)]
pub(super) struct Keymap(Vec<ActiveBinding>);

impl Keymap {
    /// A key goes to a text field if that wants it, and else to the first command that names it.
    pub(super) fn new(
        bindings: impl IntoIterator<Item = Binding>,
        typed: impl Fn(KeyCode) -> bool,
    ) -> Self {
        let mut used = Vec::new();
        let bind = |command: Binding| {
            let free =
                |set: &&[KeyCode]| set.iter().all(|&key| !typed(key) && !used.contains(&key));
            let sets: Vec<_> = command.keys.chunks(command.actions.len()).filter(free).collect();
            used.extend(sets.iter().copied().flatten());
            (!sets.is_empty()).then_some(ActiveBinding { command, sets })
        };
        Self(bindings.into_iter().filter_map(bind).collect())
    }

    pub(super) fn bindings(&self) -> &[ActiveBinding] {
        &self.0
    }

    /// Letters work with Caps Lock on, too.
    pub(super) fn action(&self, key: KeyCode) -> Option<Action> {
        let key = key.as_char().map_or(key, |letter| KeyCode::Char(letter.to_ascii_lowercase()));
        self.0.iter().find_map(|binding| {
            let place =
                binding.sets.iter().find_map(|set| set.iter().position(|&bound| bound == key))?;
            Some(binding.command.actions[place])
        })
    }
}

fn name(key: KeyCode) -> String {
    match key {
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        KeyCode::PageUp => "PgUp".into(),
        KeyCode::PageDown => "PgDn".into(),
        KeyCode::BackTab => "Shift-Tab".into(),
        // crossterm calls it Return on macOS, which the screens' own text would contradict.
        KeyCode::Enter => "Enter".into(),
        other => other.to_string(),
    }
}
