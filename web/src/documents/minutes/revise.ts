// Bringing a second reading of the minutes into a list that the user has edited.
import type { Action } from './action.ts';

/** A due date follows the meeting's, unless the user has changed it. */
export function redated<Order extends Action>(orders: Order[], before: Action[], after: Action[]): Order[] {
  return orders.map((order) => {
    const isIt = ({ source, dueAsWritten }: Action): boolean =>
      source === order.source && dueAsWritten === order.dueAsWritten;
    const now = after.find(isIt);
    return now && before.find(isIt)?.due === order.due ? { ...order, due: now.due } : order;
  });
}

/** One sentence may give several actions. As many of them are missing as the list has too few. */
export function missingFrom(orders: Action[], found: Action[]): Action[] {
  const [listed, missing] = [[...orders], [...found]];
  const likenesses: (keyof Action)[][] = [['source', 'action'], ['source', 'owner'], ['source']];
  for (const keys of likenesses)
    for (const action of [...missing]) {
      const at = listed.findIndex((order) => keys.every((key) => order[key] === action[key]));
      if (at < 0) continue;
      listed.splice(at, 1);
      missing.splice(missing.indexOf(action), 1);
    }
  return missing;
}
