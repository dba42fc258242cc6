/**
 * The page's script, which shows one step at a time. It finds all that it needs in the page, so nothing of the
 * puzzle is ever written into code. The URL's fragment holds the place, as `#2-15` for step 15 of puzzle 2.
 */
export const PAGE_SCRIPT = `
const byId = (id) => document.getElementById(id);
const puzzles = [...document.querySelectorAll('.puzzle')];
const stepsOf = puzzles.map((puzzle) => [...puzzle.querySelectorAll('.step')]);
const within = (index, list) => Math.max(0, Math.min(index, list.length - 1));
const onShow = [];
let place = { puzzle: -1, step: 0 };
let listed = [];

function listSteps(steps) {
  listed = [...steps.keys()].filter((at) => steps[at].dataset.name);
  const buttons = listed.map((at) => {
    const button = document.createElement('button');
    button.textContent = steps[at].dataset.name;
    button.classList.toggle('minor', steps[at].classList.contains('minor'));
    button.onclick = () => show(place.puzzle, at);
    return button;
  });
  byId('steps').replaceChildren(...buttons);
  byId('menu').replaceChildren(...listed.map((at) => new Option(steps[at].dataset.name, at)));
}

function show(wantedPuzzle, wantedStep, { keepsAddress } = {}) {
  const puzzle = within(wantedPuzzle, puzzles);
  const steps = stepsOf[puzzle];
  const step = within(wantedStep, steps);
  if (puzzle !== place.puzzle) listSteps(steps);
  place = { puzzle, step };

  // A zoomed board stays where it was moved to.
  const { scrollLeft = 0, scrollTop = 0 } = document.querySelector('.step.current figure') ?? {};
  for (const element of document.querySelectorAll('.current')) element.classList.remove('current');
  for (const element of [puzzles[puzzle], steps[step]]) element.classList.add('current');
  steps[step].querySelector('figure')?.scrollTo(scrollLeft, scrollTop);
  for (const scroller of [steps[step].querySelector('.words'), window]) scroller.scrollTo(0, 0);

  const entry = listed.findLastIndex((at) => at <= step);
  const list = byId('steps');
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  list.children[entry].ariaCurrent = 'step';
  list.scrollTop = list.children[entry].offsetTop - list.clientHeight / 2;
  byId('menu').selectedIndex = entry;
  Object.assign(byId('slider'), { max: steps.length - 1, value: step });
  byId('puzzles').selectedIndex = puzzle;
  byId('back').ariaDisabled = puzzle === 0 && step === 0;
  byId('next').ariaDisabled = puzzle === puzzles.length - 1 && step === steps.length - 1;
  for (const listener of onShow) listener(steps[step]);
  if (!keepsAddress) history.replaceState(null, '', '#' + (puzzle + 1) + '-' + step);
}

/** Goes one step back or on, and past either end to the puzzle there. */
function move(direction, options) {
  const steps = stepsOf[place.puzzle];
  let step = place.step + direction;
  while (byId('skip').checked && steps[step]?.classList.contains('minor')) step += direction;
  if (steps[step]) show(place.puzzle, step, options);
  else if (puzzles[place.puzzle + direction]) show(place.puzzle + direction, direction > 0 ? 0 : Infinity);
}

function showAddress() {
  const [, puzzle = 1, step = 0] = /^#(\\d+)-(\\d+)$/.exec(location.hash) ?? [];
  show(puzzle - 1, Number(step));
}

// A presenter's remote control sends Page Down and Page Up.
const KEYS = {
  arrowright: () => move(1),
  arrowleft: () => move(-1),
  pagedown: () => move(1),
  pageup: () => move(-1),
  ' ': () => move(1),
  home: () => show(place.puzzle, 0),
  end: () => show(place.puzzle, Infinity),
  n: () => puzzles[place.puzzle + 1] && show(place.puzzle + 1, 0),
  p: () => puzzles[place.puzzle - 1] && show(place.puzzle - 1, 0),
  s: () => byId('skip').click(),
};

addEventListener('keydown', (event) => {
  const action = KEYS[event.key.toLowerCase()];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
// Space would also press the control that was clicked last, when the key comes up.
addEventListener('keyup', (event) => event.key === ' ' && event.preventDefault());

// A click or a tap on the board goes on, and a swipe goes either way.
let pressedAt;
byId('stage').onpointerdown = ({ target, button, clientX }) => {
  pressedAt = button === 0 && target.closest('figure svg') ? clientX : undefined;
};
byId('stage').onpointerup = ({ clientX }) => {
  if (pressedAt !== undefined) move(clientX - pressedAt > 40 ? -1 : 1);
  pressedAt = undefined;
};

addEventListener('hashchange', showAddress);
byId('back').onclick = () => move(-1);
byId('next').onclick = () => move(1);
byId('zoom').onclick = ({ target }) => (target.ariaPressed = document.body.classList.toggle('zoomed'));
for (const id of ['slider', 'menu']) byId(id).oninput = ({ target }) => show(place.puzzle, Number(target.value));
byId('puzzles').onchange = ({ target }) => show(target.selectedIndex, 0);

function begin() {
  for (const puzzle of puzzles) byId('puzzles').add(new Option(puzzle.querySelector('h2').textContent));
  for (const element of document.querySelectorAll('[hidden]')) element.hidden = false;
  for (const element of document.querySelectorAll('.several')) element.hidden = puzzles.length < 2;
  document.body.classList.add('stepping');
  showAddress();
}
`;
