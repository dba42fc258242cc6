/** What the build writes to `dist/kernels/`, imported as `#kernels/NAME`: a WebAssembly module, for `decodeKernel`. */
declare const binary: string;

export default binary;
