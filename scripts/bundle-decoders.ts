/** Makes `dist/decoders.js`: jSquash's decoders with their WebAssembly inside, once for all the bundles. */
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import { noteCodec } from './licences.ts';

const CODECS = {
  jpeg: ['dec/mozjpeg_dec.js', 'dec/mozjpeg_dec.wasm'],
  png: ['pkg/squoosh_png.js', 'pkg/squoosh_png_bg.wasm'],
  webp: ['dec/webp_dec.js', 'dec/webp_dec.wasm'],
};

export async function bundleDecoders(): Promise<void> {
  const exported: string[] = [];
  for (const [name, files] of Object.entries(CODECS)) {
    const [glue, binary] = files.map((file) =>
      fileURLToPath(import.meta.resolve(`@jsquash/${name}/codec/${file}`)),
    );
    const { output } = await build({
      input: glue,
      write: false,
      // With this the glue would look for its binary, and a user's bundler would too.
      transform: { define: { 'import.meta.url': '"file:///"' } },
      checks: { eval: false },
      output: { format: 'iife', name: 'glue', exports: 'named', minify: true, comments: false },
    });
    // The glue keeps its instance in variables of its module, so only as a function can it start afresh.
    exported.push(
      `export const ${name} = { binary: '${readFileSync(binary, 'base64')}', load() { ${output[0].code}; return glue; } };\n`,
    );
    noteCodec(glue);
  }
  writeFileSync('dist/decoders.js', exported.join(''));
}
