//! Builds everything a browser downloads, compresses it, and lists it for the binary to embed.

mod bundles;
mod cache;
mod compile;
mod progress;
mod shrink;

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow};
use sha2::{Digest, Sha256};

use cache::Cache;

/// File names and their contents.
type Files = BTreeMap<String, Vec<u8>>;

const SOURCES: [&str; 8] =
    ["crates", "frontend", "islands", "public", "style", "ui", "Cargo.toml", "Cargo.lock"];

fn main() {
    if let Err(error) = build() {
        for line in format!("{error:#}").lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<()> {
    // Two checkouts can share a target folder, and with it this program and what it has printed.
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let root = package.parent().context("no workspace")?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let cache = Cache::open(out.join("cache"))?;
    let mut files = Files::new();

    // Lints need no site.
    if !is_set("CLIPPY_ARGS") {
        for source in SOURCES {
            println!("cargo::rerun-if-changed=../{source}");
        }
        files.extend(bundles::build(root, &out, &cache)?);
        files.insert("style.css".into(), stylesheet(root)?);
        for entry in fs::read_dir(root.join("public"))? {
            let entry = entry?;
            files.insert(entry.file_name().to_string_lossy().into(), fs::read(entry.path())?);
        }
    }
    fs::write(out.join("assets.rs"), assets_expression(&files, &cache)?)?;
    cache.remove_unused()
}

fn is_set(variable: &str) -> bool {
    println!("cargo::rerun-if-env-changed={variable}");
    env::var_os(variable).is_some()
}

/// Does `work` for each item on a thread of its own, and gives the results in order.
fn in_parallel<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = items.into_iter().map(|item| scope.spawn(|| work(item))).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().map_err(|_| anyhow!("a step panicked"))?)
            .collect()
    })
}

fn stylesheet(root: &Path) -> Result<Vec<u8>> {
    let options = grass::Options::default().style(grass::OutputStyle::Compressed);
    let css = grass::from_path(root.join("style/main.scss"), &options);
    Ok(css.map_err(|error| anyhow!("{error}"))?.into_bytes())
}

/// Rust source for a `server::Assets` that holds the files in every encoding.
fn assets_expression(files: &Files, cache: &Cache) -> Result<String> {
    let compress = |(name, bytes): (&String, &Vec<u8>)| {
        let hash = Sha256::new().chain_update(name).chain_update(bytes).finalize();
        let folder = cache.folder(&hash, |folder| {
            progress::say("Compressing", name);
            for (suffix, encode) in ENCODINGS {
                fs::write(folder.join(format!("{name}{suffix}")), encode(name, bytes)?)?;
            }
            Ok(())
        })?;
        Ok((hash, folder))
    };
    let mut table = String::new();
    let mut site_hash = Sha256::new();
    for (name, (hash, folder)) in files.keys().zip(in_parallel(files, compress)?) {
        site_hash.update(hash);
        for (suffix, _) in ENCODINGS {
            let path = folder.join(format!("{name}{suffix}"));
            writeln!(table, "(\"{name}{suffix}\", include_bytes!({path:?})),")?;
        }
    }
    let hash = format!("{:x}", site_hash.finalize());
    Ok(format!("server::Assets {{ hash: \"{hash:.16}\", files: &[\n{table}] }}\n"))
}

type Encode = fn(&str, &[u8]) -> io::Result<Vec<u8>>;

const ENCODINGS: [(&str, Encode); 3] = [
    ("", |_, bytes| Ok(bytes.to_vec())),
    (".br", |name, mut bytes| {
        // The best quality is far slower, which only what a page waits for is worth.
        let quality = if name.ends_with("-worker_bg.wasm") { 9 } else { 11 };
        let options = brotli::enc::BrotliEncoderParams { quality, ..Default::default() };
        let mut compressed = Vec::new();
        brotli::BrotliCompress(&mut bytes, &mut compressed, &options)?;
        Ok(compressed)
    }),
    (".gz", |_, bytes| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        encoder.write_all(bytes)?;
        encoder.finish()
    }),
];
