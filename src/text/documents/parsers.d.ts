/** What we use of two parsers. Their published types bring in Node's, which the core must not see. */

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
