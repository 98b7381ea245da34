import { add, subtract } from 'lab/points';

export function refresh(s1, s2, random) {
  const r = random();
  return [add(s1, r), subtract(s2, r)];
}
