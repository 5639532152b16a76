// A part of a picture, with whatever is drawn over it in the picture's own pixels.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Corners } from "../engine/protocol";
import { t } from "../text/text";
import type { Picture } from "./scanner";

export type Box = readonly [left: number, top: number, width: number, height: number];

/** Around the corners, with a narrow rim. */
export function boxAround(corners: Corners): Box {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const rim = 0.03 * Math.min(width, height);
  return [left - rim, top - rim, width + 2 * rim, height + 2 * rim];
}

export function Preview(props: {
  id: string;
  picture: Picture;
  box: Box;
  children?: ComponentChildren;
}) {
  const { id, picture, box, children } = props;
  const [left, top, width, height] = box;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const own = canvas.current;
    if (!own) return;
    const scale = picture.preview.width / picture.width;
    [own.width, own.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
    own.getContext("2d")?.drawImage(picture.preview, -left * scale, -top * scale);
  }, [picture, left, top, width, height]);
  return (
    <div id={id} class="preview" style={{ "--shape": width / height }}>
      <canvas ref={canvas} role="img" aria-label={t("yourPicture")} />
      {children}
    </div>
  );
}
