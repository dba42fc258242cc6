import { decodeHex } from '#host/bytes';
import binary from '#kernels/network';
import { loadKernel } from './load.ts';

/** What `assembly/network/index.ts` exports. */
interface NetworkExports {
  readonly memory: WebAssembly.Memory;
  allocate(bytes: number): number;
  convolve(source: number, target: number, weights: number, biases: number, ...shape: number[]): void;
}

/** A convolution, with its numbers in hex. */
interface StoredLayer {
  readonly outputs: number;
  readonly window: number;
  readonly stride: number;
  readonly padding: number;
  /** A 32-bit float for each output. */
  readonly biases: string;
  /** A 32-bit float for each output, which multiplies its weights. */
  readonly scales: string;
  /** Signed bytes, in the order row, column, input, output. */
  readonly weights: string;
}

const floatsIn = (hex: string): Float32Array => new Float32Array(new Uint8Array(decodeHex(hex)).buffer);

/** A function from a square image of one channel to the outputs of the last layer, which must be one pixel. */
export function loadNetwork(
  layers: readonly StoredLayer[],
  inputSide: number,
): (image: Float32Array) => Float32Array {
  const { memory, allocate, convolve } = loadKernel<NetworkExports>(binary);
  const store = (floats: Float32Array): number => {
    const address = allocate(floats.byteLength);
    new Float32Array(memory.buffer, address).set(floats);
    return address;
  };

  const input = allocate(4 * inputSide ** 2);
  let [source, side, channels] = [input, inputSide, 1];
  const calls = layers.map(({ outputs, window, stride, padding, ...stored }): Parameters<typeof convolve> => {
    const scales = floatsIn(stored.scales);
    const weights = new Float32Array(new Int8Array(decodeHex(stored.weights)));
    for (let at = 0; at < weights.length; at++) weights[at] *= scales[at % outputs];
    const [from, shape] = [source, [side, channels, outputs, window, stride, padding]];
    side = Math.floor((side + 2 * padding - window) / stride) + 1;
    channels = outputs;
    source = allocate(4 * side * side * channels);
    return [from, source, store(weights), store(floatsIn(stored.biases)), ...shape];
  });

  return (image) => {
    new Float32Array(memory.buffer, input).set(image);
    for (const call of calls) convolve(...call);
    return new Float32Array(memory.buffer, source, channels).slice();
  };
}
