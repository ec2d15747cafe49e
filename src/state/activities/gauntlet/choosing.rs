//! Choosing where to use a tool: looking is free, and committing is not.

use super::run::{Phase, board};
use super::{GauntletState, Overlay};
use crate::deal::{Tool, ToolUse};
use crate::messages::Message;
use crate::state::{BoardChange, Direction, Save, Update};

impl GauntletState {
    pub(super) const fn previewed(&self) -> Option<ToolUse> {
        if let Some(Overlay::Preview(tool_use, _)) = self.overlay { Some(tool_use) } else { None }
    }

    pub(super) fn preview(&mut self, tool_use: ToolUse) -> Update {
        let ToolUse { tool, .. } = tool_use;
        let round = self.run.round();
        match tool_use.apply(&round.row) {
            _ if self.run.phase() != Phase::Choosing => Update::default(),
            _ if self.count(tool) == 0 => Update::notice(Message::GauntletNoSuchTool { tool }),
            None => Update::notice(Message::GauntletNoSuchPlace {
                tool,
                places: tool.places(&round.row),
            }),
            Some(row) => {
                self.selected = Some(tool);
                self.show(Some(Overlay::Preview(tool_use, board(round, row))))
            }
        }
    }

    /// A cut brings the card to the front. A swap exchanges it with the next, if there is one.
    pub(super) fn preview_at(&mut self, index: usize) -> Update {
        let Some(tool) = self.selected() else { return Update::default() };
        let row = &self.round().row;
        let place = if tool == Tool::Cut {
            let moved_already = self.previewed().map_or(0, |cut| cut.index + 1);
            ((moved_already + index) % row.count()).checked_sub(1)
        } else {
            Some(index.min(tool.places(row) - 1))
        };
        match place {
            Some(place) => self.preview(tool.at(place)),
            None => self.show(None),
        }
    }

    /// The row as dealt comes between the last place and the first.
    pub(super) fn preview_next(&mut self, direction: Direction) -> Update {
        let Some(tool) = self.selected() else { return Update::default() };
        let uses = (0..tool.places(&self.round().row)).map(|index| Some(tool.at(index)));
        match direction.cycled(self.previewed(), &Vec::from_iter(uses.chain([None]))) {
            Some(tool_use) => self.preview(tool_use),
            None => self.show(None),
        }
    }

    /// Why a use is not worth a tool, if the player could know that already.
    pub(crate) fn objection(&self, tool_use: ToolUse) -> Option<Message> {
        let row = &self.run.round().row;
        let miss = self.run.misses().iter().find(|(missed, _)| *missed == tool_use);
        match miss {
            Some(&(_, result)) => Some(Message::GauntletTriedAlready { result }),
            None => (tool_use.apply(row)? == *row).then_some(Message::GauntletNoChange),
        }
    }

    pub(super) fn commit(&mut self, tool_use: ToolUse) -> Update {
        if let Some(objection) = self.objection(tool_use) {
            return Update::new(BoardChange::None, [objection]);
        }
        self.unsaved_use = Some(tool_use);
        Update::saving([Save::Run(self.log_to_save())])
    }

    /// A typed use. Where a question can be answered, it is previewed until it is typed again.
    pub(super) fn type_use(&mut self, tool_use: ToolUse) -> Update {
        if let Some(objection) = self.objection(tool_use) {
            return Update::notice(objection);
        }
        let is_repeat = self.previewed() == Some(tool_use);
        let preview = self.preview(tool_use);
        let is_sure = is_repeat || !self.asks_first;
        if is_sure && self.previewed() == Some(tool_use) { self.commit(tool_use) } else { preview }
    }
}
