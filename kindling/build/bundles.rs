//! The WebAssembly files: one for each entry point in `frontend/src/bin`, with its JavaScript.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::cache::Cache;
use crate::compile::compile;
use crate::{Files, in_parallel, is_set, progress, shrink};

/// The bundle that `<doom-fire>` loads, and the one that it loads instead for more than the classic fire.
pub const ELEMENT: &str = "doom-element";
const FULL_ELEMENT: &str = "doom-embed";

/// The scripts that start a bundle whose name has this ending. Pages start the others.
const SCRIPTS: [(&str, &[&str]); 2] = [
    ("-embed", &["crates/routes/whole-link.js", "crates/embed/frame.js"]),
    ("-worker", &["crates/worker/worker.js"]),
];

/// The bundles that can burn real land. The page's own has already run this script when `place` is loaded.
const WITH_LANDS: [&str; 6] =
    ["wildfire", "wildfire-embed", "wildfire-worker", "marks", "lab", "lab-worker"];
const LANDS: &str = "crates/lands/lands.js";

/// Scripts that are loaded only when they are used, and their parts. Each is one file, so that a
/// downloaded page can hold it.
const MODULES: [(&str, &str, &[&str]); 2] = [
    ("sound.js", "crates/stage/sound", &["speaker", "crackle", "meter", "ear", "buttons"]),
    ("page-text.js", "crates/embed", &["page-text"]),
];

/// Gives `NAME.js` and `NAME_bg.wasm` for each bundle, `element.js`, `element-full.js` and the modules.
pub fn build(root: &Path, out: &Path, cache: &Cache) -> Result<Files> {
    let names = names(root)?;
    let linked = compile(root, out, &names)?;
    let mut files = Files::new();
    let bound =
        in_parallel(&names, |name| bind(&linked.join(format!("{name}.wasm")), name, cache))?;
    for (name, bound) in names.iter().zip(bound) {
        let [script, wasm] = [".js", "_bg.wasm"].map(|ending| format!("{name}{ending}"));
        let bindings = fs::read_to_string(bound.join(&script))?;
        let followed_by = |paths: &[&str]| -> Result<Vec<u8>> {
            let mut source = bindings.clone();
            for path in paths {
                source += "\n";
                source += &fs::read_to_string(root.join(path))?;
            }
            Ok(source.into_bytes())
        };
        if name == ELEMENT {
            files.insert("element.js".into(), followed_by(&["crates/embed/element.js"])?);
        } else if name == FULL_ELEMENT {
            files.insert("element-full.js".into(), followed_by(&[])?);
        }
        let own = SCRIPTS.iter().find(|(ending, _)| name.ends_with(ending));
        let lands: &[&str] = if WITH_LANDS.contains(&name.as_str()) { &[LANDS] } else { &[] };
        files.insert(script, followed_by(&[lands, own.map_or(&[], |(_, paths)| paths)].concat())?);
        files.insert(wasm.clone(), fs::read(bound.join(wasm))?);
    }
    for (name, folder, parts) in MODULES {
        let read = |part| fs::read(root.join(format!("{folder}/{part}.js")));
        files.insert(name.into(), parts.iter().map(read).collect::<Result<Vec<_>, _>>()?.concat());
    }
    Ok(files)
}

fn names(root: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root.join("frontend/src/bin"))? {
        let file = entry?.file_name();
        names.extend(file.to_string_lossy().strip_suffix(".rs").map(String::from));
    }
    if !is_set("KINDLING_PROBE") {
        names.retain(|name| name != "probe");
    }
    Ok(names)
}

/// Gives a folder with the bundle's JavaScript bindings, and its WebAssembly as they need it.
fn bind(linked: &Path, name: &str, cache: &Cache) -> Result<PathBuf> {
    // Function names are worth their weight only to a profiler.
    let keeps_names = is_set("KINDLING_PROFILE");
    let options = format!("{name} for a profiler: {keeps_names}");
    let hash = Sha256::new().chain_update(options).chain_update(fs::read(linked)?).finalize();
    cache.folder(&hash, |folder| {
        progress::say("Binding", name);
        let mut bound = Bindgen::new()
            .input_path(linked)
            .out_name(name)
            .web(true)?
            .omit_default_module_path(false)
            .remove_name_section(!keeps_names)
            .remove_producers_section(true)
            .generate_output()?;
        shrink::drop_streams(bound.wasm_mut());
        if keeps_names {
            return bound.emit(folder);
        }
        let script = shrink::shorten_imports(shrink::without_layout(bound.js()), bound.wasm_mut());
        fs::write(folder.join(format!("{name}.js")), script)?;
        let wasm = shrink::sort_functions(&bound.wasm_mut().emit_wasm())?;
        Ok(fs::write(folder.join(format!("{name}_bg.wasm")), wasm)?)
    })
}
