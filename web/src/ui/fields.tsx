// The controls of forms, each with its label.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, InputHTMLAttributes, TextareaHTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface FieldProps<Value> {
  id: string;
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  isWide?: boolean;
}

/** A keyboard is to leave letters and words as they are typed. */
export const asTyped = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "none",
  spellcheck: false,
} as const;

const Label = (props: { label: string; isWide?: boolean; children: ComponentChildren }) => (
  <label class={props.isWide ? "wide" : undefined}>
    {props.label}
    {props.children}
  </label>
);

export function Choice(
  props: FieldProps<string> & { options: (readonly [string, string])[]; disabled?: boolean },
) {
  const { id, value, disabled, options, onChange } = props;
  return (
    <Label {...props}>
      <select
        {...{ id, value, disabled }}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {options.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </Label>
  );
}

export const Tick = ({ id, label, value, onChange, isWide }: FieldProps<boolean>) => (
  <label class={isWide ? "tick wide" : "tick"}>
    <input id={id} type="checkbox" checked={value} onChange={() => onChange(!value)} /> {label}
  </label>
);

/** It gives a whole number within its bounds, which it then shows, or else nothing. */
export function NumberField(
  props: FieldProps<string> & { min: number; max: number; placeholder?: string },
) {
  const { id, min, max, placeholder, value, onChange } = props;
  const isEmptied = useSignal(false);
  const take = (field: HTMLInputElement) => {
    isEmptied.value = field.value === "";
    if (field.value !== "")
      field.value = String(Math.min(Math.max(Math.round(field.valueAsNumber), min), max));
    onChange(field.value);
  };
  return (
    <Label {...props}>
      <input
        {...{ id, min, max, placeholder }}
        type="number"
        value={isEmptied.value ? "" : value}
        onInput={(event) => take(event.currentTarget)}
        onBlur={() => (isEmptied.value = false)}
      />
    </Label>
  );
}

export function TextField(props: FieldProps<string> & { more?: InputHTMLAttributes }) {
  const { id, value, onChange, more } = props;
  return (
    <Label {...props}>
      <input
        {...more}
        {...{ id, value }}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Label>
  );
}

export function TextBox(
  props: Omit<FieldProps<string>, "isWide"> & {
    more?: TextareaHTMLAttributes;
  },
) {
  const { id, label, value, onChange, more } = props;
  return (
    <Label label={label} isWide>
      <textarea
        {...{ rows: 3, ...asTyped, ...more, id, value }}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Label>
  );
}

/** The field is emptied, so that the same file can be chosen again. */
export function takeFile(field: HTMLInputElement, onFile: (file: File) => void): void {
  const file = field.files?.[0];
  if (file) onFile(file);
  field.value = "";
}

export const FileField = (props: { id: string; label: string; onFile: (file: File) => void }) => (
  <Label label={props.label} isWide>
    <input
      id={props.id}
      type="file"
      onChange={(event) => takeFile(event.currentTarget, props.onFile)}
    />
  </Label>
);

export function Panel(props: {
  id: string;
  title: string;
  /** It opens when this turns true. */
  mustShow?: boolean;
  children: ComponentChildren;
}) {
  const panel = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (props.mustShow && panel.current) panel.current.open = true;
  }, [props.mustShow]);
  return (
    <details id={props.id} ref={panel}>
      <summary>{props.title}</summary>
      <div class="fields">{props.children}</div>
    </details>
  );
}
