//! What a game's file cannot say for itself: that it is a copy, that it came after the deal's first
//! attempt, or how a game from an earlier release counts. These follow from the other files of the
//! same deal, and are kept in the index, so that the files themselves stay as they are.

use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::index::{Line, read_game};
use super::saver::is_generated;
use super::storage::Storage;
use crate::format::game_file::{Contents, Kind};
use crate::game::{Margin, Outcome, Pick, Row, Seat};
use crate::solve;
use crate::state::{Attempt, Period, SavedGame};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Ruling {
    /// Another file holds the same game, as far or further on.
    Copy,
    Replay,
    /// The deal was opened again while this game was under way.
    Helped,
}

/// As much of a file as the rulings need.
struct File<'a> {
    line: &'a mut Line,
    /// The ruling until now. A file that is new to the index comes as a replay.
    previous: Option<Ruling>,
    period: Period,
    kind: Kind,
    is_replay: bool,
    is_waiting: bool,
    is_won: bool,
    moves: Vec<Pick>,
}

/// Rules on the files of one deal.
pub(super) fn decide(storage: &dyn Storage, lines: &mut [Line]) {
    if let [only] = lines {
        only.ruling = None;
        return;
    }
    let mut files = Vec::new();
    for line in lines {
        let previous = line.ruling.take();
        let Ok(Contents { saved, period, kind }) = read_game(storage, &line.id) else { continue };
        files.push(File {
            line,
            previous,
            period,
            kind,
            is_replay: saved.attempt.is_replay() || kind == Kind::Note,
            is_waiting: saved.is_waiting(),
            is_won: saved.result() == Some(Outcome::Win),
            moves: saved.moves,
        });
    }
    drop_copies(&mut files);
    choose_first_attempt(&mut files);
}

/// No two games of a deal begin at the same instant. Of two equal files, the original is the one
/// with a name that the game would have chosen.
fn drop_copies(files: &mut Vec<File<'_>>) {
    files.sort_by_cached_key(|file| {
        (Reverse(file.period.played), !is_generated(&file.line.id), file.line.id.clone())
    });
    let mut originals = HashMap::<Timestamp, Vec<(Timestamp, Vec<Pick>)>>::new();
    files.retain_mut(|file| {
        let begun_together = originals.entry(file.period.started).or_default();
        // Files that were written by hand may all have one time, and so must differ in their moves.
        let is_copy = begun_together
            .iter()
            .any(|(played, moves)| *played > file.period.played || *moves == file.moves);
        if is_copy {
            file.line.ruling = Some(Ruling::Copy);
        } else {
            begun_together.push((file.period.played, file.moves.clone()));
        }
        !is_copy
    });
}

/// A deal has one first attempt, which no file that turns up later can displace. Earlier releases
/// also took a win in it for helped, if another attempt began meanwhile.
fn choose_first_attempt(files: &mut [File<'_>]) {
    let is_latecomer =
        |file: &File<'_>| matches!(file.previous, Some(Ruling::Replay | Ruling::Copy));
    // What a file says of itself comes before its times, since the clock may have been set back.
    files.sort_by_key(|file| {
        (file.is_replay, is_latecomer(file), !is_generated(&file.line.id), file.period)
    });
    let Some((first, later)) = files.split_first_mut() else { return };
    let mut is_helped = first.previous == Some(Ruling::Helped);
    for file in later.iter_mut().filter(|file| file.kind != Kind::Judged || !file.is_replay) {
        file.line.ruling = Some(Ruling::Replay);
        let began_after = file.period.started >= first.period.started;
        let helped_a_win = first.is_won && file.period.started < first.period.played;
        let is_migrating = file.kind != Kind::Judged && is_latecomer(first);
        is_helped |= is_migrating && began_after && (helped_a_win || first.is_waiting);
    }
    first.line.ruling = is_helped.then_some(Ruling::Helped);
}

/// Brings a game from an earlier release under today's rules.
pub(super) fn apply(ruling: Option<Ruling>, saved: &mut SavedGame) {
    let has_moved = saved.history().moves()[saved.preset_moves..]
        .iter()
        .any(|made| made.seat == saved.deal.seat);
    if saved.attempt == Attempt::Unaided
        && has_moved
        && let Some(prediction) = prediction(saved)
    {
        saved.attempt.note_prediction(prediction, saved.par());
    }
    match ruling {
        Some(Ruling::Replay) => saved.attempt.note_replay(),
        Some(Ruling::Helped) => saved.attempt.note_help(&saved.moves),
        Some(Ruling::Copy) | None => {}
    }
}

/// Your final margin with perfect play from here, unless the game is over. This fills no tables.
fn prediction(saved: &SavedGame) -> Option<Margin> {
    let game = saved.history();
    let position = game.position();
    let rest = Row::new(game.row().cards()[position.remaining()?.indices()].to_vec()).ok()?;
    let mover = position.turn()?;
    let for_mover = position.margin(mover) + solve::par(&rest, position.rules(), Seat::First);
    Some(if mover == saved.deal.seat { for_mover } else { -for_mover })
}
