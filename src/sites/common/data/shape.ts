import * as v from 'valibot';
import { Problem } from '../../../conversation/problem';

export const unknownShape = (detail: string): Problem =>
  new Problem('unknown-shape', `The site's data is not in a form that Carryover knows: ${detail}.`);

/** A field that we can do without: absent, null or of another type, it reads as undefined. */
export const maybe = <T extends v.GenericSchema>(schema: T) => v.fallback(v.optional(schema), undefined);

export const maybeText = maybe(v.string());
export const positiveNumber = maybe(v.pipe(v.number(), v.finite(), v.minValue(1)));
export const maybeFlag = maybe(v.boolean());

/** A list in which an item of an unknown shape is skipped, and costs none of the others. */
export const listOf = <T extends v.GenericSchema>(item: T) =>
  v.pipe(
    v.fallback(v.array(maybe(item)), []),
    v.transform((items) => items.filter((value) => value !== undefined) as v.InferOutput<T>[]),
  );

/** The error names the field and never its value, which may be chat text or a credential. */
export function shaped<T extends v.GenericSchema>(schema: T, value: unknown): v.InferOutput<T> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const field = result.issues[0].path?.at(-1)?.key;
  throw unknownShape(
    typeof field === 'string' ? `"${field}" is missing or has changed` : 'its outline has changed',
  );
}

export function parseJson(body: string | undefined): unknown {
  try {
    return JSON.parse(body ?? '');
  } catch {
    throw unknownShape('it is not JSON, or is cut off');
  }
}

export const readJson = async <T extends v.GenericSchema>(
  response: Response,
  schema: T,
): Promise<v.InferOutput<T>> => shaped(schema, parseJson(await response.text()));
