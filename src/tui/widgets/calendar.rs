//! A month of daily deals, or only a week where room is short.

use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::listing::{self, DAY_WIDTH};
use crate::messages::Message;
use crate::state::{Dailies, DayMark};
use crate::tui::canvas::{Canvas, bands, centre, indent};
use crate::tui::target::Target;
use crate::tui::text::cells;
use crate::tui::theme::Role;

/// The names of the days, six weeks and the legend.
pub(in crate::tui) const MONTH_HEIGHT: u16 = 8;

pub(in crate::tui) fn draw(canvas: &mut Canvas<'_>, area: Rect, dailies: &Dailies, chosen: Date) {
    let mut weeks = listing::weeks(chosen);
    if area.height < MONTH_HEIGHT {
        weeks.retain(|week| week.contains(&Some(chosen)));
    }
    let [names, grid, legend] = bands(area, [1, cells(weeks.len()), 1]);
    let column = cells(DAY_WIDTH);
    canvas.text(centre(names, 7 * column, 1), &listing::weekdays(), Role::Muted);
    canvas.centred(legend, &Message::CalendarLegend.to_string(), Role::Muted);
    for (week, row) in weeks.into_iter().zip(centre(grid, 7 * column, grid.height).rows()) {
        for (day, place) in week.into_iter().zip(0..) {
            let Some(day) = day else { continue };
            let (sign, role) = match dailies.mark(day) {
                Some(DayMark::Won) => ('✓', Role::Good),
                Some(DayMark::WonLater) => ('•', Role::You),
                Some(DayMark::NotWon) => ('✗', Role::Bad),
                None if day > dailies.today() => (' ', Role::Muted),
                None => (' ', Role::Base),
            };
            let (cursor, role) = if day == chosen { ('▸', Role::Selected) } else { (' ', role) };
            let place = Rect { width: column, ..indent(row, place * column) };
            canvas.text(place, &format!("{cursor}{:2}{sign}", day.day()), role);
            canvas.target(place, Target::Day(day));
        }
    }
}
