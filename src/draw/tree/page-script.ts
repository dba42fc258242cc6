/** What the page of a search adds to the script of the page of steps: the growing tree, the algorithm, and playing. */
export const SEARCH_SCRIPT = `
const records = stepsOf[0].map(({ dataset }) => ({ ...dataset }));
const longestTag = Math.max(1, ...records.map(({ tag = '' }) => tag.length));
const levelNames = [];
let nodes = [];

/** The nodes that the search has made up to a step, parents first, as they then stand. */
function treeAt(step) {
  const byNumber = new Map();
  records.slice(0, step + 1).forEach(({ node: number, parent: above, tag = '', level = 'start', kind }, at) => {
    if (!byNumber.has(number)) {
      const parent = byNumber.get(above);
      const node = { parent, tag, kind: 'open', step: at, depth: parent ? parent.depth + 1 : 0, children: [] };
      parent?.children.push(node);
      levelNames[node.depth] = level;
      byNumber.set(number, node);
    }
    const node = byNumber.get(number);
    node.kind = kind ?? node.kind;
    if (kind === 'solved') for (let up = node.parent; up; up = up.parent) up.kind = 'on-path';
  });
  return { all: [...byNumber.values()], here: byNumber.get(records[step].node) };
}

/**
 * Gives each leaf a strip of the width, and puts each parent over the middle of its children. The siblings of the
 * node at work keep the room for their tags, and the other leaves share the rest, so any tree fits.
 */
function placeNodes(here, left, width, room) {
  const leavesOf = (node) => (node.children.length > 0 ? node.children.flatMap(leavesOf) : [node]);
  const leaves = leavesOf(nodes[0]);
  const siblings = (here.parent?.children ?? []).map(leavesOf);
  const wanted = Math.min(room, (0.6 * width) / siblings.length);
  const cramped = siblings.filter((own) => (own.length * width) / leaves.length < wanted);
  const strip = Math.min(1.4 * room, (width - cramped.length * wanted) / (leaves.length - cramped.flat().length));
  for (const leaf of leaves) leaf.room = strip;
  for (const own of cramped) for (const leaf of own) leaf.room = wanted / own.length;

  let edge = left + (width - leaves.reduce((sum, leaf) => sum + leaf.room, 0)) / 2;
  for (const leaf of leaves) {
    leaf.x = edge + leaf.room / 2;
    edge += leaf.room;
  }
  for (const node of nodes.toReversed().filter(({ children }) => children.length > 0)) {
    node.x = (node.children[0].x + node.children.at(-1).x) / 2;
    node.room = node.children.reduce((sum, child) => sum + child.room, 0);
  }
}

function element(name, attributes, text = '') {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.textContent = text;
  return made;
}

function drawTree() {
  const { all, here } = treeAt(place.step);
  nodes = all;
  const panel = byId('tree');
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const pitch = Math.max(1.15 * rem, Math.min(3 * rem, Math.floor((panel.clientHeight - 6) / levelNames.length)));
  const height = Math.min(1.3 * rem, 0.85 * pitch);
  const width = Math.max(height, (0.52 * longestTag + 0.6) * rem);
  const left = 3.2 * rem + width / 4;
  placeNodes(here, left, panel.clientWidth - left - width / 2, width + 3);
  for (const node of nodes) node.y = 3 + (node.depth + 0.5) * pitch;

  const path = [];
  for (let node = here; node; node = node.parent) path.unshift(node);
  const isRoomy = (node) => node.room >= 0.55 * rem * longestTag + 3 && !path.includes(node);
  const lines = ['pruned', 'dead', 'unfinished', 'open', 'on-path', 'solved'].flatMap((kind) => {
    const own = nodes.filter((node) => node.kind === kind && node.parent);
    const edges = own.map(({ x, y, parent }) => ['M', parent.x, parent.y, x, y].join(' '));
    const dots = own.map(({ x, y }) => ['M', x, y, 'h0'].join(' '));
    return [
      element('path', { class: 'edges ' + kind, d: edges.join('') }),
      element('path', { class: 'dots ' + kind, d: dots.join(''), 'stroke-width': kind === 'solved' ? 9 : 3 }),
    ];
  });
  const pill = ({ x, y }, w, h) => ({ x: x - w / 2, y: y - h / 2, width: w, height: h, rx: h / 2 });
  const tags = [...nodes.filter(isRoomy), ...path].map((node) => {
    const group = element('g', { class: node.kind });
    if (node === here) group.append(element('rect', { class: 'here', ...pill(node, width + 8, height + 8) }));
    const own = path.includes(node) ? width : Math.min(width, node.room - 1);
    group.append(element('rect', pill(node, own, height)), element('text', { x: node.x, y: node.y }, node.tag));
    return group;
  });
  const levels = levelNames.map((name, at) => element('text', { class: 'level', x: 4, y: 3 + (at + 0.5) * pitch }, name));
  const picture = element('svg', { width: panel.clientWidth, height: levelNames.length * pitch + 6 });
  picture.append(...levels, ...lines, ...tags);
  panel.replaceChildren(picture);
  panel.scrollTop = here.y - panel.clientHeight / 2;
}

byId('tree').onclick = ({ clientX, clientY }) => {
  const { left, top } = byId('tree').firstChild.getBoundingClientRect();
  const distance = ({ x, y }) => Math.hypot(left + x - clientX, top + y - clientY);
  show(0, nodes.reduce((nearest, node) => (distance(node) < distance(nearest) ? node : nearest)).step);
};

function buildPicture(step) {
  const text = step.querySelector('noscript');
  if (text) text.outerHTML = text.textContent;
}
addEventListener('beforeprint', () => stepsOf[0].forEach(buildPicture));

function markLine({ dataset }) {
  const list = byId('algorithm');
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  const line = list.children[dataset.line];
  line?.setAttribute('aria-current', 'step');
  list.scrollTop = line ? line.offsetTop - (list.clientHeight - line.offsetHeight) / 2 : 0;
}

/** Pointing at one cause of a pass hides the layers of the others, and veils the cells that have no part in it. */
function spotlight(cause) {
  document.querySelector('.veil')?.remove();
  document.querySelector('.chosen')?.classList.remove('chosen');
  for (const mark of document.querySelectorAll('.aside')) mark.classList.remove('aside');
  if (!cause) return;
  const step = cause.closest('.step');
  const layer = [...step.querySelectorAll('.cause')].indexOf(cause);
  for (const mark of step.querySelectorAll('[data-layer]')) mark.classList.toggle('aside', Number(mark.dataset.layer) !== layer);
  cause.classList.add('chosen');
  const veil = { class: 'veil', d: cause.dataset.veil, fill: '#fff', opacity: 0.85, 'fill-rule': 'evenodd' };
  step.querySelector('figure svg > g').append(element('path', veil));
}
for (const type of ['mousemove', 'click']) addEventListener(type, ({ target }) => spotlight(target.closest?.('.cause')));

let timer;
/** Plays up to the next solution, or to the end. Any other move pauses it. */
function play() {
  if (byId('next').ariaDisabled === 'true') show(0, 0);
  move(1, { keepsAddress: true });
  if (records[place.step].kind === 'solved' || byId('next').ariaDisabled === 'true') return show(0, place.step);
  setTimer(setTimeout(play, 1000 / byId('speed').value));
}
function setTimer(next) {
  clearTimeout(timer);
  timer = next;
  Object.assign(byId('play'), { textContent: timer ? 'Pause' : 'Play', ariaPressed: Boolean(timer) });
  byId('stage').ariaLive = timer ? 'off' : 'polite';
}
KEYS.a = byId('play').onclick = () => (timer ? show(0, place.step) : play());

// Every level is known from the start, so that the tree grows into its room and does not jump.
treeAt(records.length - 1);
onShow.push(() => setTimer(), () => spotlight(), buildPicture, markLine, drawTree);
addEventListener('resize', drawTree);
`;
