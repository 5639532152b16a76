// The three parts of every screen, and the bar that shows long work.

import { computed, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { isEmpty, mode } from "../address/history";
import { engine, workshop } from "../engine/client";
import { t } from "../text/text";
import { unfinishedLists } from "../words/use-in-turns";
import { isActing, spoken } from "./work";

const isBusy = computed(
  () =>
    isActing.value ||
    unfinishedLists.value > 0 ||
    [engine, workshop].some(({ running }) => running.value),
);
const busyText = computed(() => (isBusy.value ? "true" : "false"));

function Progress({ isLong }: { isLong: boolean }) {
  const seconds = useSignal(0);
  useEffect(() => {
    const since = performance.now();
    const ticking = setInterval(() => (seconds.value = (performance.now() - since) / 1000), 500);
    return () => clearInterval(ticking);
  }, [seconds]);
  if (seconds.value === 0) return null;
  return (
    <div id="progress">
      <progress aria-labelledby="progress-text" />
      <span id="progress-text">{t(isLong ? "making" : "working", Math.floor(seconds.value))}</span>
      <button id="stop" onClick={() => (isLong ? workshop : engine).stop()}>
        {t("stop")}
      </button>
    </div>
  );
}

function ProgressWhileBusy() {
  if (workshop.running.value) return <Progress key="long" isLong />;
  return engine.running.value ? <Progress isLong={false} /> : null;
}

export function Layout(props: {
  board?: ComponentChildren;
  controls: ComponentChildren;
  results?: ComponentChildren;
  stage?: string;
}) {
  const { board, controls, results, stage } = props;
  return (
    <main
      class={board ? undefined : "narrow"}
      data-mode={mode.value}
      data-stage={stage}
      data-ready={!isEmpty.value}
    >
      <div class="side">
        {board && (
          <section class="board" aria-label={t("board")}>
            {board}
          </section>
        )}
        <section class="controls" aria-label={t("controls")}>
          {controls}
        </section>
      </div>
      <section id="results" aria-label={t("results")} aria-busy={busyText} hidden={!results}>
        {results}
      </section>
      <p id="spoken" class="unseen" aria-live="polite">
        {spoken}
      </p>
      <ProgressWhileBusy />
    </main>
  );
}
