// pdf.js takes a browser's DOMMatrix from a native package, which is not shipped. Reading text needs only this much.
class Matrix {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  e = 0;
  f = 0;

  scaleSelf(across: number, down: number): this {
    return Object.assign(this, { a: this.a * across, d: this.d * down });
  }

  translateSelf(across: number, down: number): this {
    return Object.assign(this, { e: this.e + this.a * across, f: this.f + this.d * down });
  }
}

export async function preparePdf(): Promise<void> {
  globalThis.DOMMatrix ??= Matrix as unknown as typeof DOMMatrix;
  // Once its worker's code is loaded, pdf.js runs it in this thread.
  await import('../../../../../web/src/documents/pdf/pdfjs.worker.ts');
}
