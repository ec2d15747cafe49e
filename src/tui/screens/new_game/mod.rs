//! The screen on which every choice of game can be made.

mod form;

use crossterm::event::KeyCode::{BackTab, Char, Down, Enter, Left, Right, Tab, Up};
use ratatui::layout::{Margin, Rect};
use tui_input::{Input, InputRequest};

use form::{Field, FieldError, FieldValue, Form};

use super::{Screen, Transition, game};
use crate::text::sentence_case;
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::{Canvas, ROUNDED, centre, indent, take_left, take_top};
use crate::tui::context::Context;
use crate::tui::keymap::{self, Binding};
use crate::tui::theme::Role;
use crate::tui::widgets::{self, Note, field};

/// More than the longest row needs, and little enough to edit without delay.
const LONGEST_TEXT: usize = 200_000;

/// The most fields that are ever on show at once.
const FIELDS: u16 = 9;
const LABEL_WIDTH: u16 = 14;

const START: Binding =
    Binding::new(&[Enter], &[Action::Confirm], "start the game").labelled("start");
const SELECT: Binding = Binding::new(
    &[Up, Down, BackTab, Tab],
    &[Action::Select(Direction::Back), Action::Select(Direction::Forward)],
    "move between the fields",
)
.labelled("field");
const CHANGE: Binding = Binding::new(
    &[Left, Right, Char('h'), Char('l')],
    &[Action::Change(Direction::Back), Action::Change(Direction::Forward)],
    "change a choice",
)
.labelled("change");

pub(super) struct NewGameScreen {
    form: Form,
    focus: Field,
    /// What the form's last check found.
    finding: Result<Option<String>, FieldError>,
}

impl NewGameScreen {
    pub(super) fn new(context: &Context) -> Self {
        let form = Form::new(context.preferences.level, context.preferences.tutor);
        Self { form, focus: Field::Level, finding: Ok(None) }
    }

    fn note(&self) -> Note {
        match &self.finding {
            Err((_, problem)) => Note::new(Role::Bad, sentence_case(problem)),
            Ok(Some(reading)) if self.focus == Field::Row => Note::new(Role::Good, reading),
            Ok(_) => Note::new(Role::Muted, self.form.describe(self.focus).2),
        }
    }

    fn draw_field(&self, canvas: &mut Canvas<'_>, mut line: Rect, field: Field) {
        let (label, value, _) = self.form.describe(field);
        let focused = field == self.focus;
        let (sign, role) = match &self.finding {
            Err((faulty, _)) if *faulty == field => (if focused { '▸' } else { '!' }, Role::Bad),
            _ if focused => ('▸', Role::Accent),
            _ => (' ', Role::Base),
        };
        canvas.text(take_left(&mut line, LABEL_WIDTH), &format!("{sign} {label}"), role);
        match value {
            FieldValue::Choice(name) if focused => {
                canvas.text(line, &format!("‹ {name:9} ›"), Role::Selected);
                canvas.target(line, Action::Change(Direction::Forward));
                canvas.target(Rect { width: 2, ..line }, Action::Change(Direction::Back));
            }
            FieldValue::Choice(name) => _ = canvas.text(indent(line, 2), name, Role::Strong),
            FieldValue::Text(input, otherwise) => {
                let rest = field::draw(canvas, indent(line, 2), input, focused);
                if input.value().is_empty() {
                    canvas.text(rest, otherwise, Role::Muted);
                }
            }
        }
    }
}

impl Screen for NewGameScreen {
    fn about(&self) -> &'static str {
        "Choose a game. Every level but random deals a row that you can win. Your own row can be \
         typed, or pasted from a problem statement, source code or a spreadsheet. Ctrl-U empties \
         a field."
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![START, SELECT, CHANGE, keymap::BACK.labelled("back")]
    }

    fn accepts(&self, edit: InputRequest) -> bool {
        let is_text = matches!(self.form.describe(self.focus).1, FieldValue::Text(..));
        is_text && edit != InputRequest::InsertChar('?')
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Select(step) => self.focus = step.cycled(self.focus, &self.form.fields()),
            Action::Choose(index) => {
                self.focus = self.form.fields().get(index).copied().unwrap_or(self.focus);
            }
            Action::Change(step) => self.form.change(self.focus, step),
            Action::Edit(edit) => {
                _ = self.form.text(self.focus).and_then(|input| input.handle(edit));
            }
            Action::Confirm => {
                match self.form.start(context.fresh_seed(), || context.clock.daily_seed()) {
                    Ok(state) => return Transition::Open(game(state, context)),
                    Err(fault) => {
                        (self.focus, self.finding) = (fault.0, Err(fault));
                        return Transition::Stay;
                    }
                }
            }
            _ => {}
        }
        self.finding = self.form.check();
        Transition::Stay
    }

    /// Whatever is pasted outside a text field is taken for a whole new row.
    fn paste(&mut self, text: &str, context: &mut Context) -> Transition {
        if self.form.text(self.focus).is_none() {
            self.focus = Field::Row;
            self.form.text(Field::Row).map(Input::reset);
        }
        match self.form.text(self.focus) {
            Some(input) if input.value().len() + text.len() <= LONGEST_TEXT => {
                field::paste(input, text);
            }
            _ => return context.show_error("That is too long: a game holds up to 5,000 cards"),
        }
        self.finding = self.form.check();
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect, _: &Context) {
        if area.height > FIELDS + 2 {
            widgets::header(canvas, take_top(&mut area, 1), "New game", &[]);
        }
        let spacing = 1 + u16::from(area.height >= 2 * FIELDS + 8);
        let height = FIELDS * spacing + 4;
        if area.height >= height + 4 && area.width >= 70 {
            area = centre(area, 70, height + 4);
            canvas.border(area, ROUNDED, Role::Muted);
            area = area.inner(Margin::new(3, 2));
        } else {
            area = centre(area, 64, height);
        }

        let fields = self.form.fields();
        for (index, &field) in fields.iter().enumerate() {
            let line = Rect { height: 1, ..take_top(&mut area, spacing) };
            canvas.target(line, Action::Choose(index));
            self.draw_field(canvas, line, field);
        }
        let gap = u16::from(area.height > 3);
        take_top(&mut area, gap);
        widgets::notes(canvas, area, &[self.note()]);
    }
}
