//! The row, the lanes above and below it, and the scores.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::widgets::BorderType;

use super::captions::{CaptionLine, Captions};
use super::columns::{Column, ColumnContent, Columns};
use super::fold_diagram::FoldDiagram;
use crate::game::{End, Move, Seat};
use crate::messages::{Message, Name};
use crate::state::{Direction, GameState};
use crate::tui::canvas::{self, Canvas, centre, indent};
use crate::tui::target::Target;
use crate::tui::text::cells;
use crate::tui::theme::Role;
use crate::tui::widgets::Banner;
use crate::tui::widgets::card::{self, CardFace};

/// How long a taken card takes to reach its lane.
pub(in crate::tui) const SLIDE: Duration = Duration::from_millis(150);

/// The heights of a lane and of the row's cards, from roomy to tight.
const HEIGHTS: [(u16, u16); 8] = [(7, 9), (5, 9), (5, 7), (3, 7), (3, 5), (1, 5), (1, 3), (0, 3)];

/// The most lines that the folds take, and so the most levels of them that are drawn.
const FOLD_LINES: u16 = 4;

pub(in crate::tui) struct Board<'a> {
    pub(in crate::tui) game: &'a GameState,
    pub(in crate::tui) captions: Captions,
    /// The keys that take the left and the right end.
    pub(in crate::tui) keys: [&'static str; 2],
    pub(in crate::tui) shows_folds: bool,
    /// How many cards into a collapsed row the player has scrolled.
    pub(in crate::tui) scroll: usize,
    /// How long ago the last move was made, while it is still being shown.
    pub(in crate::tui) age: Option<Duration>,
    /// Whether a click on an end takes it.
    pub(in crate::tui) live: bool,
    /// Whether the players and their lanes are shown, or only the row.
    pub(in crate::tui) shows_players: bool,
}

/// A board's measurements in the room that it has.
pub(in crate::tui) struct BoardLayout {
    columns: Columns,
    name: u16,
    lane: u16,
    card: u16,
    folds: u16,
    caption: u16,
}

impl BoardLayout {
    pub(in crate::tui) const fn height(&self) -> u16 {
        2 * (self.name + self.lane) + self.card + self.folds + self.caption
    }

    pub(in crate::tui) const fn width(&self) -> u16 {
        self.columns.width
    }
}

/// The horizontal bands that cards lie in.
struct Bands {
    top: Rect,
    row: Rect,
    bottom: Rect,
}

impl Board<'_> {
    /// The largest board that fits, or else the smallest there is.
    pub(in crate::tui) fn layout(&self, width: u16, height: u16) -> BoardLayout {
        let layout = |(lane, card): (u16, u16)| {
            let columns = Columns::new(self.game.history(), width, card + 2, self.scroll);
            // The footer names the keys too, so a tight board can do without them.
            let essential = lane > 0 || columns.is_collapsed() || self.captions != Captions::Keys;
            let caption = if essential { self.caption_line().height(width) } else { 0 };
            let (name, lane) = if self.shows_players { (1, lane) } else { (0, 0) };
            // Every level of folds takes two more cards.
            let levels =
                if columns.is_collapsed() { 1 } else { cells(self.game.row().count() - 1) / 2 };
            let folds = if self.shows_folds { levels.clamp(1, FOLD_LINES) } else { 0 };
            BoardLayout { columns, name, lane, card, folds, caption }
        };
        let candidates = HEIGHTS
            .into_iter()
            .filter(|&(lane, card)| card + if self.shows_players { 2 * lane } else { 0 } < height);
        // A card may not be taller than it is wide.
        let fits = |layout: &BoardLayout| {
            layout.height() <= height && layout.card <= layout.columns.card_width.max(5)
        };
        candidates.map(layout).find(fits).unwrap_or_else(|| {
            let least = layout((0, 3));
            let excess = least.height().saturating_sub(height);
            BoardLayout {
                folds: least.folds.saturating_sub(excess).max(least.folds.min(1)),
                ..least
            }
        })
    }

    /// The cards are centred in `area`, and the scores begin at column `margin`.
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        margin: u16,
        layout: &BoardLayout,
    ) {
        let side = self.game.side();
        let cards = centre(area, layout.width(), area.height);
        let BoardLayout { name, lane, card, folds, caption, .. } = *layout;
        let [rival, top, row, beneath, bottom, own] =
            canvas::bands(area, [name, lane, card, folds + caption, lane, name]);
        for (seat, line) in [(side.other(), rival), (side, own)] {
            self.score(canvas, indent(line, margin.saturating_sub(line.x)), seat);
        }

        // With no room for lanes, a taken value stays at the top or the foot of its empty place.
        let mut bands = Bands { top, row, bottom };
        if layout.lane == 0 {
            bands.top = Rect { height: 1, ..row };
            bands.bottom = Rect { y: row.bottom().saturating_sub(1), height: 1, ..row };
        }
        let place = |column: &Column, band: Rect| Rect {
            x: cards.x + column.x,
            width: column.width,
            ..band
        };
        if self.game.is_over() {
            self.banner(canvas, if layout.lane == 0 { centre(row, row.width, 1) } else { row });
        }
        for (made, column) in layout.columns.taken(self.game.history()) {
            let lane = if made.seat == side { bands.bottom } else { bands.top };
            self.taken_card(
                canvas,
                place(column, self.sliding(made, bands.row, lane)),
                made,
                layout.columns.digits,
            );
        }
        self.row(canvas, &layout.columns, |column| place(column, bands.row));
        let diagram = FoldDiagram { game: self.game, columns: &layout.columns, left: cards.x };
        let span = self.game.remaining().filter(|_| folds > 0);
        let used =
            span.map_or(0, |span| diagram.draw(canvas, Rect { height: folds, ..beneath }, span));
        let [_, caption] = canvas::bands(beneath, [used, caption]);
        let under = |column: &Column| place(column, caption);
        self.caption_line().draw(canvas, caption, &layout.columns, under);
    }

    const fn caption_line(&self) -> CaptionLine<'_> {
        let Self { game, captions, keys, scroll, live, .. } = *self;
        CaptionLine { game, captions, keys, scroll, live }
    }

    /// Both scores on one line, for when the board itself has no room.
    pub(in crate::tui) fn draw_scores(&self, canvas: &mut Canvas<'_>, mut line: Rect) {
        for seat in [self.game.side(), self.game.side().other()] {
            line = indent(self.score(canvas, line, seat), 3);
        }
    }

    fn color(&self, seat: Seat) -> Role {
        if seat == self.game.side() { Role::You } else { Role::Rival }
    }

    fn score(&self, canvas: &mut Canvas<'_>, line: Rect, seat: Seat) -> Rect {
        let game = self.game;
        let name = game.name(seat);
        let column = if game.you().is_some() { 3 } else { 6 };
        let mut rest = canvas.text(
            line,
            &format!("{:column$} ", Message::SeatName { who: name }),
            self.color(seat),
        );
        rest = canvas.text(rest, &game.position().score(seat).to_string(), Role::Strong);
        if let Some(player) = game.notable_player(seat) {
            rest = canvas.text(
                indent(rest, 2),
                &Message::PlayerName { player }.to_string(),
                Role::Muted,
            );
        }
        if game.turn() == Some(seat) {
            let (words, role) = match name {
                Name::You
                    if self.live || game.own_folds().is_some_and(|own| own.cursor().is_some()) =>
                {
                    (Message::YourMove, Role::Accent)
                }
                _ if self.live => (Message::ToMove, Role::Accent),
                _ => (Message::ToMove, Role::Muted),
            };
            rest = canvas.text(indent(rest, 2), &words.to_string(), role);
        }
        rest
    }

    /// Where a taken card is on its way from the row to its lane.
    fn sliding(&self, made: &Move, row: Rect, lane: Rect) -> Rect {
        let latest = self.game.moves().last() == Some(made);
        let Some(age) = self.age.filter(|&age| latest && age < SLIDE) else { return lane };
        let between = |from: u16, to: u16| {
            let (gone, whole) =
                (age.as_millis() + SLIDE.as_millis() / 3, SLIDE.as_millis() * 4 / 3);
            let blend =
                (u128::from(from) * (whole - gone) + u128::from(to) * gone + whole / 2) / whole;
            u16::try_from(blend).unwrap_or(to)
        };
        Rect { y: between(row.y, lane.y), height: between(row.height, lane.height), ..lane }
    }

    fn taken_card(&self, canvas: &mut Canvas<'_>, area: Rect, made: &Move, longest: u16) {
        let (label, role) = (&made.card.to_string(), self.color(made.seat));
        if area.height >= 3 {
            CardFace {
                label,
                suit: self.suit(made.index()),
                border: BorderType::Rounded,
                role,
                longest,
            }
            .draw(canvas, area);
        } else {
            card::label(canvas, area, label, role);
        }
    }

    fn suit(&self, index: usize) -> usize {
        index + usize::from(self.game.row()[index].value().to_le_bytes()[0]) / 2
    }

    fn row(&self, canvas: &mut Canvas<'_>, columns: &Columns, place: impl Fn(&Column) -> Rect) {
        let Some(span) = self.game.remaining() else { return };
        let mut card = |index: usize, column: &Column, end: Option<End>| {
            let area = place(column);
            let role = if end.is_some() && self.live { Role::Open } else { Role::Card };
            let border = if end.is_some() { BorderType::Thick } else { BorderType::Rounded };
            let label = &self.game.row()[index].to_string();
            CardFace { label, suit: self.suit(index), border, role, longest: columns.digits }
                .draw(canvas, area);
            canvas.target(area, end.filter(|_| self.live).map_or(Target::Card(index), Target::End));
        };
        for (index, column) in columns.cards().filter(|(index, _)| span.indices().contains(index)) {
            card(index, column, None);
        }
        // The ends go on top, for when cards overlap.
        for end in End::ALL.into_iter().rev() {
            if let Some(column) = columns.column(span.index(end)) {
                card(span.index(end), column, Some(end));
            }
        }
        for column in &columns.list {
            if let ColumnContent::Hidden { count, towards } = column.content {
                hidden_count(canvas, place(column), count, towards);
            }
        }
    }

    fn banner(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let game = self.game;
        let winner = game.leader();
        let text =
            winner.map_or(Message::BannerDrawn, |seat| Message::BannerWon { who: game.name(seat) });
        let role = if game.beat_perfect_ai() {
            Role::Open
        } else {
            winner.map_or(Role::Card, |seat| self.color(seat))
        };
        Banner { text: &text.to_string(), role, age: self.age.filter(|_| game.beat_perfect_ai()) }
            .draw(canvas, area);
    }
}

/// The count of the cards that are hidden. A click scrolls into them.
fn hidden_count(canvas: &mut Canvas<'_>, area: Rect, count: usize, towards: Direction) {
    let lines = ["···", &count.to_string(), &Message::HiddenCards.to_string()];
    for (line, row) in lines.into_iter().zip(centre(area, area.width, 3).rows()) {
        canvas.centred(row, line, Role::Muted);
    }
    canvas.target(area, Target::HiddenCards(towards));
}
