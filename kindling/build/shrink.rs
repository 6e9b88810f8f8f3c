//! Takes out of a bundle what only a reader of its source needs.

use walrus::{FunctionKind, Module};
use wasm_bindgen_cli_support::Output;

/// Parts of the names of the standard library's functions that word a panic.
const PANICS: [&str; 5] =
    ["::panicking::", "::slice_index_fail", "::unwrap_failed", "::expect_failed", "::cell::panic_"];

/// Makes a panic trap at once. It is for bundles with no panic hook, whose messages nobody sees.
pub fn silence_panics(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let is_panic = |name: &String| PANICS.iter().any(|part| name.contains(part));
        if function.name.as_ref().is_some_and(is_panic)
            && let FunctionKind::Local(local) = &mut function.kind
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Drops what the bindings never call, numbers the names that they share with the module, and gives
/// the bindings. Each name ends in a hash, which no compression can shorten.
pub fn number_names(output: &mut Output) -> String {
    let mut script = output.js().to_owned();
    let module = output.wasm_mut();
    let is_unused = |name: &str| name != "memory" && !script.contains(name);
    let unused = module.exports.iter().filter(|export| is_unused(&export.name));
    for export in unused.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(export);
    }
    walrus::passes::gc::run(module);
    let imports = module.imports.iter_mut().map(|import| (&mut import.name, "\n", ": function"));
    let exports = module.exports.iter_mut().map(|export| (&mut export.name, "wasm.", "("));
    for (nth, (name, before, after)) in imports.chain(exports).enumerate() {
        let used = format!("{before}{name}{after}");
        if script.matches(&used).count() == script.matches(&format!("{before}{name}")).count()
            && script.contains(&used)
        {
            *name = format!("_{nth}");
            script = script.replace(&used, &format!("{before}{name}{after}"));
        }
    }
    script
}

/// Drops indentation, and lines that are only a comment.
pub fn script(source: &str) -> Vec<u8> {
    let is_comment = |line: &str| ["//", "/**", "* ", "*/"].iter().any(|it| line.starts_with(it));
    let lines = source.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    lines.flat_map(|line| [line, "\n"]).collect::<String>().into_bytes()
}
