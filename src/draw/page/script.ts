/**
 * The page's script, which shows one step at a time. It finds all that it needs in the page, so nothing of the
 * puzzle is ever written into code. The address ends in the place, as `#2-15` for step 15 of puzzle 2.
 */
export const SCRIPT = `
const byId = (id) => document.getElementById(id);
const puzzles = [...document.querySelectorAll('.puzzle')];
const stepsOf = (puzzle) => [...puzzles[puzzle].querySelectorAll('.step')];
const within = (index, list) => Math.max(0, Math.min(index, list.length - 1));
let place = { puzzle: -1, step: 0 };

function listSteps(steps) {
  const buttons = steps.map((step, at) => {
    const button = document.createElement('button');
    button.textContent = step.dataset.name;
    button.classList.toggle('single', step.classList.contains('single'));
    button.onclick = () => show(place.puzzle, at);
    return button;
  });
  byId('steps').replaceChildren(...buttons);
}

function show(wantedPuzzle, wantedStep) {
  const puzzle = within(wantedPuzzle, puzzles);
  const steps = stepsOf(puzzle);
  const step = within(wantedStep, steps);
  if (puzzle !== place.puzzle) listSteps(steps);
  place = { puzzle, step };

  for (const element of document.querySelectorAll('.current')) element.classList.remove('current');
  for (const element of [puzzles[puzzle], steps[step]]) element.classList.add('current');
  const list = byId('steps');
  [...list.children].forEach((button, at) => button.setAttribute('aria-current', at === step && 'step'));
  list.scrollTop = list.children[step].offsetTop - list.clientHeight / 2;
  Object.assign(byId('slider'), { max: steps.length - 1, value: step });
  byId('puzzles').selectedIndex = puzzle;
  byId('back').ariaDisabled = puzzle === 0 && step === 0;
  byId('next').ariaDisabled = puzzle === puzzles.length - 1 && step === steps.length - 1;
  history.replaceState(null, '', '#' + (puzzle + 1) + '-' + step);
}

/** Goes one step back or on, and past either end to the puzzle there. */
function move(direction) {
  const steps = stepsOf(place.puzzle);
  let step = place.step + direction;
  while (byId('skip').checked && steps[step]?.classList.contains('single')) step += direction;
  if (steps[step]) show(place.puzzle, step);
  else if (puzzles[place.puzzle + direction]) show(place.puzzle + direction, direction > 0 ? 0 : Infinity);
}

function showAddress() {
  const [, puzzle = 1, step = 0] = /^#(\\d+)-(\\d+)$/.exec(location.hash) ?? [];
  show(puzzle - 1, Number(step));
}

const KEYS = {
  ArrowRight: () => move(1),
  ArrowLeft: () => move(-1),
  ' ': () => move(1),
  Home: () => show(place.puzzle, 0),
  End: () => show(place.puzzle, Infinity),
  n: () => puzzles[place.puzzle + 1] && show(place.puzzle + 1, 0),
  p: () => puzzles[place.puzzle - 1] && show(place.puzzle - 1, 0),
  s: () => byId('skip').click(),
};

addEventListener('keydown', (event) => {
  const pressesControl = event.key === ' ' && event.target.matches('button, input, select');
  if (!KEYS[event.key] || pressesControl || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
});
addEventListener('hashchange', showAddress);
byId('back').onclick = () => move(-1);
byId('next').onclick = () => move(1);
for (const figure of document.querySelectorAll('figure')) figure.onclick = () => move(1);
byId('slider').oninput = ({ target }) => show(place.puzzle, Number(target.value));
byId('puzzles').onchange = ({ target }) => show(target.selectedIndex, 0);
for (const puzzle of puzzles) byId('puzzles').add(new Option(puzzle.querySelector('h2').textContent));

for (const element of document.querySelectorAll('[hidden]')) element.hidden = false;
for (const element of document.querySelectorAll('.several')) element.hidden = puzzles.length < 2;
document.body.classList.add('stepping');
showAddress();
`;
