import { RE2JS } from 're2js';
import * as v from 'valibot';
import type { Turn } from '../../conversation/turn';
import { Documents, fitsDocument } from '../common/data/documents';
import { listOf, maybeFlag, maybeText } from '../common/data/shape';

const Call = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    name: maybeText,
    type: maybeText,
    content: maybeText,
    textdoc_id: maybeText,
    updates: v.optional(
      listOf(v.object({ pattern: v.string(), replacement: v.string(), multiple: maybeFlag })),
      [],
    ),
  }),
);

type Update = v.InferOutput<typeof Call>['updates'][number];

const LONGEST_PATTERN = 4000;
const MOST_MATCHES = 1000;
/** A pattern search costs this many plain ones, for each character of text. */
const PATTERN_EFFORT = 100;

/** The pattern is the model's, so it runs on an engine that cannot backtrack. */
function applyUpdate(text: string, { pattern, replacement, multiple }: Update): string | null {
  if (pattern.length > LONGEST_PATTERN) return null;
  try {
    const matcher = RE2JS.compile(pattern.replaceAll('\\Z', '\\z'), RE2JS.DOTALL).matcher(text);
    let result = '';
    let copied = 0;
    let matches = 0;
    while ((multiple || matches === 0) && matcher.find()) {
      const filled = replacement.replace(/\\([1-9])/g, (reference, group: string) =>
        Number(group) <= matcher.groupCount() ? (matcher.group(Number(group)) ?? '') : reference,
      );
      result += text.slice(copied, matcher.start()) + filled;
      copied = matcher.end();
      if (++matches > MOST_MATCHES || !fitsDocument(result.length)) return null;
    }
    return matches > 0 ? result + text.slice(copied) : null;
  } catch {
    return null;
  }
}

/** Canvas, as it was until May 2026. */
export class Canvas {
  readonly #documents = new Documents();
  #latest = '';

  /** `id` is from the tool's reply, which alone says which document a call was for. */
  replay(turn: Turn, body: string, id: string | undefined): void {
    const parsed = v.safeParse(Call, body);
    if (!parsed.success) {
      turn.parts.push({ kind: 'tool', name: 'canvas', text: body });
      return;
    }
    const { name, type, content, textdoc_id, updates } = parsed.output;
    this.#latest = id ?? textdoc_id ?? name ?? this.#latest;
    if (content !== undefined) {
      this.#documents.write(this.#latest, turn, { name, language: type?.split('code/')[1], text: content });
    }
    for (const update of updates) {
      if (update.pattern === '.*') this.#documents.write(this.#latest, turn, { text: update.replacement });
      else {
        const effort = PATTERN_EFFORT * Math.ceil(update.pattern.length / 200);
        this.#documents.edit(this.#latest, turn, (text) => applyUpdate(text, update), effort);
      }
    }
    turn.parts.push({
      kind: 'artifact-edit',
      name: this.#documents.nameOf(this.#latest) ?? 'canvas',
      text: body,
    });
  }

  attach(): void {
    this.#documents.attach();
  }
}
