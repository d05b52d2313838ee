/** An array as `examples.py` reads it: NumPy's name for its type, and its bytes in base64. */
export type PackedArray = readonly [dtype: string, base64: string];

export function packIntegers(values: ArrayLike<number>): PackedArray {
  return ['int32', Buffer.from(Int32Array.from(values).buffer).toString('base64')];
}

/** For values below 32,768: word ids, traits and places. */
export function packShorts(rows: readonly ArrayLike<number>[]): PackedArray {
  const bytes = rows.map((row) => Buffer.from(Int16Array.from(row).buffer));
  return ['int16', Buffer.concat(bytes).toString('base64')];
}

export function packFloats(values: ArrayLike<number>): PackedArray {
  return ['float32', Buffer.from(Float32Array.from(values).buffer).toString('base64')];
}
