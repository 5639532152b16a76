// The page's side of the worker.

import type { Answer, Calls, Problem, Request, Settings } from "./protocol";

/** A request was overtaken by newer input. */
export class Cancelled extends Error {}

function remedyFor(problem: Problem): string {
  switch (problem) {
    case "tiles-make-no-square":
      return ". Put / between the rows, or start a new line for each.";
    case "dice-make-no-square":
      return ". Set the rows and columns.";
    case "several-boards":
      return ". Give one at a time.";
    case "needs-values":
      return ". Choose the game Ruzzle or Wordament.";
    case "q-may-be-plain":
    case "one-board":
    case "other":
      return "";
  }
}

interface Job {
  request: Request;
  resolve: (answer: object) => void;
  reject: (error: Error) => void;
}

/** A new worker must load its words again, so work that ends this soon is left to finish. */
const graceMilliseconds = 120;

export class Engine {
  private worker = this.spawn();
  /** The first is running. */
  private jobs: Job[] = [];
  private killTimer: number | undefined;
  private list: Uint8Array = new Uint8Array();
  private listSent = true;

  get busy(): boolean {
    return this.jobs.length > 0;
  }

  /** An empty list stands for the built-in one. */
  useList(list: Uint8Array): void {
    this.list = list;
    this.listSent = false;
  }

  /** Loads the words. Call it before `solve`, `check` and `roll`. */
  prepare(settings: Settings): Promise<Calls["prepare"][1]> {
    return this.ask("prepare", { settings });
  }

  ask<Kind extends keyof Calls>(kind: Kind, details: Calls[Kind][0]): Promise<Calls[Kind][1]> {
    return new Promise<object>((resolve, reject) => {
      if (this.jobs.push({ request: { kind, ...details }, resolve, reject }) === 1) this.sendNext();
    }) as Promise<Calls[Kind][1]>;
  }

  /** Rejects all open requests with Cancelled. A search can be stopped only with its worker. */
  cancel(): void {
    for (const job of this.jobs) job.reject(new Cancelled());
    this.jobs.splice(1);
    const kind = this.jobs[0]?.request.kind;
    if (kind !== "solve" && kind !== "check" && kind !== "roll") return;
    this.killTimer ??= window.setTimeout(() => {
      this.worker.terminate();
      this.worker = this.spawn();
      this.listSent = false;
      this.finish({});
    }, graceMilliseconds);
  }

  private spawn(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = (event: MessageEvent<Answer>) => {
      if (worker === this.worker) this.finish(event.data);
    };
    worker.onerror = () => this.finish({ error: "the solver could not be loaded" });
    return worker;
  }

  private sendNext(): void {
    const request = this.jobs[0]?.request;
    if (!request) return;
    this.worker.postMessage(this.listSent ? request : { ...request, list: this.list });
    this.listSent = true;
  }

  private finish(answer: Answer): void {
    clearTimeout(this.killTimer);
    this.killTimer = undefined;
    const job = this.jobs.shift();
    this.sendNext();
    if ("error" in answer) job?.reject(new Error(answer.error + remedyFor(answer.kind ?? "other")));
    else job?.resolve(answer);
  }
}
