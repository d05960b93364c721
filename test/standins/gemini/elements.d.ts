import 'preact';

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      [customElement: `${string}-${string}`]: Record<string, unknown>;
    }
  }
}
