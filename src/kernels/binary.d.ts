/** What the build writes to `dist/kernels/NAME.js`, imported as `#kernels/NAME`: a WebAssembly module in hex. */
declare const binary: string;

export default binary;
