import { Command } from 'commander';
import { expect, test } from 'vitest';
import { listOption } from '../../src/cli/options.ts';

test('a list flag that is repeated adds up', () => {
  const command = new Command().addOption(
    listOption('--kind <kinds>', 'some', ['killer', 'thermo', 'arrow']),
  );
  command.parse(['--kind', 'killer,arrow', '--kind', 'thermo'], { from: 'user' });
  expect(command.opts().kind).toEqual(['killer', 'arrow', 'thermo']);
});
