//! The words that point at a row, end it, or name its parts. All are in lower case.

use super::token::Token;

const INPUT: &str = "input stdin 输入 輸入 入力 입력 ввод входные entrada eingabe entrée";
const OUTPUT: &str = "output stdout explanation 输出 輸出 解释 解釋 出力 출력 вывод выходные salida saída \
    ausgabe sortie";

/// These end a row only under an input label, since they could also be a title.
const REMARKS: &str =
    "expected answer result constraints note hint 说明 說明 提示 返回值 答案 结果";

const ROW_NAMES: &str = "a arr array cards coins list nums numbers piles pots row stones values \
    数组 纸牌 卡牌 硬币 面值";
const AIM_NAMES: &str = "aim amount sum target total 目标 金额 总金额";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Input,
    Output,
    Remark,
}

/// Chinese has no spaces, so there a name may be any part of a word.
fn is_one_of(names: &str, token: &Token) -> bool {
    let word = token.word().unwrap_or_default().to_lowercase();
    // Codeforces has a button that sticks to its labels.
    let letters = word.trim_matches(|c: char| !c.is_alphabetic()).trim_end_matches("copy");
    let is_match = |name: &str| name == letters || name > "\u{3000}" && letters.contains(name);
    letters.chars().count() < 16 && names.split(' ').any(is_match)
}

pub(super) fn names_row(token: &Token) -> bool {
    is_one_of(ROW_NAMES, token)
}

pub(super) fn names_aim(token: &Token) -> bool {
    is_one_of(AIM_NAMES, token)
}

/// The label at this index of a line, and the index after it. A label ends in a colon, as
/// `Input 1:` does, or makes a short line, as `Sample Input 1` does.
pub(super) fn label_at(line: &[Token], index: usize) -> Option<(Label, usize)> {
    line[index].word()?;
    let kinds = [(INPUT, Label::Input), (OUTPUT, Label::Output), (REMARKS, Label::Remark)];
    let (_, label) = kinds.into_iter().find(|(names, _)| is_one_of(names, &line[index]))?;
    let is_filler = |token: &&Token| {
        token.word().is_some() || token.numbers().is_some_and(|numbers| numbers.len() == 1)
    };
    let next = index + 1 + line[index + 1..].iter().take_while(is_filler).count();
    let is_decoration =
        |token: &&Token| token.word().is_some_and(|word| word.trim_matches(['*', '_']).is_empty());
    match line.get(next) {
        Some(mark)
            if mark.is_colon() && next <= index + 2
                || mark.is_assign() && next == index + 1 && label == Label::Input =>
        {
            Some((label, next + 1 + line[next + 1..].iter().take_while(is_decoration).count()))
        }
        None if line.len() <= 4 => Some((label, next)),
        Some(row) if next == index + 1 && index < 2 && row.numbers().is_some() => {
            Some((label, next))
        }
        _ => None,
    }
}
