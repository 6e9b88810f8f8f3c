//! The WebAssembly files, each built by a nested cargo and bound to JavaScript.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::Files;

const TARGET: &str = "wasm32-unknown-unknown";

/// Becomes `NAME.js` and `NAME_bg.wasm`.
pub struct Bundle {
    pub name: &'static str,
    pub package: &'static str,
    pub features: &'static str,
    /// A script to append to the bindings.
    pub script: Option<&'static str>,
}

pub const BUNDLES: &[Bundle] = &[
    Bundle { name: "fires", package: "frontend", features: "", script: None },
    Bundle { name: "site", package: "frontend", features: "all-islands", script: None },
    Bundle {
        name: "worker",
        package: "worker",
        features: "",
        script: Some("crates/worker/worker.js"),
    },
    Bundle {
        name: "element",
        package: "embed",
        features: "",
        script: Some("crates/embed/element.js"),
    },
    Bundle {
        name: "frame",
        package: "embed",
        features: "forest",
        script: Some("crates/embed/frame.js"),
    },
];

impl Bundle {
    pub fn build(&self, root: &Path, out: &Path) -> Result<Files> {
        require_target()?;
        // A folder of its own, since the outer cargo holds the lock on its one. All profiles share it.
        let outer_target = out.ancestors().find(|folder| folder.join("CACHEDIR.TAG").exists());
        let target_folder = outer_target.unwrap_or(out).join("browser");
        let status = Command::new(env::var("CARGO")?)
            .current_dir(root)
            .args([
                "build",
                "--locked",
                "--profile",
                "wasm",
                "--target",
                TARGET,
                "--no-default-features",
            ])
            .args(["--package", self.package, "--features", self.features, "--target-dir"])
            .arg(&target_folder)
            .env("CARGO_BUILD_BUILD_DIR", &target_folder)
            // These replace the flags meant for the server.
            .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128")
            .env_remove("RUSTC_WORKSPACE_WRAPPER")
            .status()?;
        ensure!(status.success(), "Building {} for the browser failed.", self.package);

        let bound = out.join("bound");
        Bindgen::new()
            .input_path(
                target_folder.join(TARGET).join("wasm").join(format!("{}.wasm", self.package)),
            )
            .out_name(self.name)
            .web(true)?
            .omit_default_module_path(false)
            // Function names are only worth their weight to a profiler.
            .remove_name_section(!crate::is_set("KINDLING_PROFILE"))
            .remove_producers_section(true)
            .generate(&bound)?;
        let [script, wasm] = [".js", "_bg.wasm"].map(|ending| format!("{}{ending}", self.name));
        let mut source = fs::read_to_string(bound.join(&script))?;
        if let Some(appended) = self.script {
            source += &fs::read_to_string(root.join(appended))?;
        }
        Ok(Files::from([
            (script, without_layout(&source).into_bytes()),
            (wasm.clone(), fs::read(bound.join(wasm))?),
        ]))
    }
}

/// Drops indentation and the lines that are only comments. No string of ours depends on either.
fn without_layout(script: &str) -> String {
    let is_code = |line: &&str| {
        !line.is_empty() && !["//", "/*", "* ", "*/"].iter().any(|start| line.starts_with(start))
    };
    script.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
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
