//! The commands that describe the program itself.

use std::io::{self, Write};

use anyhow::Result;
use clap_mangen::Man;
use kitewing_runner::Exit;

use crate::output::{Output, Style};
use crate::session::Session;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a script that completes commands and options in a shell
    #[command(after_help = "Examples:
  kitewing completions bash > ~/.local/share/bash-completion/completions/kitewing
  kitewing completions fish > ~/.config/fish/completions/kitewing.fish")]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    #[command(after_help = "Examples:\n  kitewing manual > kitewing.1")]
    Manual,
    /// Print the JSON Schemas of the library's requests and responses
    #[command(after_help = "Examples:\n  kitewing schema > schema.json")]
    Schema,
}

pub fn run(command: Command, session: &Session) -> Result<Exit> {
    let mut text = Vec::new();
    match command {
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut (session.program)(), "kitewing", &mut text);
        }
        Command::Manual => manual((session.program)(), &mut text)?,
        Command::Schema => writeln!(text, "{}", kitewing::Handler::schema())?,
    }
    Output::open(None, &[], Style::Text, session)?.write(&text)?;
    Ok(Exit::Success)
}

/// One page for the whole program, with a section for each command.
fn manual(program: clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    let cli = program.disable_help_subcommand(true);
    let man = Man::new(cli.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_options_section(page)?;
    verbatim(page, &cli.get_after_help().map(ToString::to_string).unwrap_or_default())?;
    for command in cli.get_subcommands() {
        let name = format!("kitewing {}", command.get_name());
        writeln!(page, ".SH \"{}\"", name.to_uppercase())?;
        verbatim(page, &command.clone().bin_name(name).render_long_help().to_string())?;
    }
    Ok(())
}

fn verbatim(page: &mut Vec<u8>, text: &str) -> io::Result<()> {
    writeln!(page, ".PP\n.nf")?;
    for line in text.lines() {
        writeln!(
            page,
            "\\&{}",
            line.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq")
        )?;
    }
    writeln!(page, ".fi")
}
