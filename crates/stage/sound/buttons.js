// An embed has no controls, so its sound and its microphone bring their own buttons.

const BOX = `padding: 0.5em 0.8em; border: 1px solid #fff5; border-radius: 1.2em; background: #120d0bdd; color: #fff;
  font: inherit; pointer-events: auto;`;

class Buttons {
  #fire;
  #row = document.createElement("span");
  #trouble = this.#add("span", { role: "alert" });
  #soundButton = this.#add("button", { name: "sound", onclick: () => this.#pressSound() });
  #listenButton = this.#add("button", { name: "listen", onclick: () => this.#listen(!this.#ear) });
  #crackle;
  #isWaiting = false;
  #ear;
  #isHearing = false;
  /** The microphone is never open while the sign that says so is hidden or has scrolled away. */
  #view = new IntersectionObserver((entries) => {
    if (!entries.at(-1).isIntersecting && !isUnattended) this.#listen(false);
  });
  /** No event says that a style has hidden the sign, so it is looked at twice a second. */
  #watch = setInterval(() => {
    const isShown = this.#row.checkVisibility?.({ opacityProperty: true, visibilityProperty: true });
    if (this.#ear && isShown === false && !isUnattended) this.#listen(false);
  }, 500);
  #wanted = { sound: false, listen: false, sensitivity: 0.5 };

  constructor(fire, parent) {
    this.#fire = fire;
    this.#row.part = "buttons";
    this.#row.style.cssText = `position: absolute; inset: auto 8px 8px; display: flex; gap: 6px; align-items: end;
      justify-content: end; font: 14px / 1.2 system-ui, sans-serif; pointer-events: none`;
    parent.append(this.#row);
    this.#view.observe(this.#row);
  }

  #add(tag, properties) {
    const part = Object.assign(document.createElement(tag), properties);
    part.style.cssText = BOX;
    this.#row.append(part);
    return part;
  }

  follow(embed) {
    const before = this.#wanted;
    const [sound, listen] = [embed.value("sound") === "1", embed.value("listen") === "mic"];
    this.#wanted = { sound, listen, sensitivity: Number(embed.value("sensitivity")) };
    if (sound !== before.sound) this.#sound(sound);
    // Only the Listen button opens the microphone, wherever there is somebody to press it.
    if (listen !== before.listen) this.#listen(listen && isUnattended);
    this.#show();
  }

  #pressSound() {
    if (!this.#crackle || !this.#isWaiting) this.#sound(!this.#crackle);
    this.#crackle?.start();
  }

  #sound(isOn) {
    this.#crackle?.close();
    const report = (isWaiting) => {
      this.#isWaiting = isWaiting;
      this.#show();
    };
    this.#crackle = isOn ? crackle(this.#fire, report) : undefined;
    this.#show();
  }

  #listen(isOn) {
    this.#ear?.close();
    [this.#ear, this.#isHearing, this.#trouble.textContent] = [undefined, false, ""];
    const report = (isHearing, trouble) => {
      [this.#isHearing, this.#trouble.textContent] = [isHearing, trouble];
      if (!isHearing) this.#ear = undefined;
      this.#show();
    };
    // Trouble can come at once, and must find the ear that it is about.
    if (isOn) this.#ear = listen(this.#fire, (...news) => queueMicrotask(() => report(...news)));
    this.#show();
  }

  #show() {
    if (this.#ear) this.#ear.sensitivity = this.#wanted.sensitivity;
    this.#soundButton.textContent = this.#crackle && !this.#isWaiting ? "Mute" : "Play sound";
    this.#listenButton.textContent = this.#isHearing
      ? "● Listening. Stop"
      : this.#ear
        ? "Stop asking"
        : "Listen";
    // An audience should see only the fire.
    this.#soundButton.hidden = isUnattended || !this.#wanted.sound;
    this.#listenButton.hidden = isUnattended || !this.#wanted.listen;
    this.#trouble.hidden = !this.#trouble.textContent;
  }

  close() {
    this.#sound(false);
    this.#listen(false);
    this.#view.disconnect();
    clearInterval(this.#watch);
    this.#row.remove();
  }
}

export const buttons = (fire, parent) => new Buttons(fire, parent);
