//! The `kindling` command.

mod commands;
mod http;
mod rooms;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use commands::Error;

/// A web site for playing with fire. With no command, serves it.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: http::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site
    Serve(http::Options),
    /// Write what a page would download, without a browser
    Run(commands::run::Run),
    /// Print a palette file's colours as a palette= value
    Palette {
        /// A .gpl, .pal, .hex, .txt, Adobe .ase or .png file
        file: PathBuf,
    },
}

fn main() -> ExitCode {
    let Arguments { command, serve } = Arguments::parse();
    let outcome = match command.unwrap_or(Command::Serve(serve)) {
        Command::Serve(options) => http::serve(options).map_err(Error::from),
        Command::Run(run) => run.execute(),
        Command::Palette { file } => commands::palette::print(&file),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has had enough.
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            error
                .to_string()
                .lines()
                .for_each(|line| _ = writeln!(io::stderr(), "kindling: {line}"));
            ExitCode::from(if matches!(error, Error::Refused(_)) { 2 } else { 1 })
        }
    }
}
