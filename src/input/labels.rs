//! The words around a row: labels that point at it, end it or name its parts, and titles.

use super::Result;
use super::source::excerpt;
use super::token::{EMPTY_QUOTES, Run, Token, lines};
use crate::messages::Message;

const INPUT: &str = "input stdin 输入 輸入 入力 입력 ввод входные entrada eingabe entrée wejście \
    ingresso invoer indata vstup bemenet intrare girdi masukan vào вхідні вход ورودی";
const OUTPUT: &str = "output stdout explanation 输出 輸出 解释 解釋 出力 출력 вывод выходные salida saída \
    ausgabe sortie wyjście uscita uitvoer utdata výstup kimenet çıktı keluaran вихідні خروجی";

/// These could also be a title, so only under an input label do they end the row.
const REMARKS: &str =
    "expected answer result constraints note hint 说明 說明 提示 返回值 答案 结果";

pub(super) const ROW_NAMES: &str = "a arr array cards coins data deck list nums numbers piles \
    pots row stones v values vec xs 数组 纸牌 卡牌 硬币 面值";
pub(super) const AIM_NAMES: &str = "aim amount target goal sum total money targetsum \
    target_sum targetamount target_amount totalamount total_amount betrag summe cantidad monto \
    suma montant somme importo сумма цель 目标 目標 金额 金額 合計 금액";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Input,
    Output,
    Remark,
}

/// The names are in lower case. Chinese has no spaces, so there one may be any part of a word.
pub(super) fn is_one_of(names: &str, word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    // Codeforces has a button that sticks to its labels.
    let letters = word.strip_suffix("copy").unwrap_or(&word);
    let is_unspaced = |name: &str| name.starts_with(|first| first > '\u{3000}');
    let is_match = |name: &str| name == letters || is_unspaced(name) && letters.contains(name);
    let may_match = !letters.is_empty() && (!letters.is_ascii() || names.contains(letters));
    may_match && letters.chars().count() < 16 && names.split(' ').any(is_match)
}

pub(super) fn label(word: &str) -> Option<Label> {
    let kinds = [(INPUT, Label::Input), (OUTPUT, Label::Output), (REMARKS, Label::Remark)];
    kinds.into_iter().find_map(|(names, label)| is_one_of(names, word).then_some(label))
}

/// The label at this index of a line, and the index after it. A list must close before one.
pub(super) fn label_at(line: &[Token], index: usize) -> Option<(Label, usize)> {
    let is_in_list = matches!(&line[..index], [.., Token { run: Some(run), .. }] if run.is_list);
    let label = label(&line[index].text).filter(|_| !is_in_list)?;
    let is_input = label == Label::Input;
    let rest = match &line[index + 1..] {
        // The `"output": 11` of a JSON object may come before its row.
        [mark, _, ..] if mark.gap == "\"" && !is_input => return None,
        // `Input:` or `input =`, and `Input 1:`.
        [mark, rest @ ..] if mark.text == ":" || mark.text == "=" && is_input => rest,
        [filler, mark, rest @ ..] if is_filler(filler) && mark.text == ":" => rest,
        [.., mark] if mark.text == ":" && is_heading(&line[..line.len() - 1]) => &[],
        _ if is_heading(line) => &[],
        // `Input 6 9 1 2`.
        rest @ [row, ..] if index < 2 && row.numbers().is_some_and(|row| row.len() > 1) => rest,
        _ => return None,
    };
    let is_emphasis = |it: &&Token| it.is_word() && it.text.trim_matches(['*', '_']).is_empty();
    Some((label, line.len() - rest.iter().skip_while(is_emphasis).count()))
}

fn is_filler(token: &Token) -> bool {
    token.is_word() || token.run.as_deref().is_some_and(Run::is_lone_number)
}

/// A short line such as `Sample Input 1`, `【输入】` or `SAMPLE INPUT (file game1.in)`.
fn is_heading(line: &[Token]) -> bool {
    line.iter().take_while(|token| token.text != "(").nth(5).is_none()
        && line.iter().all(|token| is_filler(token) || token.run.is_none() && !token.is_assign())
}

/// Passes text as a title, unless it begins with a number or ends in more than `most` of them.
pub(super) fn check_title(text: &[Token], most: usize) -> Result<()> {
    let is_number = |token: &Token| {
        // One byte of another encoding may be a minus sign or a currency; two make a word.
        let word = token.text.replacen(char::REPLACEMENT_CHARACTER, "", 1);
        let first = word.chars().find(|&c| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER);
        let is_numeric = token.numbers().is_some() || token.is_word() && token.is_numeric();
        if is_numeric { Some(true) } else { first.map(char::is_numeric) }
    };
    match text.last().and_then(Token::numbers) {
        _ if text.iter().find_map(is_number) == Some(true) => Err(first_word(text).unexpected()),
        Some(numbers) if numbers.len() > most => Err(unknown_label(text)),
        _ => Ok(()),
    }
}

/// Whether this may be a data frame's header, with no name for the index that begins `row`.
pub(super) fn leaves_index_unnamed(header: &[Token], row: &Run) -> bool {
    let names = header.iter().filter(|token| token.is_word() && token.text != EMPTY_QUOTES);
    let starts_further_right = header.first().is_some_and(|it| it.at.column > row.at.column);
    (starts_further_right || matches!(row.first, 0 | 1))
        && row.len() > 2
        && names.count() + 1 == row.len()
}

/// The error for a text with no row, which names any line that may have been meant for one.
pub(super) fn no_row(tokens: &[Token]) -> Message {
    let has_numbers = |line: &&[Token]| line.iter().filter_map(Token::numbers).any(|n| n.len() > 1);
    let labelled = lines(tokens).find(has_numbers).map(unknown_label);
    let garbled = tokens.iter().find(|token| token.text.contains(char::REPLACEMENT_CHARACTER));
    garbled.map(Token::unexpected).or(labelled).unwrap_or(Message::InputNoCards)
}

pub(super) fn first_word(text: &[Token]) -> &Token {
    text.iter().find(|token| token.is_word()).unwrap_or(&text[0])
}

fn unknown_label(text: &[Token]) -> Message {
    let Token { text, at, .. } = first_word(text);
    Message::InputLabelled { text: excerpt(text) }.at(*at)
}
