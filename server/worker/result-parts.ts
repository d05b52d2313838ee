/** Unpacking a book's result in one piece would hold up every hover, so its long lists travel ahead in parts. */
import type { Result, ResultPart } from './messages';

const PART_LENGTH = 1_000;

export function splitResult(result: Result): { parts: ResultPart[]; rest: Result } {
  if (typeof result === 'number') return { parts: [], rest: result };
  const parts: ResultPart[] = [];
  const rest = { ...result };
  for (const [field, list] of Object.entries(result)) {
    if (!Array.isArray(list) || list.length <= PART_LENGTH) continue;
    for (let start = 0; start < list.length; start += PART_LENGTH)
      parts.push({ field, items: list.slice(start, start + PART_LENGTH) });
    Object.assign(rest, { [field]: [] });
  }
  return { parts, rest };
}

/** Fills the emptied lists of `rest` in place. */
export function joinResult(parts: readonly ResultPart[], rest: Result): Result {
  for (const { field, items } of parts) (Reflect.get(rest as object, field) as unknown[]).push(...items);
  return rest;
}
