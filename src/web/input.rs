//! The browser's events, as the app's.

use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    ClipboardEvent, Element, EventTarget, KeyboardEvent, MouseEvent, WheelEvent, Window,
};

use super::host::{Host, with_host};
use super::page::{self, LIGHT_QUERY};
use crate::tui::{Event, Key};

/// How far the wheel turns, in pixels, for one step in a list.
const WHEEL_STEP: f64 = 50.0;

pub(super) fn listen(window: &Window) -> Result<(), JsValue> {
    on(window, "keydown", |event: KeyboardEvent| {
        // Whatever the app has no use for stays with the browser.
        if pressed(&event).is_some_and(press) {
            event.prevent_default();
        }
    })?;
    on(window, "paste", |event: ClipboardEvent| {
        if let Some(text) = event.clipboard_data().and_then(|data| data.get_data("text").ok()) {
            with_host(|host| host.handle(Event::Paste(text)));
        }
    })?;
    let [screen, keys] = [page::element(window, "screen")?, page::element(window, "keys")?];
    let selecting = window.clone();
    on(&screen, "click", move |event: MouseEvent| {
        // A drag that has selected text ends in a click too.
        let selection = selecting.get_selection().ok().flatten();
        if event.detail() > 1 || selection.is_none_or(|selection| selection.is_collapsed()) {
            with_host(|host| host.click(&event));
        }
    })?;
    // Quick clicks are moves, and should not select a word.
    on(window, "mousedown", |event: MouseEvent| {
        if event.detail() > 1 {
            event.prevent_default();
        }
    })?;
    on(&keys, "click", |event: MouseEvent| {
        let button = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if let Some(key) = button.and_then(|button| named(&button.get_attribute("value")?)) {
            press(key);
        }
    })?;
    listen_to_the_wheel(window)?;
    listen_to_the_window(window)
}

fn listen_to_the_wheel(window: &Window) -> Result<(), JsValue> {
    let mut turned = 0.0;
    on(window, "wheel", move |event: WheelEvent| {
        // With Ctrl, the wheel zooms.
        if !event.ctrl_key() {
            turned += event.delta_y();
        }
        if turned.abs() >= WHEEL_STEP {
            press(if turned < 0.0 { Key::Up } else { Key::Down });
            turned = 0.0;
        }
    })
}

fn listen_to_the_window(window: &Window) -> Result<(), JsValue> {
    on(window, "resize", |_: JsValue| with_host(Host::repaint))?;
    if let Some(scheme) = window.match_media(LIGHT_QUERY)? {
        on(&scheme, "change", |_: JsValue| with_host(Host::repaint))?;
    }
    let location = window.location();
    on(window, "hashchange", move |_: JsValue| _ = location.reload())?;
    let document = window.document().ok_or("there is no document")?;
    on(window, "visibilitychange", move |_: JsValue| {
        with_host(|host| host.show(!document.hidden()));
    })
}

/// Listens for as long as the page lasts.
fn on<E: JsCast>(
    target: &EventTarget,
    name: &str,
    mut listener: impl FnMut(E) + 'static,
) -> Result<(), JsValue> {
    let closure = Closure::<dyn FnMut(JsValue)>::new(move |event: JsValue| {
        listener(event.unchecked_into());
    });
    target.add_event_listener_with_callback(name, closure.into_js_value().unchecked_ref())
}

/// Returns whether the app had a use for the key.
fn press(key: Key) -> bool {
    with_host(|host| host.handle(Event::Key(key)))
}

/// Keys with Ctrl, Alt or Command are the browser's shortcuts, unless they type a character, as
/// the right Alt key does on many layouts.
fn pressed(event: &KeyboardEvent) -> Option<Key> {
    let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
    if is_shortcut && !event.get_modifier_state("AltGraph") {
        return None;
    }
    match named(&event.key())? {
        Key::Tab if event.shift_key() => Some(Key::BackTab),
        key => Some(key),
    }
}

/// The key with this value of `KeyboardEvent.key`. The function keys stay with the browser.
fn named(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        _ => Key::Char(name.parse().ok()?),
    })
}
