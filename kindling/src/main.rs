//! The `kindling` command: the server, with everything that a browser downloads embedded in it.

use std::process::ExitCode;

/// Rendering a page makes thousands of small allocations, which this is quicker at than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    server::main(include!(concat!(env!("OUT_DIR"), "/assets.rs")))
}
