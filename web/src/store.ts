// What the modes share, in one place. They change it, and views watch it.

import { gridOf, type Tiles, type Traits } from "./board/tile";
import type { Cell, OwnList, Settings } from "./engine/protocol";

export const modeNames = ["solve", "play", "judge", "make"] as const;
export type ModeName = (typeof modeNames)[number];

export interface State {
  mode: ModeName;
  settings: Settings;
  /** Of the board that Solve and Judge share. */
  tiles: Tiles;
  through: Cell | null;
  traits: Traits;
  /** The one that this browser has. It is in use if the settings name it. */
  list: OwnList | null;
}

export class Store {
  private current: State = {
    mode: "solve",
    settings: {},
    tiles: gridOf(4, 4, () => ""),
    through: null,
    traits: { qIsQu: true, hasValues: false, minLength: 3 },
    list: null,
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
}
