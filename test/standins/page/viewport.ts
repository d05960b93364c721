import { options } from './boot';

export interface Row {
  id: string;
  /** Characters of text, from which the height of a row never yet mounted is guessed. */
  length: number;
}

export interface Layout {
  /** How many rows are mounted around the scroll position. */
  mounted: number;
  /** How many of the last rows stay mounted wherever the reader is. */
  tail: number;
  /** How many rows load at first, and each time the reader reaches the top. */
  page: number;
}

export type Segment<Item> = { row: Item; index: number } | { gap: Item[]; height: number };

const LOAD_MS = 140;
const LOAD_MARGIN_PX = 200;

/** A virtualised list that keeps the reader's place. It works in normal and in reversed scrollers. */
export class Viewport {
  /** How many rows above the top are yet to load. */
  unloaded = Infinity;
  loading = false;
  private scroller: HTMLElement | null = null;
  private list: HTMLElement | null = null;
  private rows: Row[] = [];
  private anchor: { id: string; offset: number } | null = null;
  private following = true;
  private readonly elements = new Map<string, HTMLElement>();
  private readonly heights = new Map<string, number>();

  constructor(
    private readonly layout: Layout,
    private readonly redraw: () => void,
  ) {}

  readonly scrollerProps = {
    ref: (element: HTMLElement | null) => {
      this.scroller = element;
    },
    onScroll: () => {
      this.redraw();
      if (this.offset() < LOAD_MARGIN_PX) this.loadOlder();
    },
  };

  readonly listRef = (element: HTMLElement | null) => {
    this.list = element;
  };

  rowRef(id: string) {
    return (element: HTMLElement | null) => {
      if (element) this.elements.set(id, element);
    };
  }

  /** Notes where the reader is. Call it before the page changes. */
  mark(): void {
    if (!this.scroller || this.rows.length === 0) return;
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    const reversed = getComputedStyle(this.scroller).flexDirection === 'column-reverse';
    this.following = (reversed ? -scrollTop : scrollHeight - clientHeight - scrollTop) < 4;
    let offset = this.offset();
    for (const row of this.rows) {
      this.anchor = { id: row.id, offset };
      offset -= this.heightOf(row);
      if (offset < 0) break;
    }
  }

  segments<Item extends Row>(all: Item[]): Segment<Item>[] {
    const { mounted, tail, page } = options.virtualised
      ? this.layout
      : { mounted: Infinity, tail: 0, page: Infinity };
    if (all.length > 0) this.unloaded = Math.min(this.unloaded, Math.max(0, all.length - page));
    const rows = all.slice(this.unloaded);
    this.rows = rows;
    const anchored = this.following ? -1 : rows.findIndex(({ id }) => id === this.anchor?.id);
    const start = Math.max(0, Math.min(anchored < 0 ? Infinity : anchored - 1, rows.length - mounted));

    const segments: Segment<Item>[] = [];
    for (const [index, row] of rows.entries()) {
      const last = segments.at(-1);
      if ((index >= start && index < start + mounted) || index >= rows.length - tail)
        segments.push({ row, index });
      else if (last && 'gap' in last) {
        last.gap.push(row);
        last.height += this.heightOf(row);
      } else segments.push({ gap: [row], height: this.heightOf(row) });
    }
    return segments;
  }

  /** Measures the mounted rows and puts the reader back. Call it after the page has changed. */
  restore(): void {
    for (const [id, element] of this.elements) {
      if (element.isConnected) this.heights.set(id, element.getBoundingClientRect().height);
    }
    this.elements.clear();
    if (!this.scroller) return;
    const anchored = this.following ? -1 : this.rows.findIndex(({ id }) => id === this.anchor?.id);
    const above = this.rows.slice(0, Math.max(0, anchored)).reduce((sum, row) => sum + this.heightOf(row), 0);
    const drift =
      anchored < 0 ? this.scroller.scrollHeight : above + (this.anchor?.offset ?? 0) - this.offset();
    if (Math.abs(drift) >= 1) this.scroller.scrollTop += drift;
  }

  scrollToEnd(): void {
    if (this.scroller) this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  heightOf(row: Row): number {
    return this.heights.get(row.id) ?? Math.min(600, 120 + Math.round(row.length / 3));
  }

  private offset(): number {
    if (!this.scroller || !this.list) return 0;
    return this.scroller.getBoundingClientRect().top - this.list.getBoundingClientRect().top;
  }

  private loadOlder(): void {
    if (this.loading || this.unloaded === 0 || this.rows.length === 0 || document.hidden) return;
    this.loading = true;
    this.redraw();
    if (options.loaderStalls) return;
    setTimeout(() => {
      this.loading = false;
      this.unloaded = Math.max(0, this.unloaded - this.layout.page);
      this.redraw();
    }, LOAD_MS);
  }
}
