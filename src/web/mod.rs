//! The app's host in a browser: it owns the page, the clock and the storage.

mod clock;
mod host;
mod input;
mod page;
mod storage;

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// The page's script calls this, and nothing else.
#[wasm_bindgen(start)]
fn start() -> Result<(), JsValue> {
    let window = web_sys::window().ok_or("there is no window")?;
    host::start(&window)?;
    input::listen(&window)
}
