//! `tuicade man`: manual pages, made from the same definitions as `--help`.

use std::io;
use std::path::Path;

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::hosts::files;

/// Writes a page for the program, and one for each of its commands.
pub fn write_pages(command: Command, folder: &Path) -> Result<()> {
    let mut command = command.disable_help_subcommand(true);
    // This names each command after its parents, as in `tuicade-admin-ban`.
    command.build();
    write_family(&command, folder)
}

fn write_family(command: &Command, folder: &Path) -> Result<()> {
    // The generator would run the lines of the examples together.
    let man = Man::new(command.clone().after_help(None).after_long_help(None))
        .source(concat!("tuicade ", env!("CARGO_PKG_VERSION")));
    let mut page = Vec::new();
    man.render(&mut page)?;
    write_closing_help(command, &mut page)?;
    files::write(&folder.join(man.get_filename()), page)?;
    command.get_subcommands().try_for_each(|command| write_family(command, folder))
}

/// Adds what `--help` ends with: each paragraph is a heading over indented lines, or else a note.
fn write_closing_help(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let help = command.get_after_long_help().or(command.get_after_help());
    let help = help.map(ToString::to_string).unwrap_or_default();
    let (lists, notes): (Vec<_>, Vec<_>) =
        help.split_terminator("\n\n").partition(|paragraph| paragraph.contains(":\n  "));
    let mut roff = Roff::new();
    for (heading, lines) in lists.iter().filter_map(|list| list.split_once(":\n")) {
        roff.control("SH", [heading.to_uppercase().as_str()]).control("nf", []);
        for line in lines.lines() {
            roff.text([roman(line.strip_prefix("  ").unwrap_or(line))]);
        }
        roff.control("fi", []);
    }
    if !notes.is_empty() {
        roff.control("SH", ["NOTES"]);
    }
    for note in notes {
        roff.control("PP", []).text([roman(note)]);
    }
    roff.to_writer(page)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_command_has_a_page_with_its_examples_line_by_line() {
        let help = "Examples:\n  arcade admin ban Al\n  arcade admin ban Bo\n\nBans last.";
        let admin = Command::new("admin").subcommand(Command::new("ban").after_help(help));
        let folder = tempfile::tempdir().unwrap();
        write_pages(Command::new("arcade").subcommand(admin), folder.path()).unwrap();

        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
        assert!(read("arcade.1").contains("arcade\\-admin(1)"));
        assert!(!read("arcade-admin.1").contains("NOTES"));
        let page = read("arcade-admin-ban.1");
        assert!(page.contains("EXAMPLES\n.nf\narcade admin ban Al\narcade admin ban Bo\n.fi\n"));
        assert!(page.ends_with(".SH NOTES\n.PP\nBans last.\n"));
    }
}
