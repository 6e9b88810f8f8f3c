//! Compiles the browser's code with a nested cargo.

use std::env;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::bundles::ELEMENT;
use crate::progress;

const TARGET: &str = "wasm32-unknown-unknown";

/// A whole-program link makes a bundle a seventh smaller, and the build slower. It pays for the
/// element, which other people's pages load, and for the largest fire, which is slowest to come alive.
const WHOLE_PROGRAMS: [&str; 2] = [ELEMENT, "wildfire"];

/// The bitcode is for those links. They cannot read a symbol of over 100,000 bytes, which is what the
/// older mangling makes of a page's nested views.
const FLAGS: [&str; 3] =
    ["-Ctarget-feature=+simd128", "-Cembed-bitcode=yes", "-Csymbol-mangling-version=v0"];

/// Links the bundles, and gives the folder that they are in.
pub fn compile(root: &Path, out: &Path, names: &[String]) -> Result<PathBuf> {
    require_target()?;
    // The outer cargo holds the lock on its own folder. All of its profiles share this one.
    let outer_target = out.ancestors().find(|folder| folder.join("CACHEDIR.TAG").exists());
    let target_folder = outer_target.unwrap_or(out).join("browser");
    let bins = names
        .iter()
        .filter(|name| !WHOLE_PROGRAMS.contains(&name.as_str()))
        .flat_map(|name| ["--bin", name]);
    nested_cargo(root, &target_folder, "build", &bins.collect::<Vec<_>>())?;
    for name in WHOLE_PROGRAMS {
        nested_cargo(root, &target_folder, "rustc", &["--bin", name, "--", "-Clto"])?;
    }
    Ok(target_folder.join(TARGET).join("wasm"))
}

fn nested_cargo(root: &Path, target_folder: &Path, command: &str, more: &[&str]) -> Result<()> {
    let mut cargo = Command::new(env::var("CARGO")?)
        .current_dir(root)
        .args([command, "--locked", "--package", "frontend"])
        .args(["--profile", "wasm", "--target", TARGET, "--color", "never"])
        .args(more)
        .env("CARGO_TARGET_DIR", target_folder)
        .env("CARGO_BUILD_BUILD_DIR", target_folder)
        // These replace the flags meant for the server.
        .env("CARGO_ENCODED_RUSTFLAGS", FLAGS.join("\x1f"))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .stderr(Stdio::piped())
        .spawn()?;
    // Cargo shows none of a build script's output beside its error, so the error has to hold it.
    let mut report = String::new();
    for line in BufReader::new(cargo.stderr.take().context("no pipe from cargo")?).lines() {
        let line = line?;
        match line.trim().strip_prefix("Compiling ") {
            Some(package) => {
                progress::say("Compiling", package.split(" (").next().unwrap_or(package))
            }
            None => report += &format!("\n{line}"),
        }
    }
    ensure!(cargo.wait()?.success(), "Building for the browser failed.{report}");
    Ok(())
}

fn require_target() -> Result<()> {
    let rustc = Command::new(env::var("RUSTC")?)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output();
    let folder = String::from_utf8(rustc.context("running rustc")?.stdout)?;
    ensure!(
        Path::new(folder.trim()).exists(),
        "This Rust has no {TARGET} target. Run `rustup target add {TARGET}`, or use `scripts/run`, \
         which finds a toolchain that has it."
    );
    Ok(())
}
