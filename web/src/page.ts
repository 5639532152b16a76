// What every mode is given: the state, the board on the screen, the engine, and a way to run work.

import { BoardView } from "./board/view";
import { byId, say } from "./dom";
import { Cancelled, Engine, Refusal } from "./engine/client";
import type { Calls, Settings } from "./engine/protocol";
import type { Link } from "./link";
import { usesOwnList } from "./own-list";
import { Store } from "./store";

export interface Mode {
  /** On coming to it, by a link if there is one. */
  enter?(link?: Link): Promise<void>;
  leave?(): void;
  /** Brings what it shows up to date, after any work. */
  refresh(): Promise<void>;
  /** Takes away what it shows, which could not be brought up to date. */
  clear?(): void;
}

const results = byId("results", HTMLElement);
const progress = byId("progress", HTMLElement);
const passingLines = [
  "board-message",
  "text-message",
  "file-message",
  "play-message",
  "judge-message",
  "make-message",
];

export class Page {
  readonly store = new Store();
  readonly view = new BoardView();
  readonly engine = new Engine();
  private running: { label: string; since: number; isStopped?: boolean } | null = null;
  private notices: string[] = [];
  private opening: (() => Promise<void>) | undefined;

  constructor(private readonly mode: () => Mode) {
    byId("stop", HTMLElement).onclick = () => {
      if (this.running) this.running.isStopped = true;
      this.engine.stop();
    };
  }

  /** Under the page's settings, or these. */
  ask<Kind extends keyof Calls>(
    kind: Kind,
    details: Calls[Kind][0],
    settings: Settings = this.store.state.settings,
  ): Promise<Calls[Kind][1]> {
    const { list } = this.store.state;
    return this.engine.ask(kind, {
      ...details,
      settings,
      list: usesOwnList(settings, list) ? list : null,
    });
  }

  /** Notices of the work in hand. */
  tell(notices: readonly string[]): void {
    this.notices = [...new Set([...this.notices, ...notices])];
    if (notices.length > 0) say("board-message", this.notices, "plain");
  }

  refresh(): void {
    this.run("board-message", "Solving");
  }

  /** Work that all else must wait for. If it is cancelled, or the engine fails, it is done again. */
  open(work: () => Promise<void>): void {
    this.opening = work;
    this.run("board-message", "Loading");
  }

  /** Cancels what came before, does the work and refreshes the mode. An error shows in `line`. */
  run(line: string, label: string, work?: () => Promise<void>): void {
    this.engine.cancel();
    for (const id of passingLines) say(id, "");
    this.notices = [];
    const running: NonNullable<Page["running"]> = (this.running = {
      label,
      since: performance.now(),
    });
    const isLatest = () => this.running === running;
    const attempt = async (action: () => Promise<void> | undefined, where: string) => {
      try {
        await action();
        return true;
      } catch (error) {
        if (error instanceof Refusal && isLatest()) say(where, error.message);
        else if (running.isStopped && isLatest()) say(where, "stopped", "plain");
        else if (!(error instanceof Cancelled || error instanceof Refusal)) reportError(error);
        return false;
      }
    };
    results.setAttribute("aria-busy", "true");
    const ticking = setInterval(() => this.showProgress(), 250);
    void (async () => {
      const { opening } = this;
      const isOpen = !opening || (await attempt(opening, "board-message"));
      if (!isLatest()) {
        clearInterval(ticking);
        return;
      }
      if (isOpen || !this.engine.hasFailed) this.opening = undefined;
      await attempt(() => work?.(), line);
      running.label = "Solving";
      if (
        isLatest() &&
        (this.opening || !(await attempt(() => this.mode().refresh(), "board-message"))) &&
        isLatest()
      )
        this.mode().clear?.();
      clearInterval(ticking);
      if (!isLatest()) return;
      this.running = null;
      results.setAttribute("aria-busy", "false");
      this.showProgress();
    })();
  }

  private showProgress(): void {
    const seconds = this.running ? (performance.now() - this.running.since) / 1000 : 0;
    progress.hidden = seconds < 0.5;
    byId("progress-text", HTMLElement).textContent =
      `${this.running?.label ?? ""}… ${Math.floor(seconds)} s`;
  }
}
