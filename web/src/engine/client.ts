// The page's side of a worker.

import { signal } from "@preact/signals";
import { keepOffline } from "../offline";
import { type Settings, termsOf } from "../settings/settings";
import { lists } from "../storage/lists";
import { Refusal } from "../text/refusal";
import type { Calls, Reply, Request } from "./protocol";

interface Job {
  request: Request;
  resolve: (answer: never) => void;
  reject: (error: unknown) => void;
  stop?: AbortSignal;
  /** It only fills a view, so it gives way to what the user asks for. */
  givesWay: boolean;
  hasBegun?: boolean;
}

/** A new worker must load its words again, so work that ends this soon is left to finish. */
const graceMilliseconds = 300;

class Engine {
  readonly running = signal(false);
  /** When it grows, what has failed is asked again. */
  readonly attempts = signal(0);
  /** Started when it is needed, and again after any failure. */
  private worker: Worker | undefined;
  /** The first is running. */
  private jobs: Job[] = [];
  private killTimer: number | undefined;

  /** A worker that is seldom needed gives its memory back after each job. */
  constructor(private readonly isSeldomNeeded = false) {}

  /** Throws Refusal, or the reason of `stop`. */
  ask<Kind extends keyof Calls>(
    kind: Kind,
    details: Calls[Kind][0],
    settings: Settings,
    stop?: AbortSignal,
    givesWay = false,
  ): Promise<Calls[Kind][1]> {
    return new Promise((resolve, reject) => {
      stop?.throwIfAborted();
      const request = { kind, details, settings: termsOf(settings), lists: lists.peek() };
      const job: Job = { request, resolve, reject, stop, givesWay };
      stop?.addEventListener("abort", () => this.drop(job));
      if (this.jobs.push(job) === 1) this.sendNext();
      else this.reconsider();
      this.showRunning();
    });
  }

  /** So that it is ready sooner. */
  start(): void {
    this.worker ??= this.spawn();
  }

  /** At once, and even words that are loading. */
  stop(): void {
    for (const job of this.jobs.splice(0)) job.reject(new Refusal(["stopped"]));
    this.restart();
  }

  private drop(job: Job): void {
    job.reject(job.stop?.reason);
    this.jobs = this.jobs.filter((other, index) => other !== job || index === 0);
    this.reconsider();
  }

  /** A search can be stopped only with its worker. One that is still wanted then waits its turn. */
  private reconsider(): void {
    const [first, ...others] = this.jobs;
    const isInTheWay = first?.givesWay && others.some(({ givesWay }) => !givesWay);
    if (!first?.hasBegun || !(first.stop?.aborted || isInTheWay)) return;
    this.killTimer ??= window.setTimeout(() => {
      if (!first.stop?.aborted) this.jobs.push(Object.assign(first, { hasBegun: false }));
      this.restart();
    }, graceMilliseconds);
  }

  private restart(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.goOn();
  }

  private goOn(): void {
    clearTimeout(this.killTimer);
    this.killTimer = undefined;
    this.jobs.shift();
    this.sendNext();
  }

  /** What nobody can stop is brief, and showing it would only take time. */
  private showRunning(): void {
    this.running.value = this.jobs.some(({ stop }) => stop);
  }

  private sendNext(): void {
    const request = this.jobs[0]?.request;
    this.showRunning();
    if (request) (this.worker ??= this.spawn()).postMessage(request);
  }

  private spawn(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => worker === this.worker && this.take(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.worker) this.take({ fault: ["cannotLoad"], isBroken: true });
    };
    return worker;
  }

  private take(reply: Reply): void {
    const job = this.jobs[0];
    if (!job) return this.restart();
    if ("hasBegun" in reply) {
      job.hasBegun = true;
      return this.reconsider();
    }
    if ("fault" in reply) job.reject(new Refusal(reply.fault));
    else {
      job.resolve(reply.answer as never);
      keepOffline(reply.files);
    }
    if (this.isSeldomNeeded || ("fault" in reply && reply.isBroken)) this.restart();
    else this.goOn();
  }
}

export const engine = new Engine();
/** For an order of boards, which goes on while the user does something else. */
export const workshop = new Engine(true);
