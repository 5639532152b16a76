// One running copy of the engine, whose functions are those of <boggle/boggle.h>.

import { moduleBytes } from "boggle-engine/internal/system";
import { type Allocator, Heap } from "./heap.js";
import { importsFor } from "./imports.js";

type Exports = Allocator & { _initialize(): void };
export type CFunction = `boggle_${string}`;

/**
 * The collector frees a solver's memory only when it gets round to it, and memory never shrinks. So
 * a copy this large takes no new solvers, and goes as a whole with the last of its own.
 */
const fullBytes = 128 << 20;

function hasSimd(): boolean {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  // One type: a function that returns a vector. A browser without SIMD knows no such type.
  const types = [1, 5, 1, 0x60, 0, 1, 0x7b];
  return WebAssembly.validate(new Uint8Array([...header, ...types]));
}

let compiled: Promise<WebAssembly.Module> | undefined;
let current: Promise<Instance> | undefined;

export class Instance {
  readonly heap: Heap;
  private failure: unknown;
  private readonly solvers = new FinalizationRegistry<number>((solver) => {
    if (!this.failure) this.run("boggle_solver_free", solver);
  });

  private constructor(private readonly exports: Exports) {
    this.heap = new Heap(exports);
  }

  /** Calls `use` at once with a copy that has room. After a failure to load, it tries anew. */
  static async withRoom<Result>(use: (instance: Instance) => Result): Promise<Result> {
    for (;;) {
      const starting = (current ??= Instance.start());
      const instance = await starting.catch((error: unknown) => {
        compiled = current = undefined;
        throw error;
      });
      if (!instance.failure && instance.heap.size < fullBytes) return use(instance);
      if (current === starting) current = undefined;
    }
  }

  private static async start(): Promise<Instance> {
    compiled ??= moduleBytes(hasSimd()).then((bytes) => WebAssembly.compile(bytes));
    const imports = importsFor((): Heap => instance.heap);
    const exports = (await WebAssembly.instantiate(await compiled, imports)).exports as unknown;
    const instance = new Instance(exports as Exports);
    instance.exports._initialize();
    return instance;
  }

  /** No exception leaves these functions, so one that does has left the copy in an unknown state. */
  run(name: CFunction | "free", ...values: number[]): number {
    if (this.failure)
      throw new Error("this solver has failed; create another", { cause: this.failure });
    const functions = this.exports as unknown as Record<string, (...values: number[]) => number>;
    try {
      return (functions[name] as (...values: number[]) => number)(...values);
    } catch (error) {
      this.failure = error;
      throw error;
    }
  }

  text(name: CFunction, ...values: number[]): string {
    const pointer = this.run(name, ...values);
    if (pointer === 0) throw new RangeError("out of memory");
    return this.heap.textAt(pointer);
  }

  /** Frees the solver once `owner` is gone. */
  own(owner: object, solver: number): void {
    this.solvers.register(owner, solver);
  }
}
