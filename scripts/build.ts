/** Builds `dist/`: the WebAssembly kernels, the bundles and the type declarations. */
import { bundleCommand, bundleLibrary, bundlePdfWriter, bundleThreads } from './bundle.ts';
import { compileKernels } from './compile-kernels.ts';
import { declareTypes } from './declare-types.ts';
import { writeLicences } from './licences.ts';
import { rehearse } from './rehearse.ts';

await compileKernels();
await bundleCommand();
await bundleThreads();
await bundlePdfWriter();
rehearse();
await bundleLibrary();
writeLicences();
declareTypes();
