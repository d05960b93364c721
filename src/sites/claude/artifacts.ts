import type { Turn } from '../../conversation/turn';
import { Documents, replaceText } from '../common/data/documents';
import { attributeIn, outsideCode, readTag, readUntil } from '../common/data/markup';
import type { Block } from './schema';

const rewriteInline = outsideCode(/<(?<tag>antArtifact|antThinking)(?=[\s>])/);

const LANGUAGE_OF_TYPE = new Map([
  ['application/vnd.ant.react', 'jsx'],
  ['application/vnd.ant.mermaid', 'mermaid'],
  ['text/html', 'html'],
  ['text/markdown', 'markdown'],
  ['image/svg+xml', 'svg'],
]);

const FILE_TOOLS = /^(artifacts|create_file|str_replace|Write|Edit|Artifact)$/;
const SHELL_TOOLS = /^(bash_tool|Bash)$/;
const WRITES_TO_A_FILE = /(?:>>?|\b(?:sed|perl) -\w*i\b|\btee\b|\bmv\b|\bcp\b|\bpatch\b)/;

/** Replays a thread's artifacts, in all four of their forms. */
export class Artifacts {
  readonly #documents = new Documents();
  /** Sandbox paths by file name, which is all that a shell command may give. */
  readonly #paths = new Map<string, string>();

  /** The 2024 form. Gives the text that is left around the artifacts. */
  takeInline(turn: Turn, text: string): string {
    return rewriteInline(text, (match, end) => {
      const tag = match.groups?.tag;
      const { attributes, end: start } = readTag(text, end);
      if (attributes === null) return { text: text.slice(match.index, start), end: start };
      const body = readUntil(text, start, `</${tag}>`);
      if (tag === 'antArtifact') {
        const field = (name: string): string | undefined => attributeIn(attributes, name);
        const id = field('identifier') ?? field('title') ?? 'artifact';
        const content = body.text.replace(/^\n|\n$/g, '');
        this.#write(id, turn, field, content);
        turn.parts.push({ kind: 'artifact-edit', name: this.#documents.nameOf(id) ?? id, text: content });
      }
      return { text: '', end: body.end + (/^\n\n/.test(text.slice(body.end, body.end + 2)) ? 2 : 0) };
    });
  }

  /** False if the call is not one that writes an artifact. The model holds a failed call too. */
  takeCall(turn: Turn, { name = '', input = {} }: Block, failed: boolean): boolean {
    const field = (...keys: string[]): string | undefined =>
      keys.map((key) => input[key]).find((value) => typeof value === 'string');
    if (SHELL_TOOLS.test(name) && !failed) this.#doubtFilesIn(turn, field('command') ?? '');
    const path = field('path', 'file_path');
    const id = path ?? field('id');
    const [from, to = ''] = [field('old_str', 'old_string'), field('new_str', 'new_string')];
    const content = from ? undefined : field('content', 'file_text');
    if (!FILE_TOOLS.test(name) || id === undefined || (content === undefined && !from)) return false;

    if (!failed && from) {
      this.#documents.edit(id, turn, (text) => replaceText(text, from, to, input.replace_all === true));
    } else if (!failed && path) {
      const fileName = path.slice(path.lastIndexOf('/') + 1);
      this.#paths.set(fileName, path);
      this.#documents.write(id, turn, {
        name: fileName,
        language: /\.(\w{1,12})$/.exec(path)?.[1],
        text: content ?? '',
      });
    } else if (!failed) {
      this.#write(id, turn, field, content ?? '');
    }
    turn.parts.push({
      kind: 'artifact-edit',
      name: this.#documents.nameOf(id) ?? id,
      text: content ?? `${from}\n${to}`,
    });
    return true;
  }

  attach(): void {
    this.#documents.attach();
  }

  #write(id: string, turn: Turn, field: (name: string) => string | undefined, text: string): void {
    const language = field('language') ?? LANGUAGE_OF_TYPE.get(field('type') ?? '');
    this.#documents.write(id, turn, { name: field('title'), language, text });
  }

  /** A shell command can change a file in ways that cannot be replayed. */
  #doubtFilesIn(turn: Turn, command: string): void {
    if (!WRITES_TO_A_FILE.test(command.replace(/2>&1|>\s?\/dev\/null/g, ''))) return;
    for (const word of command.split(/[\s/'";<>|&]+/)) {
      const path = this.#paths.get(word);
      if (path) this.#documents.edit(path, turn, () => null);
    }
  }
}
