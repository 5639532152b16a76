// The sheets leave the page as they are at that moment.

import { engine } from "../engine/client";
import { act, download, tell } from "../ui/work";
import { extraOf, kindOf, settingsOf, type SheetSet, sheetsOf } from "./set";

let printer: HTMLIFrameElement | undefined;

/** The sheets are a page of their own, in a frame where no script may run. */
function print(html: string): void {
  printer?.remove();
  const frame = (printer = document.createElement("iframe"));
  Object.assign(frame, { className: "unseen", tabIndex: -1, srcdoc: html });
  frame.setAttribute("sandbox", "allow-same-origin allow-modals");
  frame.setAttribute("aria-hidden", "true");
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

export function sendOut(set: SheetSet, way: "print" | "save"): void {
  const [{ title = "" }, extra] = [set, extraOf(set)];
  act(async (stop) => {
    const { html, notices } = await engine.ask(
      "print",
      { sheets: sheetsOf(set), title, extra, kind: kindOf(set) },
      settingsOf(set),
      stop,
    );
    tell(notices);
    if (way === "print") print(html);
    else download(`${title.trim() || "puzzles"}.html`, new Blob([html], { type: "text/html" }));
  });
}
