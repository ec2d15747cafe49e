//! A word in large: the game's name and a win are spelled in cards, and any other result is not.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::widgets::BorderType;

use super::card::{CardFace, SUITS};
use crate::tui::canvas::{Canvas, centre, indent};
use crate::tui::text::{cells, width};
use crate::tui::theme::Role;

/// How long each letter takes to be dealt.
const LETTER: Duration = Duration::from_millis(90);
const CONFETTI_FALL: Duration = Duration::from_millis(70);

pub(in crate::tui) struct Banner<'a> {
    pub(in crate::tui) text: &'a str,
    pub(in crate::tui) role: Role,
    /// How long ago the dealing began, while it is shown.
    pub(in crate::tui) age: Option<Duration>,
}

impl Banner<'_> {
    /// How long a celebration lasts.
    pub(in crate::tui) const CELEBRATION: Duration = Duration::from_millis(2_400);

    /// A card a letter where they fit, and else spaced capitals.
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let count = cells(self.text.chars().count());
        // A wide letter lies in the middle of an even width.
        let extra = u16::from(width(self.text) > count);
        let sizes = [(9, 7, 1), (7, 5, 1), (5, 3, 1), (3, 3, 1)]
            .map(|(wide, high, gap)| (wide + extra, high, gap));
        let fits = |&(wide, high, gap): &(u16, u16, u16)| {
            count * (wide + gap) <= area.width && high <= area.height
        };
        let Some((wide, high, gap)) = sizes.into_iter().find(fits) else {
            return self.draw_line(canvas, area);
        };

        let dealt = self.age.map_or(u128::MAX, |age| age.as_millis() / LETTER.as_millis());
        let word = centre(area, count * (wide + gap) - gap, high);
        for (suit, label) in self.text.split_inclusive(|_| true).enumerate() {
            let place = Rect { width: wide, ..indent(word, cells(suit) * (wide + gap)) };
            if label != " " && suit as u128 <= dealt {
                let border =
                    if self.role == Role::Open { BorderType::Thick } else { BorderType::Rounded };
                CardFace { label, suit, border, has_sides: true, role: self.role }
                    .draw(canvas, place);
            }
        }
    }

    /// Spaced letters between two rules, which nobody can take for cards.
    pub(in crate::tui) fn draw_line(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let spaced = Vec::from_iter(self.text.chars().map(String::from))
            .join(if self.text.is_ascii() { " " } else { "" });
        let line = centre(area, area.width, 1);
        let text = format!("━━  {spaced}  ━━");
        canvas.centred(line, &text, self.role);
        canvas.embolden(line);
    }

    /// Suit symbols that fall through `area`, and have all left it when a celebration ends. A longer
    /// one repeats this.
    pub(in crate::tui) fn confetti(canvas: &mut Canvas<'_>, area: Rect, age: Duration) {
        let steps = |time: Duration| time.as_millis() / CONFETTI_FALL.as_millis();
        let fallen = steps(age) % steps(Self::CELEBRATION) * 2 * u128::from(area.height)
            / steps(Self::CELEBRATION);
        for column in (0..area.width).step_by(2) {
            // A fixed scatter is enough, and keeps drawing a pure function.
            let scatter = (usize::from(column) + 7).pow(3) % 101;
            let delay = scatter * usize::from(area.height) / 101;
            let row =
                u16::try_from(fallen).ok().and_then(|fallen| fallen.checked_sub(cells(delay)));
            if let Some(row) = row.filter(|&row| row < area.height) {
                let glyph = if canvas.unicode { SUITS[scatter % SUITS.len()].0 } else { '*' };
                let role = [Role::Good, Role::Accent, Role::Rival][scatter % 3];
                canvas.glyph(area.x + column, area.y + row, glyph, role);
            }
        }
    }
}
