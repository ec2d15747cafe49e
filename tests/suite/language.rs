//! Who gets which language.

use crate::support::command::{CARDROW, Home};
#[cfg(unix)]
use crate::support::terminal::Terminal;

#[test]
fn a_pipe_gets_english_unless_the_flag_asks_and_json_never_changes() {
    let home = Home::new();
    home.write("settings.toml", "lang = 'zh'");
    let output =
        home.command(CARDROW).env("LC_ALL", "zh_CN.UTF-8").args(["solve", "1,5,2"]).output();
    assert!(output.unwrap().stdout.starts_with(b"Second wins 5 to 3"));
    for args in ["solve 1,5,2 --lang zh", "--lang zh solve 1,5,2", "--lang=zh solve -1,5,2"] {
        assert!(home.printed(args, "").contains("手以 "), "{args}");
    }
    for args in ["solve 1,5,2 --moves --explain", "deal --seed 1", "daily --date 2020-01-01"] {
        assert_eq!(home.json(&format!("{args} --lang zh"), ""), home.json(args, ""));
    }
    home.assert_refused("solve 1,x,2 --lang zh", "", "不是数字");
    home.assert_refused("solve 1 --take 0 --lang zh", "", "请写");
    home.assert_refused("solve 1 --lang fr", "", "en, zh");
    assert_eq!(home.printed("dp change 1,2 --aim 2 --lang zh", ""), "2\n");
}

#[test]
fn a_deal_printed_in_chinese_still_reads_back_as_its_row() {
    let home = Home::new();
    let output = home.run("solve --print margin", home.printed("deal --seed 2 --lang zh", ""));
    assert_eq!(output.stdout, b"2\n");
}

#[cfg(unix)]
#[test]
fn the_full_screen_follows_the_system_until_a_choice_or_the_flag_overrides_it() {
    let home = Home::new();
    let start =
        |args: &str| Terminal::shell(&home, &format!("LC_ALL=zh_CN.UTF-8 exec \"$0\" {args}"));
    let mut terminal = start("");
    assert!(terminal.shows("每日挑战").press("g").shows("Other games").press("q").exit().success());
    start("").shows("Other games");
    start("--lang zh --ascii").shows("> 1  对战 < 普通 >");
}

#[cfg(unix)]
#[test]
fn the_language_variable_ranks_above_the_locale() {
    let home = Home::new();
    for (environment, expected) in [
        ("LANGUAGE=zh_CN LANG=en_US.UTF-8", "后手"),
        ("LANGUAGE=fr:zh_CN:en LANG=fr_FR.UTF-8", "后手"),
        ("LANGUAGE=en LANG=zh_CN.UTF-8", "Second wins"),
        ("LANGUAGE=zh_CN LANG=zh_CN.GBK", "Second wins"),
    ] {
        let script = format!("unset LC_ALL LC_CTYPE LC_MESSAGES; {environment} \"$0\" solve 1,5,2");
        Terminal::shell(&home, &script).shows(expected);
    }
}

#[cfg(unix)]
#[test]
fn a_locale_that_is_not_utf8_is_sent_none_unless_the_player_insists() {
    let home = Home::new();
    home.write("settings.toml", "lang = 'zh'");
    let start =
        |args: &str| Terminal::shell(&home, &format!("LC_ALL=zh_CN.GBK exec \"$0\" {args}"));
    let mut terminal = start("");
    terminal.shows("Other games").press("g").shows("start with --lang zh").press("q").exit();
    assert!(terminal.output.is_ascii());

    start("--lang en --no-ascii").shows("Other games").press("g").shows("每日挑战");
    start("--lang zh")
        .shows("每日挑战")
        .press("g")
        .shows("Other games")
        .press("g")
        .shows("每日挑战");
}
