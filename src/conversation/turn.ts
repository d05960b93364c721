export type Role = 'user' | 'assistant';

/** Text that was pasted or attached, or a document that the site holds only as a binary. */
export interface FilePart {
  kind: 'file';
  /** Empty for a paste. */
  name: string;
  text?: string;
  pages?: number;
  /** The site's own count, where it reports one. */
  tokens?: number;
  /** Stored with the thread, but not in the model's window. */
  outOfContext?: boolean;
}

export interface ImagePart {
  kind: 'image';
  name: string;
  width?: number;
  height?: number;
}

/** A document's final state, on the turn that last changed it. Seeds carry it; the meter counts its edits. */
export interface ArtifactPart {
  kind: 'artifact';
  name: string;
  language?: string;
  text: string;
}

/** One call that wrote or changed an artifact, as the model holds it. Counted, never carried. */
export interface ArtifactEditPart {
  kind: 'artifact-edit';
  name: string;
  text: string;
}

/** A tool call or its result. */
export interface ToolPart {
  kind: 'tool';
  name: string;
  text: string;
}

export type Part = FilePart | ImagePart | ArtifactPart | ArtifactEditPart | ToolPart;

/** One message. All that answers a user's message, tool calls included, is one assistant turn. */
export interface Turn {
  role: Role;
  /** Markdown. */
  text: string;
  parts: Part[];
  /** Every id by which the site's page may know this turn. Empty where the site gives none. */
  ids: string[];
}

/** A message or selection that travels word for word through every compaction. */
export interface Pin {
  id: string;
  role: Role;
  text: string;
}

/** What the user has done about pins in one thread. */
export interface Pinning {
  pins: Pin[];
  /** The ids of pins that are no longer wanted: the thread's own, and those that came in its seed. */
  unpinned: string[];
}
