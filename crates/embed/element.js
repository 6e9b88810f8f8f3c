// Appended to the bindings. Defines <doom-fire>, whose attributes are the settings of /doom.
const STYLE = `
  :host { display: block; position: relative; aspect-ratio: 320 / 168 }
  :host([hidden]) { display: none }
  div { position: absolute; inset: 0; overflow: hidden }`;

let loading;

class DoomFire extends HTMLElement {
  #stage = document.createElement("div");
  #embed;
  #observers = [new MutationObserver(() => this.#show()), new ResizeObserver(() => this.#show())];

  constructor() {
    super();
    // A constructed sheet is allowed by a host's security policy, where a <style> might not be.
    const [shadow, sheet] = [this.attachShadow({ mode: "open" }), new CSSStyleSheet()];
    sheet.replaceSync(STYLE);
    shadow.adoptedStyleSheets = [sheet];
    this.#stage.toggleAttribute("data-stage");
    this.#stage.setAttribute("role", "img");
    this.#stage.setAttribute("aria-label", "Pixel flames");
    shadow.append(this.#stage);
  }

  async connectedCallback() {
    loading ??= __wbg_init();
    await loading;
    if (!this.isConnected || this.#embed) return;
    this.#embed = embed_in(this.#stage);
    // The resize observer reports once at first, which shows the first picture.
    for (const observer of this.#observers) observer.observe(this, { attributes: true });
  }

  disconnectedCallback() {
    for (const observer of this.#observers) observer.disconnect();
    this.#embed?.free();
    this.#embed = undefined;
  }

  #show() {
    const settings = [...this.attributes].filter(({ name }) => this.#embed.has_setting(name));
    this.#embed.show(String(new URLSearchParams(settings.map(({ name, value }) => [name, value]))));
  }
}

if (!customElements.get("doom-fire")) customElements.define("doom-fire", DoomFire);
