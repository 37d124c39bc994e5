// Capitals and digits of 5 by 7 dots, as Node has no fonts. Each row is one digit in base 32.
const SHAPES =
  '0ehjlphe 14c4444e 2eh1248v 3v2421he 426aiv22 5vgu11he 668guhhe 7v124888 8ehhehhe 9ehhf12c ' +
  'Aehhvhhh Buhhuhhu Cehggghe Dsihhhis Evgguggv Fvgguggg Gehgnhhf Hhhhvhhh Ie44444e J72222ic Khikokih Lggggggv ' +
  'Mhrllhhh Nhhpljhh Oehhhhhe Puhhuggg Qehhhlid Ruhhukih Sfgge11u Tv444444 Uhhhhhhe Vhhhhha4 Whhhllla Xhha4ahh ' +
  'Yhhha444 Zv1248gv -000v000 .00000cc ,0000c48 :0cc0cc0 /01248g0 (2488842 )8422248 +044v440 ²c248e00';
const ROWS = new Map(SHAPES.split(' ').map((shape) => [shape.charAt(0), shape.slice(1)])).set(' ', '');
const UNKNOWN = 'vhhhhhv';

/** From one letter to the next, and from top to bottom. */
export const LETTER = { width: 6, height: 7 };

/** From the top left corner. A character that there is no shape for is a box. */
export function dotsOf(text: string): [x: number, y: number][] {
  return [...text.toUpperCase()].flatMap((character, at) =>
    [...(ROWS.get(character) ?? UNKNOWN)].flatMap((row, y) =>
      [0, 1, 2, 3, 4]
        .filter((x) => Number.parseInt(row, 32) & (16 >> x))
        .map((x): [number, number] => [at * LETTER.width + x, y]),
    ),
  );
}
