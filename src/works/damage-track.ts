/** Where a structure stands on its track of points, hits, marks or boxes. */
export interface Damage {
  readonly damage: number;
  readonly destroyed: boolean;
}

/** A limit of 0 is a structure that nothing destroys. */
export function markDamage(limit: number, soFar: number, more: number): Damage {
  const damage = Math.max(0, soFar + more);
  return limit > 0 && damage >= limit ? { damage: limit, destroyed: true } : { damage, destroyed: false };
}
