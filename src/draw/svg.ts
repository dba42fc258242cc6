/** Shapes and text as SVG markup. */

import { type Path, rounded, type Shape, type Text } from './shapes.ts';

export const FONTS = "'DejaVu Sans', Verdana, Helvetica, Arial, sans-serif";

export const shapesMarkup = (shapes: readonly Shape[]): string =>
  shapes.map((shape) => ('path' in shape ? pathMarkup(shape) : textMarkup(shape))).join('\n');

function pathMarkup({ path, fill = 'none', stroke, layer }: Path): string {
  const pen = stroke ? ` stroke="${stroke.colour}" stroke-width="${stroke.width}"` : '';
  const dashes = stroke?.dash ? ` stroke-dasharray="${stroke.dash}"` : '';
  const ends = stroke?.round ? ' stroke-linecap="round" stroke-linejoin="round"' : '';
  return `<path d="${path}" fill="${fill}"${pen}${dashes}${ends}${layer === undefined ? '' : ` data-layer="${layer}"`}/>`;
}

function textMarkup({ labels, style: { size, colour, bold, anchor } }: Text): string {
  const weight = bold ? ' font-weight="bold"' : '';
  const texts = labels.map(
    ({ text, x, y }) => `<text x="${rounded(x)}" y="${rounded(y)}">${escaped(text)}</text>`,
  );
  return `<g font-size="${rounded(size)}"${weight} fill="${colour}" text-anchor="${anchor}">${texts.join('')}</g>`;
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Characters that XML forbids even as entities become the replacement character. */
export const escaped = (text: string): string =>
  text.replace(/[&<>\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? '\ufffd');
