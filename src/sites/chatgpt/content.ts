import type { FilePart, ImagePart, Part } from '../../conversation/turn';
import type { Message } from './schema';

/** The stored copy of a long paste ends here, numbers included. */
export const PASTE_CUT = 16_384;

export function textOf({ content }: Message): string {
  const pieces = content.parts?.map((piece) => (typeof piece === 'string' ? piece : piece.text)) ?? [];
  return [...pieces, content.text, content.result, content.summary].filter(Boolean).join('\n');
}

const imagePart = (name: string, { width, height }: { width?: number; height?: number }): ImagePart => ({
  kind: 'image',
  name,
  ...(width && height ? { width, height } : {}),
});

const fileIdOf = (pointer: string): string => pointer.slice(pointer.lastIndexOf('/') + 1);

/** Images and files, but for those in `seen`: a generated image comes twice, once in a hidden message. */
export function attachmentsOf({ content, metadata }: Message, seen: Set<string>): Part[] {
  const attachments = metadata?.attachments ?? [];
  const names = new Map(attachments.map(({ id, name }) => [id, name]));
  const isNew = (id: string | undefined): boolean => !id || (!seen.has(id) && Boolean(seen.add(id)));
  const parts: Part[] = [];
  for (const piece of content.parts ?? []) {
    if (typeof piece === 'string' || piece.content_type !== 'image_asset_pointer') continue;
    const id = fileIdOf(piece.asset_pointer ?? '');
    if (isNew(id)) parts.push(imagePart(names.get(id) ?? '', piece));
  }
  for (const attachment of attachments) {
    const { id, name = '', mime_type, is_big_paste, file_token_size: tokens } = attachment;
    if (!isNew(id)) continue;
    if (mime_type?.startsWith('image/')) parts.push(imagePart(name, attachment));
    else parts.push({ kind: 'file', name: is_big_paste ? '' : name, ...(tokens && { tokens }) });
  }
  return parts;
}

/** Fills in a long paste from the hidden message in which the model read it. False if it is not that. */
export function recoverPaste(paste: FilePart, reading: string): boolean {
  const lines = reading.split('\n').filter((line) => /^\[L\d+\]/.test(line));
  if (lines.length === 0) return false;
  paste.text = lines.map((line) => line.replace(/^\[L\d+\] ?/, '')).join('\n');
  if (reading.length >= PASTE_CUT) paste.name = 'Pasted text (its beginning only)';
  return true;
}
