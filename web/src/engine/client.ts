// The page's side of the worker.

import type { Answer, Calls, Context, Request } from "./protocol";

/** A request was overtaken by newer input. */
export class Cancelled extends Error {}
/** Its message is for the user. */
export class Refusal extends Error {}

interface Job {
  request: Request;
  resolve: (answer: object) => void;
  reject: (error: Error) => void;
}

/** A new worker must load its words again, so work that ends this soon is left to finish. */
const graceMilliseconds = 150;

export class Engine {
  /** The last answer was that it could not be loaded. */
  hasFailed = false;
  /** Started when it is needed, and again after any failure. */
  private worker: Worker | undefined;
  /** The first is running. */
  private readonly jobs: Job[] = [];
  private killTimer: number | undefined;
  private choosing: Promise<object> | undefined;

  /** Newer input does not cancel it, since all else needs it. */
  choices(): Promise<Record<string, string[]>> {
    return (this.choosing ??= this.send({ kind: "choices" }).finally(
      () => (this.choosing = undefined),
    )) as never;
  }

  ask<Kind extends keyof Calls>(
    kind: Kind,
    details: Calls[Kind][0] & Context,
  ): Promise<Calls[Kind][1]> {
    return this.send({ kind, ...details }) as Promise<Calls[Kind][1]>;
  }

  /** Rejects all open requests with Cancelled. A search can be stopped only with its worker. */
  cancel(): void {
    const kind = this.jobs[0]?.request.kind;
    for (const job of this.jobs.slice(kind === "choices" ? 1 : 0)) job.reject(new Cancelled());
    this.jobs.splice(1);
    if (kind === undefined || ["choices", "load", "parse", "read"].includes(kind)) return;
    this.killTimer ??= window.setTimeout(() => this.restart(), graceMilliseconds);
  }

  /** The same, at once, and even for words that are loading. */
  stop(): void {
    for (const job of this.jobs) job.reject(new Cancelled());
    this.jobs.splice(1);
    this.restart();
  }

  private send(request: Request): Promise<object> {
    return new Promise((resolve, reject) => {
      if (this.jobs.push({ request, resolve, reject }) === 1) this.sendNext();
    });
  }

  private restart(answer: Answer = {}): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish(answer);
  }

  private spawn(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (worker !== this.worker) return;
      if ("isBroken" in data && data.isBroken) this.restart(data);
      else this.finish(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      const error = "the solver could not be loaded. Check your connection, and try again.";
      if (worker === this.worker) this.restart({ error, isBroken: true });
    };
    return worker;
  }

  private sendNext(): void {
    const request = this.jobs[0]?.request;
    if (request) (this.worker ??= this.spawn()).postMessage(request);
  }

  private finish(answer: Answer): void {
    clearTimeout(this.killTimer);
    this.killTimer = undefined;
    this.hasFailed = "error" in answer && answer.isBroken;
    const job = this.jobs.shift();
    this.sendNext();
    if ("error" in answer) job?.reject(new Refusal(answer.error));
    else job?.resolve(answer);
  }
}
