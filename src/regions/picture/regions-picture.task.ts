import { pictureTask } from '../../pipeline/picture-task.ts';
import { listed } from '../../text/wording.ts';
import { regionPictureOf } from './api.ts';

export const task = pictureTask('regions-picture', (bytes) => {
  const { regions, ...fields } = regionPictureOf(bytes);
  const doubtful = fields.picture.doubtful.map(([row, column]) => `r${row + 1}c${column + 1}`);
  const doubts = doubtful.length > 0 ? [`hard to read, so check: ${listed(doubtful)}`] : [];
  return {
    text: regions.join('/'),
    board: regions.map((row) => [...row].join(' ')),
    fields,
    remarks: [...doubts, ...(fields.notes ?? [])],
  };
});
