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
  ['how do I use the API to pin a grid?', 'how do I pin a grid'],
  ['Revit API how to pin a grid', 'how to pin a grid'],
  ['how do I programmatically pin a grid', 'how do I pin a grid'],
  ['what is a transaction in the API?', 'what is a transaction'],
  ['can I pin a grid from a macro?', 'can I pin a grid'],
  ['图纸用代码怎么创建', '图纸 怎么创建'],
  ['有没有API可以创建图纸', '可以创建图纸'],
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
  'which doors comply with code?',
  'which stairs are not in line with the code?',
  'which walls were made with the API?',
  'which rooms were placed programmatically?',
  'how many walls were made with the API?',
  'can you set the comments of D101 to made with Python',
  'what is the API room area',
  'is there an API lab on level 2?',
  'which API rooms have no door?',
  '墙的部件代码有没有填',
  '哪些房间的代码可以改',
  '部件代码怎么是空的',
  '二层有没有API实验室',
])('%s is about the model', (text) => {
  expect(apiQuestion(text)).toBeUndefined();
});

test('a long message takes no time', () => {
  const start = performance.now();
  for (const piece of [' ', 'a ', 'in the api ', '?']) apiQuestion(`how do I ${piece.repeat(100_000 / piece.length)}x`);
  expect(performance.now() - start).toBeLessThan(1000);
});
