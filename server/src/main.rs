//! The `kindling` command.

mod http;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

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
}

fn main() -> ExitCode {
    let Arguments { command, serve } = Arguments::parse();
    let outcome = match command.unwrap_or(Command::Serve(serve)) {
        Command::Serve(options) => http::serve(options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("kindling: {error}");
            ExitCode::FAILURE
        }
    }
}
