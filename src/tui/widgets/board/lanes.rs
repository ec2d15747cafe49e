//! The row, the lanes above and below it, and the scores.

use std::cmp::Reverse;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::widgets::BorderType;

use super::captions::{CaptionLine, Captions};
use super::columns::{Column, ColumnContent, Columns};
use super::fold_diagram::FoldDiagram;
use super::ring::{Ring, RingLayout};
use crate::deal::Level;
use crate::game::{End, Move, Pick, Seat};
use crate::messages::{Message, Name};
use crate::state::{Direction, GameState};
use crate::tui::canvas::{self, Canvas, centre, indent};
use crate::tui::target::Target;
use crate::tui::text::cells;
use crate::tui::theme::Role;
use crate::tui::widgets::Banner;
use crate::tui::widgets::card::CardFace;

/// How long a taken card takes to reach its lane.
pub(in crate::tui) const SLIDE: Duration = Duration::from_millis(150);

/// The heights of a lane and of the row's cards, from roomy to tight.
const HEIGHTS: [(u16, u16); 6] = [(5, 7), (3, 7), (3, 5), (1, 5), (1, 3), (0, 3)];

/// The most lines that the folds take, and so the most levels of them that are drawn.
const FOLD_LINES: u16 = 4;

#[expect(clippy::struct_excessive_bools, reason = "each shows or hides one thing")]
pub(in crate::tui) struct Board<'a> {
    pub(in crate::tui) game: &'a GameState,
    pub(in crate::tui) captions: Captions,
    /// The keys that take the left and the right end.
    pub(in crate::tui) keys: [&'static str; 2],
    pub(in crate::tui) shows_folds: bool,
    /// Whether each move's result is shown where there are no folds to show.
    pub(in crate::tui) shows_results: bool,
    /// The card of a ring under the cursor, or how many cards beyond the end an arrow would take.
    pub(in crate::tui) selected: usize,
    /// How many cards into a collapsed row the player has scrolled.
    pub(in crate::tui) scroll: usize,
    /// How long ago the last move was made, while it is still being shown.
    pub(in crate::tui) age: Option<Duration>,
    /// Whether a click on an end takes it.
    pub(in crate::tui) live: bool,
    /// Whether the players and their lanes are shown, or only the row.
    pub(in crate::tui) shows_players: bool,
    /// The level at which this game was the first to be won.
    pub(in crate::tui) first_win: Option<Level>,
}

/// A board's measurements in the room that it has.
pub(in crate::tui) struct BoardLayout {
    columns: Columns,
    /// The oval that stands in place of the row and the lanes until a ring is opened.
    ring: Option<RingLayout>,
    name: u16,
    lane: u16,
    card: u16,
    folds: u16,
    caption: u16,
}

impl BoardLayout {
    pub(in crate::tui) const fn height(&self) -> u16 {
        match self.ring {
            Some(ring) => 2 * self.name + ring.height(),
            None => 2 * (self.name + self.lane) + self.card + self.folds + self.caption,
        }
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
            let essential =
                lane > 0 || columns.is_collapsed() || self.caption_line().is_essential();
            let caption = if essential { self.caption_line().height(width) } else { 0 };
            let (name, lane) = if self.shows_players { (1, lane) } else { (0, 0) };
            // Every level of folds takes two more cards.
            let levels =
                if columns.is_collapsed() { 1 } else { cells(self.game.row().count() - 1) / 2 };
            let folds = if self.shows_folds { levels.clamp(1, FOLD_LINES) } else { 0 };
            BoardLayout { columns, ring: None, name, lane, card, folds, caption }
        };
        if !self.game.has_ends() {
            let row = layout((0, 3));
            let ring =
                self.ring().layout(width, height.saturating_sub(2 * row.name), row.columns.digits);
            return BoardLayout { ring: Some(ring), ..row };
        }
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
        let [rival, middle, own] =
            canvas::bands(area, [layout.name, layout.height() - 2 * layout.name, layout.name]);
        for (seat, line) in [(side.other(), rival), (side, own)] {
            self.score(canvas, indent(line, margin.saturating_sub(line.x)), seat);
        }
        match layout.ring {
            Some(ring) => self.ring().draw(canvas, middle, ring),
            None => self.draw_lanes(canvas, middle, layout),
        }
    }

    fn ring(&self) -> Ring<'_> {
        let taken = match self.captions {
            Captions::Taken(Pick::Opening(index)) => Some(index),
            _ => None,
        };
        let shows_results = self.shows_results || self.captions == Captions::Hints;
        Ring { game: self.game, cursor: self.live.then_some(self.selected), taken, shows_results }
    }

    fn draw_lanes(&self, canvas: &mut Canvas<'_>, area: Rect, layout: &BoardLayout) {
        let side = self.game.side();
        let cards = centre(area, layout.width(), area.height);
        let BoardLayout { lane, card, folds, caption, .. } = *layout;
        let [top, row, beneath, bottom] = canvas::bands(area, [lane, card, folds + caption, lane]);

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
        for (made, index, column) in layout.columns.taken(self.game.history()) {
            let lane = if made.seat == side { bands.bottom } else { bands.top };
            self.taken_card(
                canvas,
                place(column, self.sliding(made, bands.row, lane)),
                made.seat,
                index,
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
        let Self { game, captions, keys, scroll, live, selected, shows_results, .. } = *self;
        CaptionLine { game, captions, keys, scroll, live, selected, shows_results }
    }

    /// Both scores on one line, for when the board itself has no room.
    pub(in crate::tui) fn draw_scores(&self, canvas: &mut Canvas<'_>, mut line: Rect) {
        for seat in [self.game.side(), self.game.side().other()] {
            line = indent(self.score(canvas, line, seat), 3);
        }
    }

    fn colour(&self, seat: Seat) -> Role {
        if seat == self.game.side() { Role::You } else { Role::Rival }
    }

    fn score(&self, canvas: &mut Canvas<'_>, line: Rect, seat: Seat) -> Rect {
        let game = self.game;
        let name = game.name(seat);
        let column = if game.you().is_some() { 3 } else { 6 };
        let mut rest = canvas.text(
            line,
            &format!("{:column$} ", Message::SeatName { who: name }),
            self.colour(seat),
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

    fn taken_card(&self, canvas: &mut Canvas<'_>, area: Rect, seat: Seat, index: usize) {
        let label = &self.game.row()[index].to_string();
        let role = if seat == self.game.side() { Role::YourCard } else { Role::RivalCard };
        CardFace { label, suit: self.suit(index), border: BorderType::Rounded, role }
            .draw(canvas, area);
    }

    fn suit(&self, index: usize) -> usize {
        index + usize::from(self.game.row()[index].value().to_le_bytes()[0]) / 2
    }

    fn row(&self, canvas: &mut Canvas<'_>, columns: &Columns, place: impl Fn(&Column) -> Rect) {
        let Some(span) = self.game.remaining() else { return };
        // A click takes from the nearer end, up to the card that is clicked.
        let reach = |index: usize| {
            let distance = |end| span.index(end).abs_diff(index);
            let end = End::best_by(|end| Reverse(distance(end)));
            Pick::Cards(end, distance(end) + 1)
        };
        let is_marked = |index| reach(index).count() <= self.selected + 1;
        let mut cards =
            Vec::from_iter(columns.cards().filter(|(index, _)| span.indices().contains(index)));
        // The ends go on top, for when cards overlap.
        cards.sort_by_key(|&(index, _)| is_marked(index));
        for (index, column) in cards {
            let (area, pick, is_marked) = (place(column), reach(index), is_marked(index));
            let role = if is_marked && self.live { Role::Open } else { Role::Card };
            let border = if is_marked { BorderType::Thick } else { BorderType::Rounded };
            let label = &self.game.row()[index].to_string();
            CardFace { label, suit: self.suit(index), border, role }.draw(canvas, area);
            let can_take = self.live && self.game.position().rules().allows(span, pick);
            canvas.target(area, if can_take { Target::Move(pick) } else { Target::Card(index) });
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
        let text = self.first_win.map_or(text, |level| Message::BannerFirstWin { level });
        let text = &text.to_string();
        if game.beat_perfect_ai() {
            Banner { text, role: Role::Open, age: self.age }.draw(canvas, area);
        } else {
            let role = winner.map_or(Role::Strong, |seat| self.colour(seat));
            Banner { text, role, age: None }.draw_line(canvas, area);
        }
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
