// A link to pass on: as text to copy, and as a QR code for the phones around a table.

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../text/text";

/** A longer one makes a code too fine to read from a phone's screen. */
const mostCodeLength = 700;

function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 4 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg id="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qrCode")}>
      <path d={squares.join("")} />
    </svg>
  );
}

export function Share({ link, hasCode }: { link: string; hasCode?: boolean }) {
  const copied = useSignal("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      copied.value = link;
    } catch {
      document.querySelector<HTMLInputElement>("#share-link")?.select();
    }
  };
  return (
    <div class="share wide">
      {hasCode && link.length <= mostCodeLength && <QrCode text={link} />}
      <div class="buttons">
        <input
          id="share-link"
          aria-label={t("linkToSend")}
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button id="copy" aria-live="polite" onClick={() => void copy()}>
          {t(copied.value === link ? "copied" : "copy")}
        </button>
      </div>
    </div>
  );
}
