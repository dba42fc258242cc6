import { inflateSync } from 'node:zlib';

/** The bookmarks' titles, and each link as the numbers of the page it is on and of the page it leads to. */
export function pdfNavigation(bytes) {
  const file = Buffer.from(bytes).toString('latin1');
  const object = (id) => objectIn(file, id);
  const references = (text = '') => [...text.matchAll(/(\d+) 0 R/g)].map(([, id]) => id);
  const pages = references(/\/Kids \[(.*?)\]/.exec(file)[1]);
  const targetOf = (annotation) => {
    const [, name] = /\/D \((\w+)\)/.exec(object(/\/A (\d+)/.exec(object(annotation))[1]));
    return pages.indexOf(new RegExp(`\\(${name}\\) \\[(\\d+)`).exec(file)[1]) + 1;
  };
  return {
    bookmarks: [...file.matchAll(/\/Title \((.*)\)\n/g)].map(([, title]) => title),
    links: pages.flatMap((id, at) =>
      references(/\/Annots \[(.*?)\]/.exec(object(id))?.[1]).map((link) => [at + 1, targetOf(link)]),
    ),
  };
}

const objectIn = (file, id) => new RegExp(`\n${id} 0 obj\n(.*?)\nendobj`, 's').exec(file)[1];

/** For each page of a PDF made by PDFKit, the pieces of text on it in the order drawn: `{ text, font }`. */
export const pdfPages = (bytes) =>
  pdfPlacedText(bytes).map((page) => page.map(({ text, font }) => ({ text, font })));

const streamIn = (file, id) =>
  inflateSync(Buffer.from(/stream\n(.*)\nendstream/s.exec(objectIn(file, id))[1], 'latin1')).toString(
    'latin1',
  );

/** The width in points of every line in a PDF, and the percentage of black in every fill. */
export function pdfInk(bytes) {
  const file = Buffer.from(bytes).toString('latin1');
  const [widths, tints] = [[], []];
  for (const [, id] of file.matchAll(/\/Contents (\d+) 0 R/g)) {
    const scales = [1];
    for (const line of streamIn(file, id).split('\n')) {
      const operands = line.split(' ');
      const operator = operands.pop();
      if (operator === 'q') scales.push(scales.at(-1));
      else if (operator === 'Q') scales.pop();
      else if (operator === 'cm') scales[scales.length - 1] *= operands[0];
      else if (operator === 'w') widths.push(scales.at(-1) * operands[0]);
      else if (operator === 'scn') tints.push(Math.round(100 * operands[3]));
    }
  }
  return { widths, tints };
}

/** As `pdfPages`, with the `size` of the type and the `x` at which it starts, in points. */
export function pdfPlacedText(bytes) {
  const file = Buffer.from(bytes).toString('latin1');
  const object = (id) => objectIn(file, id);
  const field = (id, name) => new RegExp(`/${name} (\\d+) 0 R`).exec(object(id))[1];
  const stream = (id) => streamIn(file, id);

  function fontOf(id) {
    const targets = [...stream(field(id, 'ToUnicode')).matchAll(/\[(.*?)\]/g)]
      .map(([, list]) => list)
      .join('');
    const glyphs = [...targets.matchAll(/<([\da-f ]*)>/g)].map(([, units]) =>
      String.fromCharCode(...units.split(' ').map((unit) => Number.parseInt(unit, 16))),
    );
    return { name: /\/BaseFont \/\w+\+(\S+)/.exec(object(id))[1], glyphs };
  }

  const fonts = Object.fromEntries(
    [...file.matchAll(/\/(F\d+) (\d+) 0 R/g)].map(([, key, id]) => [key, fontOf(id)]),
  );
  return [...file.matchAll(/\/Contents (\d+) 0 R/g)].map(([, id]) => {
    const states = [{ scale: 1, left: 0 }];
    const texts = [];
    for (const [operation] of stream(id).matchAll(/^[qQ]$|^[^\n]* cm$|^BT$.*?^ET$/gms)) {
      const state = states.at(-1);
      if (operation === 'q') states.push({ ...state });
      else if (operation === 'Q') states.pop();
      else if (operation.endsWith('cm')) {
        const [scale, , , , shift] = operation.split(' ').map(Number);
        state.left += state.scale * shift;
        state.scale *= scale;
      } else {
        const [, key, size] = /\/(F\d+) (\S+) Tf/.exec(operation);
        const codes = [...operation.matchAll(/<(\w+)>/g)].flatMap(([, hex]) => hex.match(/..../g));
        const { name, glyphs } = fonts[key];
        texts.push({
          font: name,
          text: codes.map((code) => glyphs[Number.parseInt(code, 16)]).join(''),
          size: state.scale * size,
          x: state.left + state.scale * /(\S+) \S+ Tm/.exec(operation)[1],
        });
      }
    }
    return texts;
  });
}

/** A wording's words with a Cyrillic letter for each Latin one, outside the placeholders. */
export const inCyrillic = (words) =>
  Object.fromEntries(
    Object.keys(words).map((english) => [
      english,
      english.replace(/\{\w+\}|[a-z]/gi, (found) =>
        found.length > 1 ? found : String.fromCharCode(0x42f + (found.charCodeAt(0) & 31)),
      ),
    ]),
  );
