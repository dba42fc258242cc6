/** All that an expression can compute. Numbers are JavaScript's, and true and false are 1 and 0. */

export type Operator = (x: number, y: number, z: number) => number;

const tableOf = (operators: Record<string, Operator>): ReadonlyMap<string, Operator> =>
  new Map(Object.entries(operators));

const equals: Operator = (x, y) => Number(x === y);
const differs: Operator = (x, y) => Number(x !== y);

export const UNARY = tableOf({ '-': (x) => -x, '+': (x) => x, '!': (x) => Number(!x) });

export const BINARY = tableOf({
  '+': (x, y) => x + y,
  '-': (x, y) => x - y,
  '*': (x, y) => x * y,
  '/': (x, y) => x / y,
  '%': (x, y) => x % y,
  '**': (x, y) => x ** y,
  '<': (x, y) => Number(x < y),
  '<=': (x, y) => Number(x <= y),
  '>': (x, y) => Number(x > y),
  '>=': (x, y) => Number(x >= y),
  '==': equals,
  '===': equals,
  '!=': differs,
  '!==': differs,
  '&&': (x, y) => x && y,
  '||': (x, y) => x || y,
});

export const conditional: Operator = (x, y, z) => (x ? y : z);

export const FUNCTIONS_OF_ONE = tableOf({ abs: (x) => Math.abs(x), isPrime, isSquare });

export const FUNCTIONS_OF_MANY = tableOf({ min: (x, y) => Math.min(x, y), max: (x, y) => Math.max(x, y) });

function isSquare(x: number): number {
  const root = Math.sqrt(x);
  // The root of a large number may be rounded to a whole one.
  return Number(
    Number.isInteger(x) && Number.isInteger(root) && (x < 2 ** 50 || BigInt(root) ** 2n === BigInt(x)),
  );
}

const LARGEST_DIVISOR = 2000;

/** With these bases the Miller-Rabin test is exact for every safe integer. All larger doubles are even. */
const BASES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n];

function isPrime(x: number): number {
  if (!Number.isSafeInteger(x) || x < 2 || x % 2 === 0) return Number(x === 2);
  for (let divisor = 3; divisor * divisor <= x; divisor += 2) {
    if (x % divisor === 0) return 0;
    if (divisor > LARGEST_DIVISOR)
      return Number(BASES.every((base) => isStrongProbablePrime(BigInt(x), base)));
  }
  return 1;
}

function isStrongProbablePrime(odd: bigint, base: bigint): boolean {
  for (let exponent = odd - 1n; ; exponent /= 2n) {
    const power = powerModulo(base, exponent, odd);
    if (power !== 1n) return power === odd - 1n && exponent < odd - 1n;
    if (exponent % 2n === 1n) return true;
  }
}

function powerModulo(base: bigint, exponent: bigint, modulus: bigint): bigint {
  if (exponent === 0n) return 1n;
  const root = powerModulo(base, exponent / 2n, modulus);
  return (root * root * (exponent % 2n === 1n ? base : 1n)) % modulus;
}

/** About how many additions an operator costs on average, if its first operand is `x`. */
export function costOf(operator: Operator, x: number): number {
  if (operator === isPrime) return x > LARGEST_DIVISOR ** 2 ? 1000 : 2 + (x > 0 ? Math.sqrt(x) / 20 : 0);
  return x > 2 ** 31 || x < -(2 ** 31) ? 10 : 1;
}
