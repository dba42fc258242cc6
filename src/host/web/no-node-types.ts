/** Fails the type check of the core if some import lets Node's types in, which would hide any use of them. */

// @ts-expect-error: only Node has `Buffer`.
export type NodeOnly = Buffer;
