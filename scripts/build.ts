/** Builds `dist/`: the WebAssembly kernels, the picture decoders, the bundles and the type declarations. */
import { bundleCommand, bundleLibrary, bundlePdfWriter, bundleThreads } from './bundle.ts';
import { bundleDecoders } from './bundle-decoders.ts';
import { compileKernels } from './compile-kernels.ts';
import { declareTypes } from './declare-types.ts';
import { writeLicences } from './licences.ts';
import { rehearse } from './rehearse.ts';

await compileKernels();
await bundleDecoders();
await bundleCommand();
await bundleThreads();
await bundlePdfWriter();
rehearse();
await bundleLibrary();
writeLicences();
declareTypes();
