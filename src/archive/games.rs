//! Reading the saved games. They go by one at a time, so their number costs little memory.

use jiff::civil::Date;

use super::index::{self, DealHash, Index, Line};
use super::rulings::{self, Ruling};
use super::storage::{self, Folder, Storage};
use crate::deal::Deal;
use crate::format::game_file::{self, Contents, Kind};
use crate::messages::FileError;
use crate::state::{Entry, GameId, History, HistoryBuilder, Read, Reading, Record};

#[derive(Clone, Copy)]
pub(crate) struct Games<'a>(pub(crate) &'a dyn Storage);

/// What a file in the games' folder turns out to be.
enum Stored {
    Game(Entry),
    Copy(Entry),
    Note(Entry),
}

/// What is known of one deal.
#[derive(Default)]
pub(super) struct Attempts {
    /// The game that is no replay.
    pub(super) first: Option<Entry>,
    /// Whether it has been played or seen at all.
    pub(super) is_known: bool,
}

impl Games<'_> {
    pub(crate) fn read(self, read: &Read, today: Date) -> Reading {
        match read {
            Read::Record => Reading::Record(self.record(today).into()),
            Read::History => Reading::History(self.history().into()),
            Read::Game(id) => Reading::Game(self.game(id).map(Box::new)),
        }
    }

    pub(crate) fn record(self, today: Date) -> Record {
        let mut record = Record::new(today);
        let skipped = self.each_file(|stored| match stored {
            Stored::Game(entry) => record.add(entry),
            Stored::Note(entry) => record.dailies.add_seen(&entry.saved.deal),
            Stored::Copy(_) => {}
        });
        for name in self.0.list(Folder::Seen).unwrap_or_default() {
            if let Some(deal) = self.note(&name) {
                record.dailies.add_seen(&deal);
            }
        }
        record.skipped = skipped;
        record
    }

    pub(crate) fn history(self) -> History {
        let mut builder = HistoryBuilder::default();
        let skipped = self.each_game(|entry| builder.add(entry));
        builder.finish(skipped)
    }

    /// Visits the games in no particular order, and returns the files that could not be read.
    pub(crate) fn each_game(self, mut visit: impl FnMut(Entry)) -> Vec<FileError> {
        self.each_file(|stored| {
            if let Stored::Game(entry) = stored {
                visit(entry);
            }
        })
    }

    fn each_file(self, mut visit: impl FnMut(Stored)) -> Vec<FileError> {
        let Index { lines, mut skipped } = Index::load(self.0);
        for Line { id, ruling, .. } in lines {
            match self.stored(id, ruling) {
                Ok(stored) => visit(stored),
                Err(error) => skipped.push(error),
            }
        }
        skipped
    }

    pub(crate) fn game(self, id: &GameId) -> Result<Entry, FileError> {
        let line = Index::load(self.0).lines.into_iter().find(|line| line.id == *id);
        Ok(match self.stored(id.clone(), line.and_then(|line| line.ruling))? {
            Stored::Game(entry) => entry,
            Stored::Copy(entry) | Stored::Note(entry) => entry.shared(),
        })
    }

    /// The first attempt at a deal, if it is waiting to be continued.
    pub(crate) fn waiting(self, deal: &Deal) -> Option<Entry> {
        self.attempts(deal, None).first.filter(|first| first.saved.is_waiting())
    }

    /// Reads only this deal's files. The game with the id `except` is left out.
    pub(super) fn attempts(self, deal: &Deal, except: Option<&GameId>) -> Attempts {
        let hash = DealHash::of(deal);
        let is_seen = self.note(&hash.file_name()).is_some_and(|seen| seen.is_same(deal));
        let mut attempts = Attempts { first: None, is_known: is_seen };
        let lines = Index::load(self.0).lines.into_iter();
        for Line { id, ruling, .. } in
            lines.filter(|line| line.deal == hash && Some(&line.id) != except)
        {
            match self.stored(id, ruling) {
                Ok(Stored::Game(entry)) if entry.saved.deal.is_same(deal) => {
                    attempts.is_known = true;
                    if !entry.saved.attempt.is_replay() {
                        attempts.first.get_or_insert(entry);
                    }
                }
                Ok(Stored::Note(entry)) => attempts.is_known |= entry.saved.deal.is_same(deal),
                Ok(Stored::Game(_) | Stored::Copy(_)) | Err(_) => {}
            }
        }
        attempts
    }

    fn note(self, name: &str) -> Option<Deal> {
        storage::parse(self.0, Folder::Seen, name, game_file::read_note).ok()
    }

    fn stored(self, id: GameId, ruling: Option<Ruling>) -> Result<Stored, FileError> {
        let Contents { mut saved, period, kind } = index::read_game(self.0, &id)?;
        if kind == Kind::Unjudged {
            rulings::apply(ruling, &mut saved);
        } else if ruling == Some(Ruling::Replay) {
            saved.attempt.note_replay();
        }
        let path = self.0.path(Folder::Games, &index::file_name(&id));
        let entry = Entry { id, path, is_own: true, period, saved };
        Ok(match (kind, ruling) {
            (Kind::Note, _) => Stored::Note(entry),
            (_, Some(Ruling::Copy)) => Stored::Copy(entry),
            _ => Stored::Game(entry),
        })
    }
}
