// All that the page knows, in one place. Modes change it, and views watch it.

import type { Tone } from "./dom";
import type { Cell, Settings, Solution } from "./engine/protocol";

export interface State {
  settings: Settings;
  /** As the engine last read it from the tiles. */
  boardText: string | null;
  through: Cell | null;
  /** Null when there is no board to solve. */
  solution: Solution | null | "loading";
  /** What the rules ask for, unless the settings say otherwise. */
  minLength: number | null;
  hasOwnList: boolean;
  /** The latest action, while it runs. */
  running: symbol | null;
  /** By the id of the line that shows each. */
  messages: Readonly<Record<string, { text: string; tone: Tone }>>;
}

export class Store {
  private current: State = {
    settings: {},
    boardText: null,
    through: null,
    solution: "loading",
    minLength: null,
    hasOwnList: false,
    running: null,
    messages: {},
  };
  private readonly watchers: { keys: (keyof State)[]; show: (state: State) => void }[] = [];

  get state(): Readonly<State> {
    return this.current;
  }

  update(change: Partial<State>): void {
    this.current = { ...this.current, ...change };
    for (const { keys, show } of this.watchers) {
      if (keys.some((key) => key in change)) show(this.current);
    }
  }

  /** Calls `show` whenever one of these parts is set. */
  watch(keys: (keyof State)[], show: (state: State) => void): void {
    this.watchers.push({ keys, show });
  }

  /** An empty text hides the line. */
  say(line: string, text: string, tone: Tone = "bad"): void {
    this.update({ messages: { ...this.current.messages, [line]: { text, tone } } });
  }
}
