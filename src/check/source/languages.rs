//! The languages that a solution may be written in.
//!
//! In a command, `{file}` is the solution's file, `{binary}` the executable to build, `{function}`
//! the function to call, and `{owner}` its class. An argument with `{owner}` is left out if there
//! is none. For a whole program, the function is `main`.

use super::outline::{self, Function};

pub(super) struct Language {
    pub(super) extensions: &'static [&'static str],
    /// What to install if a command is missing.
    pub(super) tools: &'static str,
    /// Code that has any of these reads its own input.
    pub(super) input_words: &'static [&'static str],
    pub(super) whole_program: Commands,
    pub(super) with_driver: Commands,
    /// The driver and what it needs, by their paths in the temporary folder.
    pub(super) files: &'static [(&'static str, &'static str)],
    /// The name to save a solution under, given its code.
    pub(super) file_name: fn(&str) -> String,
    /// The text to save, given the solution's and the function that the driver is to call. Every
    /// line keeps its number.
    pub(super) adapt: fn(&str, Option<&Function>) -> String,
}

pub(super) struct Commands {
    pub(super) compile: &'static [&'static str],
    pub(super) run: &'static [&'static str],
}

macro_rules! asset {
    ($path:literal) => {
        ($path, include_str!(concat!("../../../assets/drivers/", $path)))
    };
}

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

#[rustfmt::skip]
pub(super) const LANGUAGES: [Language; 5] = [
    Language {
        extensions: &["py"],
        tools: "Python 3",
        input_words: &["input(", "stdin", "open("],
        whole_program: Commands {
            compile: &[PYTHON, "-m", "py_compile", "{file}"],
            run: &[PYTHON, "{file}"],
        },
        with_driver: Commands {
            compile: &[PYTHON, "-m", "py_compile", "{file}"],
            run: &[PYTHON, "driver.py", "{file}", "{function}"],
        },
        files: &[asset!("driver.py")],
        file_name: |_| "solution.py".into(),
        adapt: |text, _| text.into(),
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        tools: "GCC (g++) / Clang",
        input_words: &["cin>>", "cin >>", "scanf", "getchar", "getline", "fread", "ifstream"],
        // `-idirafter` supplies bits/stdc++.h only to a compiler that lacks it.
        whole_program: Commands {
            compile: &["c++", "-std=gnu++2a", "-O2", "-w", "-idirafter", ".", "-DONLINE_JUDGE",
                "{file}", "-o", "{binary}"],
            run: &["{binary}"],
        },
        with_driver: Commands {
            compile: &["c++", "-std=gnu++2a", "-O2", "-w", "-idirafter", ".", "-DONLINE_JUDGE",
                "-DCARDROW_FUNCTION={function}", "-DCARDROW_OWNER={owner}", "driver.cpp", "-o", "{binary}"],
            run: &["{binary}"],
        },
        files: &[asset!("driver.cpp"), asset!("bits/stdc++.h")],
        file_name: |_| "solution.cpp".into(),
        adapt: |text, _| text.into(),
    },
    Language {
        extensions: &["java"],
        tools: "JDK (javac, java)",
        input_words: &["System.in", "FileReader", "FileInputStream", "new File("],
        whole_program: Commands {
            compile: &["javac", "-encoding", "UTF-8", "-nowarn", "{file}"],
            run: &["java", "-cp", ".", "-Xss256m", "-DONLINE_JUDGE=true", "{owner}"],
        },
        with_driver: Commands {
            compile: &["javac", "-encoding", "UTF-8", "-nowarn", "{file}", "CardrowDriver.java"],
            run: &["java", "-cp", ".", "-Xss256m", "CardrowDriver", "{function}"],
        },
        files: &[asset!("CardrowDriver.java")],
        file_name: |code| outline::public_class(code).unwrap_or("Solution".into()) + ".java",
        adapt: adapt_java,
    },
    Language {
        extensions: &["js", "cjs"],
        tools: "Node.js",
        input_words: &["stdin", "readFileSync", "readline"],
        whole_program: Commands {
            compile: &["node", "--check", "{file}"],
            run: &["node", "{file}"],
        },
        with_driver: Commands {
            compile: &["node", "--check", "{file}"],
            run: &["node", "driver.cjs", "{file}", "{function}", "{owner}"],
        },
        files: &[asset!("driver.cjs")],
        file_name: |_| "solution.js".into(),
        adapt: |text, _| text.into(),
    },
    Language {
        extensions: &["rs"],
        tools: "Rust (rustc)",
        input_words: &["stdin", "File::open", "read_to_string"],
        whole_program: Commands {
            compile: &["rustc", "--edition=2021", "-O", "--cap-lints=allow", "{file}", "-o", "{binary}"],
            run: &["{binary}"],
        },
        with_driver: Commands {
            compile: &["rustc", "--edition=2021", "-O", "--cap-lints=allow", "driver.rs", "-o", "{binary}"],
            run: &["{binary}"],
        },
        files: &[asset!("driver.rs")],
        file_name: |_| "solution.rs".into(),
        adapt: adapt_rust,
    },
];

/// Drops a `package` line, and gives a bare solution the imports that its judge would.
fn adapt_java(text: &str, function: Option<&Function>) -> String {
    const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";
    let lines = text.lines().map(|line| match line.trim_start().strip_prefix("package ") {
        Some(rest) => rest.split_once(';').map_or(line, |(_, after)| after),
        None => line,
    });
    let imports = if function.is_some() { IMPORTS } else { "" };
    imports.to_owned() + &Vec::from_iter(lines).join("\n")
}

/// The solution is a module of the driver. Its function may be private, so the call is added to it.
fn adapt_rust(text: &str, function: Option<&Function>) -> String {
    match function {
        Some(Function { name, owner: Some(owner) }) => {
            format!("{text}\nentry!({owner}::{name});\n")
        }
        Some(Function { name, owner: None }) => format!("{text}\nentry!({name});\n"),
        None => text.into(),
    }
}
