// Appended to the bindings. Fills the page of an embed, or one that was downloaded.
const stage = document.querySelector("[data-stage]");
const { wasm: source, query } = stage.dataset;
__wbg_init({ module_or_path: source }).then(
  () => {
    const embed = embed_in(stage);
    new ResizeObserver(() => embed.show(query ?? (wholeLink() ?? location).search.slice(1))).observe(stage);
  },
  () => stage.append("This fire could not be loaded. It needs a browser with WebAssembly SIMD."),
);
