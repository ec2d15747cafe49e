//! Dividing a column's height among its parts, by priority.

use ratatui::layout::Rect;

use crate::tui::canvas::bands;

/// From the top of the column to its foot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Board,
    Tables,
    /// Stands in for the board when that has no room.
    Scores,
    PredictionBar,
    Panel,
    Notes,
}

pub(super) struct RowBudget {
    granted: [u16; 6],
    pub(super) spare: u16,
}

impl RowBudget {
    pub(super) const fn new(height: u16) -> Self {
        Self { granted: [0; 6], spare: height }
    }

    pub(super) const fn of(&self, part: Part) -> u16 {
        self.granted[part as usize]
    }

    /// Brings a part as near to `wanted` rows as there is room for.
    pub(super) fn claim(&mut self, part: Part, wanted: u16) {
        let available = self.of(part) + self.spare;
        self.granted[part as usize] = wanted.min(available);
        self.spare = available - self.of(part);
    }

    /// The same for a part that is no use with fewer than `least`.
    pub(super) fn claim_at_least(&mut self, part: Part, least: u16, wanted: u16) {
        if self.of(part) + self.spare >= least {
            self.claim(part, wanted);
        }
    }

    /// Each part's place. Spare rows open gaps, the most helpful first, and then centre the whole.
    pub(super) fn place(&self, area: Rect) -> [Rect; 6] {
        let has = |part| self.of(part) > 0;
        let mut gaps = [0; 6];
        let wishes = [
            (
                if has(Part::Scores) { Part::Scores } else { Part::PredictionBar },
                has(Part::Board) || has(Part::Tables),
                1,
            ),
            (Part::Tables, has(Part::Board) && has(Part::Tables), 2),
            (Part::Panel, has(Part::Panel), 4),
        ];
        for (part, wished, from) in wishes {
            gaps[part as usize] = u16::from(wished && self.spare >= from);
        }
        let top = (self.spare - gaps.iter().sum::<u16>()).div_ceil(2);
        gaps[0] += top;
        let with_gaps =
            bands(area, std::array::from_fn::<_, 6, _>(|part| gaps[part] + self.granted[part]));
        let mut places: [Rect; 6] =
            std::array::from_fn(|part| bands(with_gaps[part], [gaps[part], u16::MAX])[1]);
        // Notes that run long may as well use what is left beneath them.
        let [.., notes] = &mut places;
        notes.height = area.bottom() - notes.y;
        places
    }
}
