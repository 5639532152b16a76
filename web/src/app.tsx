// What is around every screen.

import { signal, useSignal } from "@preact/signals";
import { type Mode, mode, switchTo } from "./address/history";
import { type ModeName, modeNames } from "./address/link";
import { JudgeScreen } from "./judge/screen";
import * as judge from "./judge/state";
import { MakeScreen } from "./make/screen";
import * as make from "./make/state";
import { hasNewVersion } from "./offline";
import { PlayScreen } from "./play/screen";
import * as play from "./play/state";
import { SolveScreen } from "./solve/screen";
import * as solve from "./solve/state";
import { backup, restore } from "./storage/backup";
import { storageFault } from "./storage/database";
import { remember } from "./storage/habits";
import { type Note, Refusal } from "./text/refusal";
import { locale, t, textLanguages } from "./text/text";
import { Choice, FileField, Panel } from "./ui/fields";
import { Messages, Notice } from "./ui/notes";
import { download } from "./ui/work";

const modeOf = ({ open, enter, view }: Omit<Mode, "Screen">, Screen: Mode["Screen"]) => ({
  open,
  enter,
  view,
  Screen,
});

export const modes: Record<ModeName, Mode> = {
  solve: modeOf(solve, SolveScreen),
  play: modeOf(play, PlayScreen),
  judge: modeOf(judge, JudgeScreen),
  make: modeOf(make, MakeScreen),
};

export const hasFailed = signal(false);

const Header = () => (
  <header>
    <img src="icon.svg" alt="" width="30" height="30" />
    <h1>Boggle</h1>
    <nav aria-label={t("mode")}>
      {modeNames.map((name) => (
        <button id={`to-${name}`} aria-current={name === mode.value} onClick={() => switchTo(name)}>
          {t(`mode:${name}`)}
        </button>
      ))}
    </nav>
    <div id="page-message" role="status">
      {hasNewVersion.value && (
        <p id="new-version" class="banner">
          {t("newVersion")}{" "}
          <button id="reload" class="quiet" onClick={() => location.reload()}>
            {t("reload")}
          </button>
        </p>
      )}
      {storageFault.value && <Notice text={t(...storageFault.value)} />}
      {hasFailed.value && <Notice text={t("somethingWentWrong")} />}
    </div>
  </header>
);

function YourData() {
  const outcome = useSignal<{ fault?: Note; notice?: Note }>({});
  const attempt = (work: Promise<void>, notice?: Note) =>
    work.then(
      () => (outcome.value = { notice }),
      (error: unknown) =>
        (outcome.value = { fault: error instanceof Refusal ? error.note : ["outOfMemory"] }),
    );
  const save = async () =>
    download(`boggle-${new Date().toISOString().slice(0, 10)}.json`, await backup());
  return (
    <Panel id="your-data" title={t("yourData")}>
      <p class="message wide">{t("aboutYourData")}</p>
      <div class="buttons wide">
        <button id="save-all" onClick={() => void attempt(save())}>
          {t("saveAll")}
        </button>
      </div>
      <FileField
        id="load-all"
        label={t("loadAll")}
        onFile={(file) => void attempt(restore(file), ["loadedAll", file.name])}
      />
      <Messages id="data-message" faults={[outcome.value.fault]} notices={[outcome.value.notice]} />
    </Panel>
  );
}

const Footer = () => (
  <footer>
    <div class="options">
      <div class="fields">
        <Choice
          id="text-language"
          label={t("languageOfPage")}
          isWide
          value={locale()}
          options={[...textLanguages]}
          onChange={(textLanguage) => remember({ textLanguage })}
        />
      </div>
      <YourData />
    </div>
    <p>
      <a href="SCOWL-COPYRIGHT.txt">SCOWL</a> · <a href="NOTICES.txt">{t("licences")}</a> ·{" "}
      {t("trademark")}
    </p>
  </footer>
);

export function App() {
  const { Screen } = modes[mode.value];
  return (
    <>
      <Header />
      <Screen />
      <Footer />
    </>
  );
}
