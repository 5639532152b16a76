// The user's own word list: choosing it, keeping it, and saying which list is in use.

import { byId, counted, say } from "./dom";
import { Refusal } from "./engine/client";
import type { OwnList, Settings } from "./engine/protocol";
import type { Page } from "./page";
import { changed } from "./settings";
import { forgetList, type KeptFile, loadList, saveList, Slot } from "./storage";

const mostBytes = 200e6;
const picker = byId("list-file", HTMLInputElement);
const switcher = byId("switch-list", HTMLButtonElement);
const forgetter = byId("forget-list", HTMLButtonElement);
/** The list and the language that a visit without a link starts with. */
const usual = new Slot<Settings>(
  "words",
  "your word list",
  (settings) => typeof settings.list === "string",
);

export const nameOfList = (id: string) => id.slice(9);
const listOf = ({ id, bytes }: KeptFile): OwnList => ({
  id,
  file: new File([bytes], nameOfList(id)),
});

/** A checksum and the name. Of a large file, the checksum takes a sample, so as not to hold up the page. */
function idOf(name: string, bytes: Uint8Array): string {
  let hash = bytes.length;
  const step = Math.ceil(bytes.length / 1e6);
  for (let i = 0; i < bytes.length; i += step) hash = Math.imul(hash ^ (bytes[i] ?? 0), 0x01000193);
  return `${(hash >>> 0).toString(16).padStart(8, "0")}:${name || "list"}`;
}

export const usesOwnList = (settings: Settings, list: OwnList | null) =>
  list !== null && settings.list?.slice(0, 8) === list.id.slice(0, 8);

export class ListPicker {
  constructor(private readonly page: Page) {
    picker.onchange = () => {
      const file = picker.files?.[0];
      if (file) page.run("file-message", "Reading your list", () => this.take(file));
      picker.value = "";
    };
    switcher.onclick = () => {
      const { settings, list } = page.store.state;
      this.use(usesOwnList(settings, list) ? "" : (list?.id ?? ""));
      page.refresh();
    };
    forgetter.onclick = () => {
      page.store.update({ list: null });
      this.use("");
      void forgetList();
      picker.focus();
      page.refresh();
    };
    page.store.watch(["settings", "list"], ({ settings, list }) => {
      const isInUse = usesOwnList(settings, list);
      byId("vocabulary", HTMLSelectElement).disabled = isInUse;
      switcher.hidden = forgetter.hidden = !list;
      switcher.textContent = isInUse
        ? "Use the built-in list"
        : `Use ${nameOfList(list?.id ?? "")}`;
      if (isInUse)
        usual.save(changed({}, { list: settings.list ?? "", language: settings.language ?? "" }));
    });
  }

  async start(): Promise<void> {
    const kept = await loadList();
    if (kept) this.page.store.update({ list: listOf(kept) });
  }

  /** For a visit without a link. */
  get usualSettings(): Settings {
    const settings = usual.load() ?? {};
    return usesOwnList(settings, this.page.store.state.list) ? settings : {};
  }

  /** Loads the words, and tells in plain sight of any list but the usual one. */
  async load(): Promise<void> {
    const { wordCount, notices } = await this.page.ask("load", {});
    const { settings, list } = this.page.store.state;
    const name = `“${nameOfList(settings.list ?? "")}”`;
    say("list-notices", notices, "plain");
    if (usesOwnList(settings, list)) {
      const more =
        notices.length > 0 ? `, with ${counted(notices.length, "note")} under Words` : "";
      say("list-message", `your list ${name} has ${counted(wordCount, "word")}${more}`, "plain");
    } else if (settings.list)
      say(
        "list-message",
        `this link was made with the word list ${name}, which this browser does not have. The built-in list is used until you load that under Words.`,
      );
    else
      say(
        "list-message",
        settings.language && settings.language !== "en"
          ? "the built-in list is English. Load one in your language under Words."
          : "",
      );
  }

  private use(list: string): void {
    if (!list) usual.save({ list });
    this.page.store.update({ settings: changed(this.page.store.state.settings, { list }) });
  }

  /** The list in use stays, unless this one is good. */
  private async take(file: File): Promise<void> {
    if (file.size > mostBytes)
      throw new Refusal("that list is over 200 MB, too large for a browser");
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Refusal("that file cannot be read");
    });
    const kept = { id: idOf(file.name, new Uint8Array(bytes)), bytes };
    const list = listOf(kept);
    const { store, engine } = this.page;
    await engine.ask("load", { settings: store.state.settings, list });
    store.update({ list });
    this.use(list.id);
    await saveList(kept);
  }
}
