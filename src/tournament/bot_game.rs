//! One game with a bot in it, played for someone to watch.

use std::{io, thread};

use crate::game::{BySeat, Pick};
use crate::messages::Message;
use crate::runner::{Bot, Program, Runner};
use crate::state::GameState;

pub(crate) struct BotGame {
    pub(crate) game: GameState,
    pub(crate) runner: Runner,
    /// A seat without a program is played by the game's own AI.
    pub(crate) programs: BySeat<Option<Program>>,
}

/// A game that is being played on another thread. Dropping this kills its bots.
pub(crate) struct RunningBots(Runner);

impl Drop for RunningBots {
    fn drop(&mut self) {
        self.0.shut_down();
    }
}

impl BotGame {
    /// Plays to the end, or until a bot fails to move.
    pub(crate) fn play(self, mut on_move: impl FnMut(Pick)) -> Result<(), Message> {
        let Self { mut game, runner, programs } = self;
        let mut bots = BySeat::from_fn(|seat| Some(Bot::new(&runner, programs[seat].clone()?)));
        while let Some((seat, span)) = game.turn().zip(game.remaining()) {
            let made = match &mut bots[seat] {
                None => game.ai_move(),
                Some(bot) => {
                    let cards = &game.row().cards()[span.indices()];
                    let end = bot.choose(cards).map_err(|fault| bot.explain(&fault, cards))?;
                    game.take(end.into())
                }
            };
            if let Some(made) = made {
                on_move(made.pick);
            }
        }
        Ok(())
    }

    /// Plays on a thread of its own, which sends each move. Nothing follows a failure.
    pub(crate) fn start(
        self,
        send: impl Fn(Result<Pick, Message>) + Send + 'static,
    ) -> io::Result<RunningBots> {
        let running = RunningBots(self.runner.clone());
        thread::Builder::new().spawn(move || {
            if let Err(problem) = self.play(|pick| send(Ok(pick))) {
                send(Err(problem));
            }
        })?;
        Ok(running)
    }
}
