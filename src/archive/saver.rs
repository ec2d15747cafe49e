//! Carries out the saves that the app asks for, without ever writing over anyone else's work.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::civil::Date;

use super::index::{self, DealHash};
use super::storage::{Folder, Storage, Writer};
use super::{Games, Profile};
use crate::ai::{RngStream, Seed, SeededRng};
use crate::deal::Deal;
use crate::format::game_file::{self, Kind};
use crate::messages::FileError;
use crate::state::{Attempt, GameId, GameKey, Period, Reply, Request, Save, SavedGame};

/// The letters and digits of a game's id, without those that are easily mistaken for each other.
const ID_ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
const ID_LENGTH: usize = 6;

pub(super) fn is_generated(id: &GameId) -> bool {
    id.0.len() == ID_LENGTH && id.0.bytes().all(|letter| ID_ALPHABET.contains(&letter))
}

/// When something was asked for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment {
    pub(crate) time: Timestamp,
    /// The local date.
    pub(crate) day: Date,
}

pub(crate) struct Saver<S> {
    storage: S,
    games: HashMap<GameKey, OpenGame>,
    /// What has yet to be written.
    pending: Vec<(Save, Moment)>,
    replies: Vec<Reply>,
    ids: SeededRng,
}

/// A game that is being played in this run.
#[derive(Default)]
struct OpenGame {
    /// For a day's deal, the date on which the game was begun.
    day: Option<Date>,
    file: Option<GameFile>,
    /// What other attempts at the deal have made of this one. It holds for every later save.
    verdict: Option<Attempt>,
}

/// A game's file, as this run last read or wrote it.
struct GameFile {
    id: GameId,
    period: Period,
    saved: SavedGame,
}

impl<S: Storage> Saver<S> {
    /// `seed` decides the ids of new games.
    pub(crate) fn new(storage: S, seed: Seed) -> Self {
        Self {
            storage,
            games: HashMap::new(),
            pending: Vec::new(),
            replies: Vec::new(),
            ids: SeededRng::new(seed, RngStream::Seeds, 1),
        }
    }

    /// Carries out requests at once and in order, for a host that has no thread to spare.
    pub(crate) fn carry_out(&mut self, requests: Vec<Request>, now: Moment) -> Vec<Reply> {
        let mut replies = Vec::new();
        for request in requests {
            match request {
                Request::Save(save) => self.enqueue(save, now),
                Request::Read(number, read) => {
                    replies.extend(self.flush());
                    replies.push(Reply::Read(number, Games(&self.storage).read(&read, now.day)));
                }
            }
        }
        replies.extend(self.flush());
        replies
    }

    /// Only the latest state of a game needs writing, and every finished one.
    pub(crate) fn enqueue(&mut self, save: Save, now: Moment) {
        self.pending.retain(|(old, _)| match (old, &save) {
            (Save::Game(old_key, game), Save::Game(key, _)) => old_key != key || game.is_finished(),
            (Save::Run(old), Save::Run(new)) => !new.follows(old),
            _ => true,
        });
        self.pending.push((save, now));
    }

    /// Writes all that is pending. Whatever fails stays pending, for the next time.
    pub(crate) fn flush(&mut self) -> Vec<Reply> {
        let pending = std::mem::take(&mut self.pending);
        let has_news = pending.iter().any(|(save, _)| {
            matches!(save, Save::Game(..) | Save::Seen(_) | Save::Progress(_) | Save::Run(_))
        });
        let mut outcome = Ok(());
        for (save, moment) in pending {
            if let Err(error) = self.write(&save, moment) {
                outcome = Err(error);
                self.pending.push((save, moment));
            }
        }
        if has_news {
            self.replies.push(Reply::Saved(outcome));
        }
        std::mem::take(&mut self.replies)
    }

    fn write(&mut self, save: &Save, now: Moment) -> Result<(), FileError> {
        match save {
            Save::Begin(key, deal) => self.begin(*key, deal, now.day),
            Save::Resume(key, entry) => {
                let id = entry.id.clone();
                let period = entry.period;
                let saved = entry.saved.clone();
                let file = Some(GameFile { id, period, saved });
                self.games.insert(*key, OpenGame { day: period.day, file, verdict: None });
            }
            Save::Game(key, game) => self.save_game(*key, SavedGame::clone(game), now.time)?,
            Save::Seen(deal) => self.note_seen(deal)?,
            Save::Progress(event) => Profile(&self.storage).add_progress(*event)?,
            Save::Run(log) => {
                let kept = Profile(&self.storage).save_run(log);
                // A run that cannot be saved can still be played.
                self.replies.push(Reply::Run(kept.as_ref().unwrap_or(log).clone()));
                kept?;
            }
            Save::Setting(key, value) => {
                let result = Profile(&self.storage).set_setting(key, value);
                self.replies.extend(result.err().map(Reply::SettingNotKept));
            }
        }
        Ok(())
    }

    fn begin(&mut self, key: GameKey, deal: &Deal, today: Date) {
        let day = deal.spec().and_then(|spec| spec.seed.day()).map(|_| today);
        self.games.insert(key, OpenGame { day, ..OpenGame::default() });
        if Games(&self.storage).attempts(deal, None).is_known {
            self.pass_verdict(key, Attempt::Replay { helped: false });
            // If the mark cannot be written, neither can this game, which is reported then.
            if self.mark_first_attempt_helped(deal).unwrap_or(false) {
                self.replies.push(Reply::FirstAttemptNoLongerCounts);
            }
        }
    }

    fn note_seen(&self, deal: &Deal) -> Result<(), FileError> {
        if Games(&self.storage).attempts(deal, None).is_known {
            return self.mark_first_attempt_helped(deal).map(drop);
        }
        let name = DealHash::of(deal).file_name();
        let text = game_file::write_note(deal)
            .map_err(|problem| problem.at(&self.storage.path(Folder::Seen, &name)))?;
        self.storage.lock(Folder::Seen)?.write(&name, &text)
    }

    /// A deal that is opened again gives away the answers to a first attempt that is unfinished.
    /// Returns whether that attempt has stopped counting.
    fn mark_first_attempt_helped(&self, deal: &Deal) -> Result<bool, FileError> {
        let writer = self.storage.lock(Folder::Games)?;
        let Some(mut first) = Games(&self.storage).attempts(deal, None).first else {
            return Ok(false);
        };
        if !first.saved.is_waiting() || first.saved.attempt.is_helped() {
            return Ok(false);
        }
        let did_count = first.saved.attempt.counts();
        first.saved.attempt.note_help(&first.saved.moves);
        self.write_game(&*writer, &first.id, &first.saved, first.period)?;
        Ok(did_count && !first.saved.attempt.counts())
    }

    /// A file is replaced only while it holds the unfinished game that this run last read or wrote.
    /// Otherwise the game moves to a new file. That keeps two windows on one game apart, protects
    /// damaged and newer files, and leaves finished games as they ended.
    fn save_game(
        &mut self,
        key: GameKey,
        mut game: SavedGame,
        played: Timestamp,
    ) -> Result<(), FileError> {
        let writer = self.storage.lock(Folder::Games)?;
        let open = self.games.entry(key).or_default();
        let day = open.day;
        let had_file = open.file.is_some();
        if let Some(verdict) = &open.verdict {
            game.attempt.accept(verdict);
        }
        let own = open.file.as_ref().and_then(|file| file.reread(&self.storage));
        let verdict = match &own {
            _ if game.attempt.is_replay() => None,
            Some(file) if file.saved.attempt.is_replay() => {
                self.claim_first_attempt(&*writer, &game, Some(&file.id), had_file)?
            }
            Some(file) if file.saved.attempt.is_helped() && !game.attempt.is_helped() => {
                Some(file.saved.attempt.clone())
            }
            Some(_) => None,
            None => self.claim_first_attempt(&*writer, &game, None, had_file)?,
        };
        if let Some(verdict) = verdict {
            game.attempt.accept(&verdict);
            self.pass_verdict(key, verdict);
        }
        let (id, started) = match own {
            Some(file) => (file.id, file.period.started),
            None => (self.unused_id(), played),
        };
        let period = Period { started, played, day };
        self.write_game(&*writer, &id, &game, period)?;
        self.games.entry(key).or_default().file = Some(GameFile { id, period, saved: game });
        Ok(())
    }

    /// With one game open in two windows, the attempt that counts is in the window that moved last,
    /// until either has a result. Returns the verdict on `game`, if it has come too late.
    fn claim_first_attempt(
        &self,
        writer: &dyn Writer,
        game: &SavedGame,
        own_id: Option<&GameId>,
        had_file: bool,
    ) -> Result<Option<Attempt>, FileError> {
        let too_late = Some(Attempt::Replay { helped: false });
        let attempts = Games(&self.storage).attempts(&game.deal, own_id);
        match attempts.first {
            Some(mut first)
                if first.saved.attempt == Attempt::Unaided && !first.saved.is_finished() =>
            {
                first.saved.attempt.note_replay();
                self.write_game(writer, &first.id, &first.saved, first.period)?;
                Ok(None)
            }
            Some(_) => Ok(too_late),
            // The answers were shown elsewhere between the deal and the first move.
            None if attempts.is_known && !had_file && game.attempt.counts() => Ok(too_late),
            None => Ok(None),
        }
    }

    fn pass_verdict(&mut self, key: GameKey, verdict: Attempt) {
        self.games.entry(key).or_default().verdict = Some(verdict.clone());
        self.replies.push(Reply::Verdict(key, verdict));
    }

    fn write_game(
        &self,
        writer: &dyn Writer,
        id: &GameId,
        saved: &SavedGame,
        period: Period,
    ) -> Result<(), FileError> {
        let name = index::file_name(id);
        let text = game_file::write(saved, period)
            .map_err(|problem| problem.at(&self.storage.path(Folder::Games, &name)))?;
        writer.write(&name, &text)
    }

    fn unused_id(&mut self) -> GameId {
        loop {
            let letter = |_| char::from(ID_ALPHABET[self.ids.index(ID_ALPHABET.len())]);
            let id = GameId((0..ID_LENGTH).map(letter).collect());
            if index::read_game(&self.storage, &id).is_err_and(|error| error.is_missing()) {
                return id;
            }
        }
    }
}

impl GameFile {
    /// The file as it is now, if it still holds this unfinished game. Another window may have
    /// changed how it counts.
    fn reread(&self, storage: &dyn Storage) -> Option<Self> {
        let found = index::read_game(storage, &self.id).ok()?;
        let is_same_game = found.saved.deal == self.saved.deal
            && found.saved.moves == self.saved.moves
            && found.period == self.period;
        if !is_same_game || self.saved.is_finished() {
            return None;
        }
        let saved = if found.kind == Kind::Judged { found.saved } else { self.saved.clone() };
        Some(Self { id: self.id.clone(), period: self.period, saved })
    }
}
