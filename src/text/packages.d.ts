/** What we use of three packages. Their published types bring in Node's, which the core must not see. */

declare module 'papaparse' {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: string },
    ): { data: string[][]; errors: unknown[] };
  };
  export default Papa;
}

declare module 'sax' {
  interface SaxParser {
    write(text: string): void;
    resume(): void;
    onopentagstart(): void;
    onopentag(tag: { name: string; attributes: Record<string, string> }): void;
    ontext(text: string): void;
    oncdata(text: string): void;
    onclosetag(name: string): void;
    onerror(error: Error): void;
  }
  const sax: { parser(isStrict: boolean): SaxParser };
  export default sax;
}

declare module '@exodus/bytes/single-byte.js' {
  export function windows1252toString(bytes: Uint8Array): string;
  export function windows1252fromString(text: string): Uint8Array;
}

declare module '@exodus/bytes/utf16.js' {
  export function utf16fromStringLoose(text: string, format: 'uint8-le' | 'uint8-be'): Uint8Array;
}
