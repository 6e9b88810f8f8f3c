//! Builds everything a browser downloads, compresses it, and lists it for the binary to embed.

mod wasm;

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow};
use sha2::{Digest, Sha256};

/// File names and their contents.
type Files = BTreeMap<String, Vec<u8>>;

fn main() {
    if let Err(error) = build() {
        for line in format!("{error:#}").lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no workspace")?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut files = Files::new();

    // Lints need no site. Under cargo-leptos, it builds the styles and the islands itself.
    let (linting, hot_reload) = (is_set("CLIPPY_ARGS"), is_set("LEPTOS_OUTPUT_NAME"));
    if !linting {
        for source in ["app", "frontend", "crates", "style", "public", "Cargo.toml", "Cargo.lock"] {
            println!("cargo::rerun-if-changed={}", root.join(source).display());
        }
        for bundle in
            wasm::BUNDLES.iter().filter(|bundle| !(hot_reload && bundle.package == "frontend"))
        {
            files.extend(bundle.build(root, &out)?);
        }
        files.insert("style.css".into(), stylesheet(root)?);
        for entry in fs::read_dir(root.join("public"))? {
            let entry = entry?;
            files.insert(entry.file_name().to_string_lossy().into(), fs::read(entry.path())?);
        }
    }
    fs::write(out.join("assets.rs"), embed(&files, &out.join("compressed"))?)?;
    Ok(())
}

fn is_set(variable: &str) -> bool {
    println!("cargo::rerun-if-env-changed={variable}");
    env::var_os(variable).is_some()
}

fn stylesheet(root: &Path) -> Result<Vec<u8>> {
    let options = grass::Options::default().style(grass::OutputStyle::Compressed);
    let css = grass::from_path(root.join("style/main.scss"), &options);
    Ok(css.map_err(|error| anyhow!("{error}"))?.into_bytes())
}

/// Rust source for the folder that the files are served from, and for a table of them.
fn embed(files: &Files, cache: &Path) -> Result<String> {
    fs::create_dir_all(cache)?;
    let (mut table, mut site_hash) = (String::new(), Sha256::new());
    for (name, bytes) in files {
        let hash = Sha256::digest(bytes);
        site_hash.update([name.as_bytes(), &hash].concat());
        for (suffix, compress) in ENCODINGS {
            // Named by content, so that an unchanged file is not compressed again.
            let path = cache.join(format!("{hash:x}{suffix}"));
            if !path.exists() {
                fs::write(cache.join("partial"), compress(bytes)?)?;
                fs::rename(cache.join("partial"), &path)?;
            }
            writeln!(table, "(\"{name}{suffix}\", include_bytes!({path:?})),")?;
        }
    }
    let folder = format!("/assets/{:.16}", format!("{:x}", site_hash.finalize()));
    Ok(format!(
        "pub const FOLDER: &str = {folder:?};\nstatic FILES: &[(&str, &[u8])] = &[\n{table}];\n"
    ))
}

type Compress = fn(&[u8]) -> std::io::Result<Vec<u8>>;

const ENCODINGS: [(&str, Compress); 3] = [
    ("", |bytes| Ok(bytes.to_vec())),
    (".br", |mut bytes| {
        let mut compressed = Vec::new();
        brotli::BrotliCompress(&mut bytes, &mut compressed, &Default::default())?;
        Ok(compressed)
    }),
    (".gz", |bytes| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        encoder.write_all(bytes)?;
        encoder.finish()
    }),
];
