//! A panic gives the terminal back. The game cannot be made to panic, so this test reruns itself.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::guard::{Modes, TerminalGuard};
use super::paint::Palette;

const CHILD: &str = "CARDROW_TEST_PANIC";

#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    if std::env::var_os(CHILD).is_some() {
        let modes = Modes { mouse: true, xterm: true };
        let mut guard = TerminalGuard::begin(modes, Palette::Rgb, false).unwrap();
        guard.draw(|_| ()).unwrap();
        guard.draw(|_| panic!("a bug in drawing")).unwrap();
    }

    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = pty.master.get_termios();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]);
    command.env(CHILD, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = Vec::new();
    pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
    assert!(!child.wait().unwrap().success());

    let mut terminal = vt100::Parser::new(60.try_into().unwrap(), 120.try_into().unwrap(), 0);
    terminal.process(&output);
    let screen = terminal.screen();
    assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
    assert!(screen.contents().contains("a bug in drawing"), "{}", screen.contents());
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(pty.master.get_termios(), modes);
}
