//! The keys for a game that plays by itself.

use crossterm::event::KeyCode::{Char, End, Home};

use super::ViewAction;
use super::keys::SIDEWAYS;
use crate::messages::Message;
use crate::state::{Activity, Awaiting, Direction, PlaybackCommand};
use crate::tui::keymap::Binding;

/// Each screen puts these in its own order.
pub(in crate::tui) struct PlaybackKeys<A> {
    pub(in crate::tui) pause: Binding<A>,
    pub(in crate::tui) step: Binding<A>,
    pub(in crate::tui) speed: Binding<A>,
    pub(in crate::tui) jump: Binding<A>,
}

impl<A> PlaybackKeys<A> {
    pub(in crate::tui) fn new(
        state: &impl Activity,
        send: fn(PlaybackCommand) -> A,
        view: fn(ViewAction) -> A,
    ) -> Self {
        let pause = match state.awaiting() {
            _ if state.game().is_over() => Message::KeyReplay,
            awaiting => Message::KeyPause { running: awaiting == Awaiting::AutoMove },
        };
        let faster_first = |direction: Direction| ViewAction::Speed(direction.reversed());
        let speed_keys = &[Char('+'), Char('-'), Char('='), Char('_')];
        Self {
            pause: Binding::new(&[Char(' ')], [send(PlaybackCommand::TogglePause)], pause),
            step: Binding::pair(SIDEWAYS, PlaybackCommand::Step, Message::KeyStep).map(send),
            speed: Binding::pair(speed_keys, faster_first, Message::KeySpeed).map(view),
            jump: Binding::pair(&[Home, End], PlaybackCommand::Jump, Message::KeyJump)
                .map(send)
                .help_only(),
        }
    }
}
