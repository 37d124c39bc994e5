import { expect, test } from 'vitest';
import { apiQuestion } from './api-question.ts';

test.each([
  ['How do I create a ceiling in the API?', 'How do I create a ceiling'],
  ['how can I rename a sheet using the Revit API', 'how can I rename a sheet'],
  ['In C#, how do I pin a grid?', 'how do I pin a grid'],
  ['how to duplicate a view programmatically', 'how to duplicate a view'],
  ['which API method rotates a wall', 'rotates a wall'],
  ['is there an API for purging', 'purging'],
  ['api: Wall.Create', 'Wall.Create'],
  ['用API怎么创建天花板', '怎么创建天花板'],
  ['如何用API创建天花板？', '如何 创建天花板'],
  ['Revit API 里如何复制视图', '如何复制视图'],
  ['二次开发怎么获取墙的厚度', '怎么获取墙的厚度'],
  ['创建标高用哪个API', '创建标高'],
])('%s asks Library', (text, question) => {
  expect(apiQuestion(text)).toBe(question);
});

test.each([
  'how many doors are in the API Lab?',
  'which rooms have comments "see it in the API"?',
  'set the comments of D101 to API',
  'what is the area of the API room',
  'list the rooms by code',
  'which doors are grouped by code?',
  'how many rooms by code?',
  'rename room 101 to API',
  '把注释改成API',
  'API实验室有几扇门？',
])('%s is about the model', (text) => {
  expect(apiQuestion(text)).toBeUndefined();
});
