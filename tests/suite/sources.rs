//! `check FILE`: solutions as they are submitted to a judge.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::command::{CARDROW, Home};
use crate::support::terminal::eventually;

/// Checks a file, and asserts the exit status, some phrases of the output, and that no temporary
/// file is left.
#[track_caller]
fn assert_check(args: &str, (name, source): (&str, &str), status: i32, phrases: &[&str]) {
    let home = Home::new();
    let temporary = Home::new();
    home.write(name, source);
    let mut command = home.command(CARDROW);
    command.args(["check", name, "--rows", "20", "--timeout", "30"]).args(args.split_whitespace());
    let output = command.env("TMPDIR", temporary.path()).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{text}");
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in\n{text}");
    }
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

/// A solution to Predict the Winner passes, and fails once a draw counts as a loss.
#[track_caller]
fn assert_right_and_wrong(name: &str, source: &str) {
    assert_check("--problem leetcode-486", (name, source), 0, &["Passed"]);
    let wrong =
        source.replace(">= 0;", "> 0;").replace(">= 0\n", "> 0\n").replace("i > 0;", "i >= 0;");
    assert_check("--problem leetcode-486", (name, &wrong), 1, &["a draw is counted as a loss"]);
}

const RUST: &str = "
impl Solution {
    pub fn predict_the_winner(nums: Vec<i32>) -> bool {
        let mut margin = nums.clone();
        for i in (0..nums.len()).rev() {
            for j in i + 1..nums.len() {
                margin[j] = (nums[i] - margin[j]).max(nums[j] - margin[j - 1]);
            }
        }
        margin[nums.len() - 1] >= 0
    }
}";

#[test]
fn rust_solutions() {
    assert_right_and_wrong("mine.rs", RUST);
    let with_main =
        format!("struct Solution;\nfn main() {{ Solution::predict_the_winner(vec![]); }}{RUST}");
    assert_check("", ("486 mine.rs", &with_main), 0, &["Checked as leetcode-486"]);
    let talkative = r#"fn stone_game(piles: &[u32]) -> bool { println!("saw {piles:?}"); eprintln!("oops"); false }"#;
    assert_check("", ("mine.rs", talkative), 1, &["| saw [1, 2]", "| oops"]);
}

#[test]
fn a_compilers_errors_are_shown_under_the_files_own_name() {
    let source = ("mine.rs", "fn main() {\n    missing();\n}");
    assert_check("", source, 1, &["mine.rs does not compile", "mine.rs:2:5", "predictTheWinner"]);
    assert_check("--json", source, 1, &[r#""passed":false"#]);
}

#[test]
fn a_function_of_another_problem_is_pointed_out() {
    assert_check("--problem leetcode-877", ("mine.rs", RUST), 1, &["give --problem leetcode-486"]);
}

#[test]
fn a_missing_compiler_or_file_is_named() {
    let home = Home::new();
    home.write("Main.java", "class Main {}");
    let output = home
        .command(CARDROW)
        .args(["check", "Main.java"])
        .env("PATH", home.path())
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(message.contains("`javac` was not found. Install JDK"), "{message}");
    home.assert_refused("check other.py", "", "other.py");
    home.assert_refused("check mine.go", "", "For another language");
}

#[test]
fn the_temporary_folder_is_removed_after_an_interrupt() {
    let home = Home::new();
    let temporary = Home::new();
    home.write("mine.rs", "fn main() { loop { std::thread::park(); } }");
    let mut command = Command::new(CARDROW);
    command.args(["check", "--timeout", "600", "mine.rs"]).current_dir(home.path());
    let mut check = command.env("TMPDIR", temporary.path()).spawn().unwrap();
    let folders = || fs::read_dir(temporary.path()).unwrap().map(|folder| folder.unwrap().path());
    assert!(eventually(|| folders().any(|folder| folder.join("solution").exists())));
    kill_process(Pid::from_child(&check), Signal::INT).unwrap();
    assert_eq!(check.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert_eq!(folders().count(), 0);
}

const PYTHON: &str = "\u{feff}class Solution:
    def PredictTheWinner(self, nums: List[int]) -> bool:
        @cache
        def lead(i: int, j: int) -> int:
            return 0 if i > j else max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1))
        return lead(0, len(nums) - 1) >= 0

if __name__ == '__main__':
    print(Solution().PredictTheWinner(eval(input())))
";

const PYTHON_WITH_SHARED_MEMO: &str = "
class Cards:
    memo = {}
    def cardGame(self, A, n):
        def lead(i, j):
            if i <= j and (i, j) not in self.memo:
                self.memo[i, j] = max(A[i] - lead(i + 1, j), A[j] - lead(i, j - 1))
            return self.memo.get((i, j), 0)
        return (sum(A) + abs(lead(0, n - 1))) // 2
";

#[test]
#[ignore = "needs python3"]
fn python_solutions() {
    assert_right_and_wrong("mine.py", PYTHON);
    assert_check("--problem nowcoder", ("mine.py", PYTHON_WITH_SHARED_MEMO), 1, &["left over"]);
    let cleared = PYTHON_WITH_SHARED_MEMO
        .replace("        def lead", "        self.memo = {}\n        def lead");
    assert_check("--problem nowcoder", ("mine.py", &cleared), 0, &["Passed"]);
    let crashing = "def stoneGame(piles):\n    return piles[2] > 0";
    assert_check("", ("mine.py", crashing), 1, &["these cards: 1,2", "IndexError"]);
    let whole = "input()\nprint(max(map(int, input().split())))";
    assert_check("--problem atcoder-dp-l", ("mine.py", whole), 1, &["cards     1,1\n"]);
    assert_check(
        "",
        ("mine.py", "def win(cards): return 1"),
        1,
        &["no answer", "predictTheWinner"],
    );
}

const CPP: &str = "
class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        vector<int> margin = nums;
        for (int i = nums.size() - 2; i >= 0; i--)
            for (size_t j = i + 1; j < nums.size(); j++)
                margin[j] = max(nums[i] - margin[j], nums[j] - margin[j - 1]);
        return margin.back() >= 0;
    }
};
int main() { vector<int> nums{1, 5, 2}; cout << Solution().predictTheWinner(nums); }";

const CPP_FOR_A_JUDGE: &str = r#"
#include <bits/stdc++.h>
using namespace std;
long long card[5000], margin[5000], sum;
int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n; cin >> n;
    for (int i = 0; i < n; i++) { cin >> card[i]; margin[i] = card[i]; sum += card[i]; }
    for (int i = n - 2; i >= 0; i--)
        for (int j = i + 1; j < n; j++) margin[j] = max(card[i] - margin[j], card[j] - margin[j - 1]);
    cout << (sum + margin[n - 1]) / 2 << endl;
}"#;

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_solutions() {
    assert_right_and_wrong("mine.cpp", CPP);
    assert_check("--problem cses-1097", ("mine.cc", CPP_FOR_A_JUDGE), 0, &["1 to 5000 cards"]);
    let narrow = CPP_FOR_A_JUDGE.replace("long long", "int");
    assert_check("--problem cses-1097", ("mine.cc", &narrow), 1, &["32-bit overflow"]);
    let with_files = CPP_FOR_A_JUDGE
        .replace("int n;", r#"ifstream cin("game1.in"); ofstream cout("game1.out"); int n;"#)
        .replace("endl", "' ' << (sum - margin[n - 1]) / 2");
    assert_check("--problem usaco-game1", ("game1.cpp", &with_files), 0, &["Passed"]);
}

const JAVA: &str = include_str!("../fixtures/Solution.java");

const JAVA_PROGRAM: &str = "package atcoder.dp;
import java.util.Scanner;
public class Deque {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(in.nextInt() / 0);
    }
}";

#[test]
#[ignore = "needs a JDK"]
fn java_solutions() {
    assert_right_and_wrong("Solution.java", JAVA);
    let public = JAVA.replace("class Solution", "package dp;\r\npublic class PredictTheWinner");
    let with_arrays = public.replace("nums.clone()", "Arrays.copyOf(nums, nums.length)");
    assert_check("", ("486.java", &with_arrays), 0, &["Checked as leetcode-486"]);
    assert_check(
        "--problem atcoder-dp-l",
        ("mine.java", JAVA_PROGRAM),
        1,
        &["by zero", "Deque.java:6"],
    );
}

const JAVASCRIPT: &str = "
/** @param {number[]} nums */
var predictTheWinner = function (nums) {
    const lead = (i, j) => (i > j ? 0 : Math.max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1)));
    return lead(0, nums.length - 1) >= 0;
};
module.exports = predictTheWinner;";

#[test]
#[ignore = "needs Node.js"]
fn javascript_solutions() {
    assert_right_and_wrong("mine.js", JAVASCRIPT);
    assert_check(
        "",
        ("mine.js", "class Solution { stoneGame(piles) { return true; } }"),
        0,
        &["Passed"],
    );
    let whole = "require('fs').readFileSync(0); console.log(0);";
    assert_check("--print first", ("mine.js", whole), 1, &["always the same"]);
}
