/** The part of saxen that we use. The package has no types. */
declare module 'saxen' {
  type EntityDecoder = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string>, decode: EntityDecoder) => void,
    ): this;
    on(event: 'closeTag', listener: () => void): this;
    on(event: 'text', listener: (text: string, decode: EntityDecoder) => void): this;
    on(event: 'cdata', listener: (text: string) => void): this;
    on(event: 'comment', listener: () => void): this;
    on(event: 'error' | 'warn', listener: (error: Error) => void): this;
    write(text: string): this;
  }
}
