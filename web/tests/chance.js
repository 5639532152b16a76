/** The same seed makes the same choices. */
export function seeded(seed) {
  let state = seed + 1;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  for (let i = 0; i < 4; i++) below(1);
  return { below, pick: (items) => items[below(items.length)] };
}
