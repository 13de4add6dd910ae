//! What every command shares.

use std::num::NonZeroU16;

use clap::ArgMatches;
use kitewing_runner::{Console, Exit, Runner};

/// The options that every command takes.
#[derive(clap::Args)]
#[command(next_help_heading = "General")]
pub struct GeneralArgs {
    /// How many puzzles to work on at once [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroU16>,
    /// Print no progress bar, and no messages but errors
    #[arg(long, short, global = true)]
    quiet: bool,
    /// When to use color; auto respects NO_COLOR and pipes
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: clap::ColorChoice,
}

/// One run of the program.
pub struct Session {
    pub console: Console,
    pub color: clap::ColorChoice,
    threads: Option<NonZeroU16>,
    /// Describes all commands and options.
    pub program: fn() -> clap::Command,
    /// The command being run, and what was typed after it.
    pub command: (String, ArgMatches),
}

impl Session {
    pub fn new(args: &GeneralArgs, program: fn() -> clap::Command, mut typed: ArgMatches) -> Self {
        let GeneralArgs { threads, quiet, color } = *args;
        let command = typed.remove_subcommand().unwrap_or_default();
        Self { console: Console { quiet }, color, threads, program, command }
    }

    /// A runner on as many threads as were asked for.
    pub fn runner(&self, largest_chunk: usize) -> Runner {
        Runner::new(self.threads.map(Into::into), largest_chunk)
    }

    /// Shows the help of the command being run, for a user who gave it nothing to work on.
    pub fn exit_with_help(&self) -> ! {
        let mut program = (self.program)();
        program.build();
        let mut command = program.find_subcommand(&self.command.0).cloned().unwrap_or(program);
        anstream::eprintln!("{}", command.render_help().ansi());
        std::process::exit(Exit::Error as i32)
    }
}
