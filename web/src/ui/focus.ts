/** When the control that has the keyboard's focus goes, the nearest part of the page around it gets that. */
export function catchLostFocus(root: HTMLElement): void {
  let around: EventTarget[] = [];
  root.addEventListener("focusin", (event) => {
    around = (event.target as Element).matches(":focus-visible") ? event.composedPath() : [];
  });
  root.addEventListener("pointerdown", () => (around = []));
  const isThere = (part?: EventTarget) =>
    part instanceof HTMLElement && part.isConnected && !part.matches(":disabled");
  new MutationObserver(() => {
    const { activeElement } = document;
    if (isThere(around[0]) || (activeElement !== document.body && activeElement !== around[0]))
      return;
    const nearest = around.find(isThere);
    const part = nearest === root ? root.querySelector("main") : nearest;
    if (!(part instanceof HTMLElement)) return;
    if (!part.hasAttribute("tabindex")) part.tabIndex = -1;
    part.focus({ preventScroll: true });
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}
