// Starts the program, which the page holds as base64 so that it is one file.

/* global atob, document, wasm_bindgen */

const text = atob(document.getElementById("program")?.textContent ?? "");
const bytes = new Uint8Array(text.length);
for (let index = 0; index < text.length; index++) {
  bytes[index] = text.charCodeAt(index);
}
wasm_bindgen({ module_or_path: bytes });
