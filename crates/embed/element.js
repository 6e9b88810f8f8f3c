// Appended to the bindings. Defines <doom-fire>, whose attributes and properties are the settings of /doom.
const SETTINGS =
  `seed width height start wind flame swirl lit source text text-mode material logo-size logo-x logo-y speed
paused scale fit view palette blend transparent soft shape edits`.split(/\s/);

// The column gives the element a width where nothing else does, as in a flex row. The shape is on a box
// inside it, so that a height of its own leaves its width alone.
const style = (shape) => `
  :host { display: grid; grid-template-columns: minmax(0, 100vw); position: relative; overflow: hidden }
  :host { pointer-events: none }
  :host([hidden]) { display: none }
  :host::before, slot { display: block; grid-area: 1 / 1 }
  :host::before { content: ""; aspect-ratio: ${shape} }
  slot { pointer-events: auto }
  div { position: absolute; inset: 0; overflow: hidden }`;

// Elements that start together must share one instance of the WebAssembly.
const starts = new Map();
const started = ({ default: start }) => {
  const forget = (error) => Promise.reject(starts.delete(start) && error);
  if (!starts.has(start)) starts.set(start, start().catch(forget));
  return starts.get(start);
};

class DoomFire extends HTMLElement {
  static observedAttributes = SETTINGS;

  #stage = document.createElement("div");
  #embed;
  #sheet;
  #isFull = false;
  #sizes = new ResizeObserver(() => this.#show());

  constructor() {
    super();
    this.#stage.toggleAttribute("data-stage");
    this.#stage.setAttribute("role", "img");
    this.#stage.setAttribute("aria-label", "Pixel flames");
    this.attachShadow({ mode: "open" });
  }

  async connectedCallback() {
    // A constructed sheet is allowed by a host's security policy, where a <style> might not be. It
    // belongs to one document, and the element may have moved to another.
    const view = this.ownerDocument.defaultView;
    if (!view) return;
    this.#sheet = new view.CSSStyleSheet();
    this.shadowRoot.adoptedStyleSheets = [this.#sheet];
    this.#show();
    // A property that was set before the element was defined hides its accessor.
    for (const [name, value] of Object.entries(this)) {
      if (Object.hasOwn(DoomFire.prototype, name) && delete this[name]) this[name] = value;
    }
    await this.#start();
  }

  // Swirl, materials and scenery have code of their own, which takes the place of this file's once it is asked for.
  async #start() {
    const isFull = this.#needsFull();
    this.#isFull = isFull;
    let code = { default: __wbg_init, embed_in };
    try {
      if (isFull) code = await import("./element-full.js");
      await started(code);
    } catch (error) {
      console.warn("Kindling:", error);
      if (!this.#embed) this.shadowRoot.replaceChildren(document.createElement("slot"));
      return;
    }
    if (!this.isConnected || isFull !== this.#isFull) return;
    this.disconnectedCallback();
    this.shadowRoot.replaceChildren(this.#stage);
    this.#embed = code.embed_in(this.#stage);
    // The observer reports once at first, which shows the first picture.
    this.#sizes.observe(this);
  }

  #needsFull() {
    return this.swirl !== null || this.material !== null || /scenery/i.test(this.view);
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
    this.#embed?.free();
    this.#embed = undefined;
  }

  // Attributes that are set together are followed together.
  attributeChangedCallback() {
    queueMicrotask(() => {
      this.#show();
      if (this.#sheet && !this.#isFull && this.#needsFull()) this.#start();
    });
  }

  #show() {
    const given = SETTINGS.filter((name) => this.hasAttribute(name));
    const isWhole = /contain/i.test(this.fit);
    const shape = `${(isWhole && +this.width) || 320} / ${(isWhole && +this.height) || 168}`;
    this.#sheet?.replaceSync(style(shape));
    this.#embed?.show(String(new URLSearchParams(given.map((name) => [name, this.getAttribute(name)]))));
  }
}

for (const name of SETTINGS) {
  Object.defineProperty(
    DoomFire.prototype,
    name.replace(/-./, (part) => part[1].toUpperCase()),
    {
      get() {
        return this.getAttribute(name);
      },
      set(value) {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, typeof value === "boolean" ? Number(value) : value);
      },
    },
  );
}

if (!customElements.get("doom-fire")) customElements.define("doom-fire", DoomFire);
