/** The searches, from the easiest. `../../chains.ts` repeats these two lists. */
export enum Method {
  Alternating,
  Nishio,
  Static,
  Dynamic,
  Patterns,
  /** The rest also take, as further reasons, the chains that `innerMethod` finds under the assumption. */
  NestedAlternating,
  NestedStatic,
  NestedDynamic,
  NestedPatterns,
  TwiceNestedAlternating,
  TwiceNestedStatic,
}

/** The shapes of proof. Between two of one rating and size, the earlier wins. */
export enum Form {
  XCycle,
  XChain,
  XyCycle,
  MixedCycle,
  MixedChain,
  Double,
  Cell,
  House,
  Contradiction,
  /** The patterns, in the order in which a chain tries them. */
  Intersection,
  HiddenPair,
  NakedPair,
  XWing,
}

export function innerMethod(method: Method): Method {
  if (method === Method.NestedAlternating) return Method.Alternating;
  return method - Method.NestedStatic + Method.Static;
}

/** The most searches that can be under way at once, one inside the other. */
export const MOST_DEPTHS = 3;
