import { signal } from "@preact/signals";

const mostSteps = 200;

/** What Undo and Redo go back and forth through. */
export class Trail<State> {
  readonly earlier = signal<readonly State[]>([]);
  readonly later = signal<readonly State[]>([]);

  constructor(
    private readonly current: () => State,
    private readonly show: (state: State) => void,
  ) {}

  /** Before a change. */
  mark(): void {
    this.earlier.value = [...this.earlier.value.slice(1 - mostSteps), this.current()];
    this.later.value = [];
  }

  go(way: "earlier" | "later"): void {
    const [from, to] = way === "earlier" ? [this.earlier, this.later] : [this.later, this.earlier];
    const state = from.value.at(-1);
    if (state === undefined) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.current()];
    this.show(state);
  }
}
