import { Call } from "./call.js";
import { Fault } from "./fault.js";
import { type Host, importsFor } from "./imports.js";
import { Memory, type MemoryExports } from "./memory.js";

/** See bindings/wasm/exports.cpp, and reader_exports.cpp for the last. */
export type Entry =
  | "about"
  | "open"
  | "withRules"
  | "close"
  | "call"
  | "score"
  | "scoreMany"
  | "hasWord"
  | "hasPrefix"
  | "scan";

interface Exports extends MemoryExports, Record<Entry, (engine: number) => void> {
  __stack_pointer: WebAssembly.Global;
  _initialize(): void;
  raise(): never;
}

/**
 * The collector frees a solver's memory only when it gets round to it, and memory never shrinks. So
 * a copy this large takes no new solvers, and goes as a whole with the last of its own.
 */
const fullBytes = 128 << 20;
const noCall = new Call([]);

/** One running copy of the module. */
export class Instance implements Host {
  memory!: Memory;
  call = noCall;
  #exports!: Exports;
  #stackTop: unknown;
  /** An exception left the module, as when the caller's stack runs out. That call's memory is lost. */
  #wasInterrupted = false;
  /** After this, nothing in the module can be trusted. */
  #trap?: WebAssembly.RuntimeError;
  readonly #engines = new FinalizationRegistry<number>((engine) => this.#close(engine));

  static async start(module: WebAssembly.Module): Promise<Instance> {
    const instance = new Instance();
    return instance.#take(await WebAssembly.instantiate(module, importsFor(instance)));
  }

  static startNow(module: WebAssembly.Module): Instance {
    const instance = new Instance();
    return instance.#take(new WebAssembly.Instance(module, importsFor(instance)));
  }

  #take({ exports }: WebAssembly.Instance): this {
    this.#exports = exports as unknown as Exports;
    this.memory = new Memory(this.#exports);
    this.#stackTop = this.#exports.__stack_pointer.value;
    this.#exports._initialize();
    return this;
  }

  get takesNewSolvers(): boolean {
    return !this.#wasInterrupted && this.memory.size < fullBytes;
  }

  /** Returns the call's result, or throws its error. A handler of progress may run another. */
  run(entry: Entry, call: Call, engine = 0): unknown {
    if (this.#trap)
      throw new Error("this solver has failed; create another", { cause: this.#trap });
    const outer = this.call;
    // The module's own stack is in its memory, and an interrupted call did not give back its part.
    if (this.#wasInterrupted && outer === noCall)
      this.#exports.__stack_pointer.value = this.#stackTop;
    this.call = call;
    try {
      this.#exports[entry](engine);
    } catch (error) {
      this.#wasInterrupted = true;
      if (error instanceof WebAssembly.RuntimeError) this.#trap = error;
      throw error;
    } finally {
      this.call = outer;
    }
    return call.outcome();
  }

  raising(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.call.texts.unshift(error.code, error.argument, error.source);
      this.#exports.raise();
    }
  }

  /** Closes the engine once `owner` is gone. */
  own(owner: object, engine: number): void {
    this.#engines.register(owner, engine, owner);
  }

  /** Closes it now. */
  disown(owner: object, engine: number): void {
    this.#engines.unregister(owner);
    this.#close(engine);
  }

  #close(engine: number): void {
    if (!this.#trap) this.run("close", new Call([]), engine);
  }
}
