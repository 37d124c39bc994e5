/** While an input method composes, Enter and the arrows belong to it. Safari says so only through `keyCode`. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
