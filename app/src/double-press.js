// The site's one defence against double clicks and taps. Most buttons need none, since they stay put and are
// harmless twice. The second half is dropped where it would do what nobody meant: on the page that the first
// half opened, on whatever a button uncovered by vanishing, and within `data-once`, whose buttons are not harmless twice.
(() => {
  const LONGEST_GAP = 500;
  let first;

  const isStray = ({ type, target, detail, timeStamp, clientX: x, clientY: y }) => {
    const hasVanished = first?.button?.clientWidth === 0;
    if (type === "click") return detail > 1 && (!first || hasVanished || target.closest("[data-once]"));
    // The browser counts clicks, but not the presses that begin them, and a press is enough to draw.
    if (!hasVanished || timeStamp - first.timeStamp > LONGEST_GAP) return false;
    const { left, right, top, bottom } = first.place;
    return x >= left && x < right && y >= top && y < bottom;
  };

  const sift = (event) => {
    if (isStray(event)) {
      event.stopImmediatePropagation();
      event.preventDefault();
    } else if (event.type === "click") {
      const button = event.target.closest("button");
      first = { button, place: button?.getBoundingClientRect(), timeStamp: event.timeStamp };
    }
  };
  for (const type of ["pointerdown", "click"]) addEventListener(type, sift, { capture: true });
})();
