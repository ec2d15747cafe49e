//! Key bindings: one list feeds the keys, the footer and the help.

use tui_input::InputRequest;

use super::Key;
use super::keyboard_layout::typed_character;
use crate::messages::Message;
use crate::state::Direction;

#[rustfmt::skip]
pub(super) const DIGITS: &[Key] = {
    use Key::Char;
    &[Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7'), Char('8'), Char('9')]
};

/// An action, or a few related ones, with its keys and its description.
#[derive(Clone, Debug)]
pub(super) struct Binding<A> {
    /// Each set has a key for each action.
    key_sets: Vec<&'static [Key]>,
    actions: Vec<A>,
    pub(super) description: Message,
    pub(super) in_footer: bool,
}

impl<A> Binding<A> {
    /// `keys` has a key for each action in turn, then any further such sets.
    pub(super) fn new(
        keys: &'static [Key],
        actions: impl Into<Vec<A>>,
        description: Message,
    ) -> Self {
        let actions = actions.into();
        Self {
            key_sets: keys.chunks(actions.len()).collect(),
            actions,
            description,
            in_footer: true,
        }
    }

    /// A key for back and one for forward, then any further such pairs.
    pub(super) fn pair(
        keys: &'static [Key],
        action: impl Fn(Direction) -> A,
        description: Message,
    ) -> Self {
        Self::new(keys, Direction::BOTH.map(action), description)
    }

    /// The same binding, listed in the help but not in the footer.
    pub(super) fn help_only(self) -> Self {
        self.footer_if(false)
    }

    pub(super) fn footer_if(self, in_footer: bool) -> Self {
        Self { in_footer, ..self }
    }

    pub(super) fn map<B>(self, convert: impl FnMut(A) -> B) -> Binding<B> {
        let Self { key_sets, actions, description, in_footer } = self;
        let actions = actions.into_iter().map(convert).collect();
        Binding { key_sets, actions, description, in_footer }
    }

    pub(super) fn main_keys(&self) -> &'static [Key] {
        self.key_sets.first().copied().unwrap_or_default()
    }

    /// Each set of keys as it is written: `←/→`, `h/l`.
    pub(super) fn key_names(&self) -> impl Iterator<Item = String> {
        self.key_sets.iter().map(|set| match set {
            [first, _, .., last] => format!("{first}-{last}"),
            _ => set.iter().map(Key::to_string).collect::<Vec<_>>().join("/"),
        })
    }
}

/// Up and down in a menu or a list.
pub(super) fn select<A>(action: impl Fn(Direction) -> A) -> Binding<A> {
    let keys = &[Key::Up, Key::Down, Key::Char('k'), Key::Char('j')];
    Binding::pair(keys, action, Message::KeySelect)
}

/// The bindings in force at one moment, each with only the keys that reach it.
#[derive(Debug)]
pub(super) struct Keymap<A>(Vec<Binding<A>>);

impl<A: Copy> Keymap<A> {
    /// A key goes to a text field if that `accepts` it, and else to the first binding that names it.
    pub(super) fn new(
        mut bindings: Vec<Binding<A>>,
        accepts: impl Fn(InputRequest) -> bool,
    ) -> Self {
        let mut used = Vec::new();
        bindings.retain_mut(|binding| {
            let is_free = |key: &Key| !used.contains(key) && !edit(*key).is_some_and(&accepts);
            binding.key_sets.retain(|set| set.iter().all(is_free));
            used.extend(binding.key_sets.iter().copied().flatten());
            !binding.key_sets.is_empty()
        });
        Self(bindings)
    }

    pub(super) fn bindings(&self) -> &[Binding<A>] {
        &self.0
    }

    pub(super) fn action(&self, key: Key) -> Option<A> {
        self.0.iter().find_map(|binding| {
            let mut sets = binding.key_sets.iter();
            Some(binding.actions[sets.find_map(|set| set.iter().position(|&bound| bound == key))?])
        })
    }
}

/// The edit that a key would make in a text field.
pub(super) fn edit(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Char(character) => InputRequest::InsertChar(typed_character(character)),
        Key::Ctrl('a') | Key::Home => InputRequest::GoToStart,
        Key::Ctrl('e') | Key::End => InputRequest::GoToEnd,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::Left => InputRequest::GoToPrevChar,
        Key::Right => InputRequest::GoToNextChar,
        _ => return None,
    })
}
