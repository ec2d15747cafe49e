//! What a click can land on.

use jiff::civil::Date;

use super::Key;
use crate::ai::Cell;
use crate::deal::Tool;
use crate::game::Pick;
use crate::state::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    /// Something that stands for a key, such as an entry in the footer.
    Key(Key),
    /// A key's line in the help.
    KeyInHelp(Key),
    Move(Pick),
    /// A card between the ends, or the group whose peak it is.
    Card(usize),
    /// The cards of a long row that are out of sight on one side.
    HiddenCards(Direction),
    Cell(Cell),
    Day(Date),
    Tool(Tool),
    /// An item of a menu, list or form, or a point of a graph.
    Item(usize),
    /// The ‹ or the › around the choice of a menu's item.
    Choice(usize, Direction),
}
