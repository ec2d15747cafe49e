//! `cardrow man`, made from the definition that `--help` uses.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

use crate::cli::output::failure::Failure;

/// Exit status, files and environment.
const LAST_SECTIONS: &str = include_str!("../../../assets/man-sections.roff");

/// One page for the whole program, with a section a command.
pub(super) fn man_page(root: Command) -> Result<(), Failure> {
    let mut root = root.disable_help_subcommand(true);
    root.build();
    let man = Man::new(root.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    examples(&root, &mut page)?;
    root.get_subcommands().try_for_each(|command| section(command, &mut page))?;
    page.extend(LAST_SECTIONS.bytes());
    Ok(io::stdout().write_all(&page)?)
}

fn section(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let man = Man::new(command.clone());
    let mut parts = Vec::new();
    man.render_synopsis_section(&mut parts)?;
    man.render_description_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    writeln!(page, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
    page.write_all(String::from_utf8_lossy(&parts).replace("\n.SH ", "\n.SS ").as_bytes())?;
    examples(command, page)?;
    command.get_subcommands().try_for_each(|inner| section(inner, page))
}

/// Examples keep their line breaks.
fn examples(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(
        page,
        ".PP\n.nf\n{}\n.fi",
        text.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq")
    )
}
