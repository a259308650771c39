// Checks of JSON that the page has not just made itself: what a browser has stored, or a file holds.

export type Check<T> = (value: unknown) => value is T;

export const isText = (value: unknown) => typeof value === "string";
export const isNumber = (value: unknown) => typeof value === "number";
export const isFlag = (value: unknown) => typeof value === "boolean";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function isOneOf<const T>(values: readonly T[]): Check<T> {
  return (value): value is T => values.some((each) => each === value);
}

export function isListOf<T>(check: Check<T>): Check<T[]> {
  return (value): value is T[] => Array.isArray(value) && value.every(check);
}

export function orNull<T>(check: Check<T>): Check<T | null> {
  return (value): value is T | null => value === null || check(value);
}

export function orMissing<T>(check: Check<T>): Check<T | undefined> {
  return (value): value is T | undefined => value === undefined || check(value);
}

/** An object with these fields, and any others. */
export function hasFields<T>(checks: { [Key in keyof T]-?: Check<T[Key]> }): Check<T> {
  const fields: [string, Check<unknown>][] = Object.entries(checks);
  return (value): value is T => isRecord(value) && fields.every(([key, check]) => check(value[key]));
}

/** What `text` says, unless it is no JSON or fails the check. */
export function parsed<T>(text: string | null | undefined, check: Check<T>): T | undefined {
  try {
    const value: unknown = JSON.parse(text ?? "");
    return check(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
