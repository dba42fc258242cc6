import { doubtRemarks } from '../../picture/reading.ts';
import { pictureTask } from '../../pipeline/picture-task.ts';
import { regionPictureOf } from './api.ts';

export const task = pictureTask('regions-picture', (bytes) => {
  const { regions, ...fields } = regionPictureOf(bytes);
  const doubtful = fields.picture.doubtful.map(([row, column]) => `r${row + 1}c${column + 1}`);
  return {
    text: regions.join('/'),
    board: regions.map((row) => [...row].join(' ')),
    fields,
    remarks: doubtRemarks({ doubtful, repaired: [] }, fields.notes),
  };
});
