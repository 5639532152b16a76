import { useEffect, useState } from "preact/hooks";

/** The value, a moment late, so that what is urgent is drawn first. */
export function useLater<Value>(value: Value): Value {
  const [late, setLate] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setLate(value), 80);
    return () => clearTimeout(timer);
  }, [value]);
  return late;
}
