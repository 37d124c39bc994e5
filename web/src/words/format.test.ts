test('a small volume is not shown as none', () => {
  const shown = [0.00004, 1e-12, 0.0006].map((value) => formatValue({ value, unit: 'm3' }, 'mm'));
  expect(shown).toEqual(['< 0.001 m³', '0 m³', '0.001 m³']);
});
