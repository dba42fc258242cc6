/** `#expressions` on Node, where their size does not matter. */
export { customMeaning } from './meaning.late.ts';
