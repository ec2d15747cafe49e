//! The row, the lanes above and below it, and the scores.

use std::cmp::Reverse;
use std::ops::Range;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::widgets::BorderType;

use super::columns::{Column, ColumnContent, Columns};
use super::fold_diagram::FoldDiagram;
use super::ring::RingLayout;
use super::tool_tray::{self, TrayItem};
use crate::deal::Level;
use crate::game::{End, Move, Pick, Seat};
use crate::messages::{Message, Name};
use crate::state::{Direction, GameState, Hints};
use crate::tui::canvas::{self, Canvas, centre, indent};
use crate::tui::target::Target;
use crate::tui::text::cells;
use crate::tui::theme::Role;
use crate::tui::widgets::Banner;
use crate::tui::widgets::card::CardFace;

/// How long a taken card takes to reach its lane.
pub(in crate::tui) const SLIDE: Duration = Duration::from_millis(150);

/// The heights of a lane and of the row's cards, from roomy to tight.
const HEIGHTS: [(u16, u16); 9] =
    [(11, 11), (9, 11), (7, 9), (5, 7), (3, 7), (3, 5), (1, 5), (1, 3), (0, 3)];

/// The most lines of brackets under the cards, and so the most levels of folds that are drawn.
const BRACKET_LINES: u16 = 4;

#[expect(clippy::struct_excessive_bools, reason = "each shows or hides one thing")]
pub(in crate::tui) struct Board<'a> {
    pub(in crate::tui) game: &'a GameState,
    pub(in crate::tui) hints: Hints,
    /// The move that was made from this position, if the notes are about it.
    pub(in crate::tui) taken: Option<Pick>,
    /// The keys that take the left and the right end.
    pub(in crate::tui) keys: [&'static str; 2],
    pub(in crate::tui) shows_folds: bool,
    /// Whether each card's place is marked as odd or even.
    pub(in crate::tui) shows_places: bool,
    /// The card of a ring under the cursor, or how many cards beyond the end an arrow would take.
    pub(in crate::tui) selected: usize,
    /// The cards that stand out, if not the ends.
    pub(in crate::tui) marked: Option<Range<usize>>,
    /// The tools beside the player's score.
    pub(in crate::tui) tray: Vec<TrayItem>,
    /// How many cards into a collapsed row the player has scrolled.
    pub(in crate::tui) scroll: usize,
    /// How long ago the last move was made, while it is still being shown.
    pub(in crate::tui) since_move: Option<Duration>,
    /// How long a celebration has lasted, while it does.
    pub(in crate::tui) since_win: Option<Duration>,
    /// Whether a click on an end takes it.
    pub(in crate::tui) live: bool,
    /// Whether the position is only being looked at.
    pub(in crate::tui) is_playback: bool,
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
    /// The lines for the folds, or for the results of moves that take several cards.
    brackets: u16,
    caption: u16,
}

impl BoardLayout {
    pub(in crate::tui) const fn height(&self) -> u16 {
        match self.ring {
            Some(ring) => 2 * self.name + ring.height(),
            None => 2 * (self.name + self.lane) + self.card + self.brackets + self.caption,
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

impl<'a> Board<'a> {
    /// The cards and the scores, with nothing marked and nothing moving.
    pub(in crate::tui) const fn at_rest(game: &'a GameState) -> Self {
        Self {
            game,
            hints: Hints::Off,
            taken: None,
            keys: ["←", "→"],
            shows_folds: false,
            shows_places: false,
            selected: 0,
            marked: None,
            tray: Vec::new(),
            scroll: 0,
            since_move: None,
            since_win: None,
            live: false,
            is_playback: true,
            shows_players: true,
            first_win: None,
        }
    }

    /// In a game, results are for a person's own turn only.
    pub(super) fn shows_results(&self) -> bool {
        self.hints == Hints::Results && (self.live || self.is_playback)
    }

    fn bracket_lines(&self, columns: &Columns) -> u16 {
        let rules = self.game.rules();
        let wanted = match self.shows_folds {
            true if columns.is_collapsed() => 1,
            // Every level of folds takes two more cards.
            true => (cells(self.game.row().count() - 1) / 2).max(1),
            false if rules.takes_several() && self.hints == Hints::Results => BRACKET_LINES,
            false => 0,
        };
        wanted.min(BRACKET_LINES)
    }

    /// The largest board that fits, or else the smallest there is.
    pub(in crate::tui) fn layout(&self, width: u16, height: u16) -> BoardLayout {
        let layout = |(lane, card): (u16, u16)| {
            let widest = if card > 7 { card + 4 } else { card + 2 };
            let columns = Columns::new(self.game.history(), width, widest, self.scroll);
            // The footer names the keys too, so a tight board can do without them.
            let has_captions = lane > 0 || columns.is_collapsed() || self.needs_captions();
            let caption = if has_captions { self.caption_height(width) } else { 0 };
            let (name, lane) = if self.shows_players { (1, lane) } else { (0, 0) };
            let brackets = self.bracket_lines(&columns);
            BoardLayout { columns, ring: None, name, lane, card, brackets, caption }
        };
        if !self.game.has_ends() {
            let row = layout((0, 3));
            let ring =
                self.ring_layout(width, height.saturating_sub(2 * row.name), row.columns.digits);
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
            let brackets = least.brackets.saturating_sub(excess).max(least.brackets.min(1));
            BoardLayout { brackets, ..least }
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
        let inset = margin.saturating_sub(own.x);
        tool_tray::draw(canvas, Rect { width: own.width - inset, ..own }, &self.tray);
        match layout.ring {
            Some(ring) => self.draw_ring(canvas, middle, ring),
            None => self.draw_lanes(canvas, middle, layout),
        }
    }

    fn draw_lanes(&self, canvas: &mut Canvas<'_>, area: Rect, layout: &BoardLayout) {
        let side = self.game.side();
        let cards = centre(area, layout.width(), area.height);
        let BoardLayout { lane, card, brackets, caption, .. } = *layout;
        let [top, row, beneath, bottom] =
            canvas::bands(area, [lane, card, brackets + caption, lane]);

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
            let face = CardFace {
                label: &self.game.row()[index].to_string(),
                suit: self.suit(index),
                border: BorderType::Rounded,
                has_sides: layout.columns.have_sides(),
                role: if made.seat == side { Role::YourCard } else { Role::RivalCard },
            };
            face.draw(canvas, place(column, self.sliding(made, bands.row, lane)));
        }
        self.row(canvas, &layout.columns, |column| place(column, bands.row));
        let diagram = FoldDiagram {
            game: self.game,
            columns: &layout.columns,
            left: cards.x,
            marks_best: self.marked.is_none(),
        };
        let for_brackets = Rect { height: brackets, ..beneath };
        let used = match self.game.remaining() {
            Some(span) if self.shows_folds => diagram.draw(canvas, for_brackets, span),
            Some(_) if brackets > 0 && self.shows_results() => {
                let under = |column: &Column| place(column, beneath);
                self.draw_move_brackets(canvas, for_brackets, &layout.columns, under);
                brackets
            }
            _ => 0,
        };
        let [_, caption] = canvas::bands(beneath, [used, caption]);
        let under = |column: &Column| place(column, caption);
        self.draw_captions(canvas, caption, &layout.columns, under);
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
            rest = canvas.text(indent(rest, 2), &player.to_string(), Role::Muted);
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
        let Some(age) = self.since_move.filter(|&age| latest && age < SLIDE) else { return lane };
        let between = |from: u16, to: u16| {
            let gone = age.as_millis() + SLIDE.as_millis() / 3;
            let whole = SLIDE.as_millis() * 4 / 3;
            let blend =
                (u128::from(from) * (whole - gone) + u128::from(to) * gone + whole / 2) / whole;
            u16::try_from(blend).unwrap_or(to)
        };
        Rect { y: between(row.y, lane.y), height: between(row.height, lane.height), ..lane }
    }

    /// Equal cards go through the suits in turn, so a card keeps its own when the gauntlet moves it.
    fn suit(&self, index: usize) -> usize {
        let row = self.game.row();
        let equal_before = row.cards()[..index].iter().filter(|&&card| card == row[index]).count();
        usize::from(row[index].value().to_le_bytes()[0]) + equal_before
    }

    fn row(&self, canvas: &mut Canvas<'_>, columns: &Columns, place: impl Fn(&Column) -> Rect) {
        let Some(span) = self.game.remaining() else { return };
        // A click takes from the nearer end, up to the card that is clicked.
        let reach = |index: usize| {
            let distance = |end| span.index(end).abs_diff(index);
            let end = End::best_by(|end| Reverse(distance(end)));
            Pick::Cards(end, distance(end) + 1)
        };
        let is_marked = |index| match &self.marked {
            Some(marked) => marked.contains(&index),
            None => reach(index).count() <= self.selected + 1,
        };
        let lights_marks = self.live || self.marked.is_some();
        for (index, column) in columns.cards().filter(|(at, _)| span.indices().contains(at)) {
            let area = place(column);
            let pick = reach(index);
            let is_marked = is_marked(index);
            let role = if is_marked && lights_marks { Role::Open } else { Role::Card };
            let border = if is_marked { BorderType::Thick } else { BorderType::Rounded };
            let label = &self.game.row()[index].to_string();
            let has_sides = columns.have_sides();
            CardFace { label, suit: self.suit(index), border, has_sides, role }.draw(canvas, area);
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
        if game.is_won() {
            Banner { text, role: Role::Open, age: self.since_win }.draw(canvas, area);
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
