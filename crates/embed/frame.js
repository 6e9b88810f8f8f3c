// Appended to the bindings. Fills the page of an embed, or one that was downloaded.
const stage = document.querySelector("[data-stage]");
// Some file hosts answer /embed/doom with the download, doom.html, whose query is empty.
const { wasm: source, query } = stage.dataset;
__wbg_init({ module_or_path: source }).then(
  () => {
    const embed = embed_in(stage);
    const show = () => embed.show(query || (wholeLink() ?? location).search.slice(1));
    // A legend resizes the stage, which is an error inside an observer.
    new ResizeObserver(() => setTimeout(show)).observe(stage);
  },
  () => stage.append("This fire could not be loaded. It needs a browser with WebAssembly SIMD."),
);
