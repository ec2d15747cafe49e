//! The screen on which every choice of game can be made.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::BorderType;
use tui_input::{Input, InputRequest};

use super::form::{Field, FieldError, FieldValue, GameForm};
use crate::ai::Seed;
use crate::messages::{Form, Message};
use crate::state::Direction;
use crate::tui::Key::{BackTab, Char, Down, Enter, Left, Right, Tab, Up};
use crate::tui::canvas::{Canvas, centre, indent};
use crate::tui::context::Context;
use crate::tui::keymap::Binding;
use crate::tui::screen::{Controls, Screen, Transition};
use crate::tui::target::Target;
use crate::tui::text::{StyledText, cells};
use crate::tui::theme::Role;
use crate::tui::widgets::{self, field};

/// More than the longest row needs, and little enough to edit without delay.
const LONGEST_TEXT: usize = 200_000;

/// The most fields that are ever shown at once.
const FIELDS: u16 = 10;
const LABEL_WIDTH: u16 = 14;

#[derive(Clone, Copy)]
pub(super) enum FormAction {
    Select(Direction),
    Focus(Field),
    Change(Direction),
    Edit(InputRequest),
    Start,
}

pub(super) struct NewGameScreen {
    form: GameForm,
    focus: Field,
    /// The result of the form's last check.
    checked: Result<Option<Message>, FieldError>,
}

impl NewGameScreen {
    pub(super) fn new(pasted: Option<String>, context: &mut Context) -> Self {
        let form = GameForm::new(context.session.home_level(), context.session.preferences.tutor);
        let mut screen = Self { form, focus: Field::Level, checked: Ok(None) };
        if let Some(text) = pasted {
            screen.paste(&text, context);
        }
        screen
    }

    fn note(&self) -> StyledText {
        match &self.checked {
            Err((_, problem)) => {
                // Errors begin in lower case, since on the command line they follow a prefix.
                let mut text = problem.to_string();
                text.get_mut(..1).map(str::make_ascii_uppercase);
                StyledText { role: Role::Bad, text }
            }
            Ok(Some(reading)) if self.focus == Field::Row => StyledText::new(Role::Good, reading),
            Ok(_) => {
                let (FieldValue::Choice(value) | FieldValue::Text(_, value)) =
                    self.form.describe(self.focus).1;
                StyledText::new(Role::Muted, &value.text(Form::About))
            }
        }
    }

    fn draw_field(&self, canvas: &mut Canvas<'_>, line: Rect, field: Field) {
        let (label, value) = self.form.describe(field);
        let focused = field == self.focus;
        let (sign, role) = match &self.checked {
            Err((faulty, _)) if *faulty == field => (if focused { '▸' } else { '!' }, Role::Bad),
            _ if focused => ('▸', Role::Accent),
            _ => (' ', Role::Base),
        };
        canvas.text(line, &format!("{sign} {label}"), role);
        let line = indent(line, LABEL_WIDTH);
        match value {
            FieldValue::Choice(name) if focused => {
                canvas.text(line, &format!("‹ {name:9} ›"), Role::Selected);
                canvas.target(line, Target::Key(Right));
                canvas.target(Rect { width: 2, ..line }, Target::Key(Left));
            }
            FieldValue::Choice(name) => {
                canvas.text(indent(line, 2), &name.to_string(), Role::Strong);
            }
            FieldValue::Text(input, placeholder) => {
                let rest = field::draw(canvas, indent(line, 2), input, focused);
                if input.value().is_empty() {
                    canvas.text(rest, &placeholder.to_string(), Role::Muted);
                }
            }
        }
    }
}

impl Controls for NewGameScreen {
    type Action = FormAction;

    fn bindings(&self, _: &Context) -> Vec<Binding<FormAction>> {
        vec![
            Binding::new(&[Enter], [FormAction::Start], Message::KeyStartGame),
            Binding::pair(&[Up, Down, BackTab, Tab], FormAction::Select, Message::KeyField),
            Binding::pair(
                &[Left, Right, Char('h'), Char('l')],
                FormAction::Change,
                Message::KeyChange,
            ),
        ]
    }

    fn clicked(&self, target: Target) -> Option<FormAction> {
        let Target::Item(index) = target else { return None };
        self.form.fields().get(index).copied().map(FormAction::Focus)
    }

    fn edit(&self, edit: InputRequest) -> Option<FormAction> {
        let is_text = matches!(self.form.describe(self.focus).1, FieldValue::Text(..));
        (is_text && edit != InputRequest::InsertChar('?')).then_some(FormAction::Edit(edit))
    }

    fn update(&mut self, action: FormAction, context: &mut Context) -> Transition {
        match action {
            FormAction::Select(direction) => {
                self.focus = direction.cycled(self.focus, &self.form.fields());
            }
            FormAction::Focus(field) => self.focus = field,
            FormAction::Change(direction) => self.form.change(self.focus, direction),
            FormAction::Edit(edit) => {
                self.form.text(self.focus).and_then(|input| input.handle(edit));
            }
            FormAction::Start => {
                let fresh_seed = context.session.fresh_seed();
                let todays_seed = || {
                    context.warn_of_zone();
                    Seed::of_day(context.clock.today())
                };
                return match self.form.start(fresh_seed, todays_seed) {
                    Ok(route) => Transition::open(route),
                    Err(error) => {
                        self.focus = error.0;
                        self.checked = Err(error);
                        Transition::Stay
                    }
                };
            }
        }
        self.checked = self.form.check();
        Transition::Stay
    }
}

impl Screen for NewGameScreen {
    fn accepts_paste(&self) -> bool {
        true
    }

    fn about(&self, _: &Context) -> Message {
        Message::AboutNewGame
    }

    fn back_key(&self) -> Option<Message> {
        Some(Message::KeyBack)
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
            _ => context.toast = Some(Message::PasteTooLong),
        }
        self.checked = self.form.check();
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let has_header = area.height > FIELDS + 2;
        let [header, body] = Layout::vertical([Length(has_header.into()), Fill(1)]).areas(area);
        widgets::header(canvas, header, &Message::TitleNewGame, &[]);

        let spacing = 1 + u16::from(body.height >= 2 * FIELDS + 8);
        let height = FIELDS * spacing + 4;
        let body = if body.height >= height + 4 && body.width >= 70 {
            let frame = centre(body, 70, height + 4);
            canvas.border(frame, BorderType::Rounded, Role::Muted);
            frame.inner(Margin::new(3, 2))
        } else {
            centre(body, 64, height)
        };

        let fields = self.form.fields();
        let used = cells(fields.len()) * spacing;
        let gap = u16::from(body.height > used + 3);
        let [lines, _, note] = Layout::vertical([Length(used), Length(gap), Fill(1)]).areas(body);
        for ((index, &field), line) in
            fields.iter().enumerate().zip(lines.rows().step_by(spacing.into()))
        {
            canvas.target(line, Target::Item(index));
            self.draw_field(canvas, line, field);
        }
        widgets::notes(canvas, note, &[self.note()]);
    }
}
