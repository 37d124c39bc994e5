import { BaseSequencer, type TestSpecification } from 'vitest/node';

const FIRST = [
  // It compiles every tool into the tests' cache, after which most hosts need no compiler.
  'test/tools/built-in.test.ts',
  // It leaves the tools' vectors for the other batches and pages.
  'test/command/batch.test.ts',
  // These take minutes, and begun late would leave a core idle at the end.
  'test/tools/revit-years.test.ts',
  'test/install/install.test.ts',
];

export class TestOrder extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    const first = FIRST.flatMap((name) => sorted.filter(({ moduleId }) => moduleId.endsWith(name)));
    return [...new Set([...first, ...sorted])];
  }
}
