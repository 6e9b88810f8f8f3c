//! The `kindling` command: the server, with everything that a browser downloads embedded in it.

use std::process::ExitCode;

fn main() -> ExitCode {
    server::main(include!(concat!(env!("OUT_DIR"), "/assets.rs")))
}
